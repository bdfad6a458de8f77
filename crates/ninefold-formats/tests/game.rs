//! The game model, and its saves.

use ninefold::game::{BestTimes, Checking, Color, Fault, Game, Move, Notes, Reach, Refusal, Settings, Status};
use ninefold::{Cell, Digit, Grid, Level, Position, Puzzle};
use ninefold_formats::{read_all, save};
use rand::{Rng, RngExt, SeedableRng};

const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn new_game(settings: Settings) -> Game {
    let puzzle: Grid = PUZZLE.parse().unwrap();
    Game::new((&puzzle).into(), &puzzle.into(), settings).unwrap()
}

fn at(cell: &str, digit: u8) -> (Cell, Digit) {
    (cell.parse().unwrap(), Digit::new(digit).unwrap())
}

fn enter(cell: &str, digit: u8) -> Move {
    let (cell, digit) = at(cell, digit);
    Move::Enter { cell, digit }
}

fn random_move(game: &Game, random: &mut impl Rng) -> Move {
    let (cell, digit) =
        (Cell::from_index(random.random_range(0..27)).unwrap(), Digit::new(random.random_range(1..=9)).unwrap());
    match random.random_range(0..40) {
        0..8 => Move::Enter { cell, digit },
        8..14 => Move::Erase { cell },
        14..22 => Move::Note { cell, digit },
        22..28 => Move::Ban { cell, digit },
        28..33 => Move::Paint {
            cell,
            digit: random.random::<bool>().then_some(digit),
            color: Some(Color::ALL[digit.index() % 6]),
        },
        33..36 => game.solving_move(Reach::OneSingle).unwrap_or(Move::ClearColors),
        other => [Move::FillNotes, Move::ResetNotes, Move::Restart, Move::ClearColors][other - 36].clone(),
    }
}

#[test]
fn any_moves_undo_to_the_start_redo_to_the_end_and_survive_a_save() {
    let mut random = rand_xoshiro::SplitMix64::seed_from_u64(7);
    for notes in [Notes::ByHand, Notes::Automatic].into_iter().cycle().take(30) {
        let mut game = new_game(Settings { notes, checking: Checking::Solution, ..Settings::default() });
        let mut boards = vec![game.view().cells];
        for _ in 0..80 {
            if random.random_ratio(1, 10) && game.undo().is_ok() {
                boards.pop();
            } else if game.play(random_move(&game, &mut random)).is_ok() {
                boards.push(game.view().cells);
            }
            assert_eq!(Some(&game.view().cells), boards.last());
            game.tick(100);
        }
        for board in boards.iter().rev().skip(1) {
            game.undo().unwrap();
            assert_eq!(game.view().cells, *board);
        }
        assert_eq!(game.undo(), Err(Refusal::Nothing));
        let mut loaded = save::read(&save::write(&game)).unwrap();
        assert_eq!(loaded, game);
        for board in &boards[1..] {
            loaded.redo().unwrap();
            assert_eq!(loaded.view().cells, *board);
        }
        let batch = read_all(save::write(&loaded).as_bytes()).unwrap();
        let shown = batch.records().next().unwrap().unwrap().position();
        assert_eq!(
            (shown.grid(), shown.all_candidates()),
            (loaded.position().grid(), loaded.position().all_candidates())
        );
    }
}

#[test]
fn correcting_an_entry_brings_back_the_notes_that_it_removed() {
    let mut game = new_game(Settings::default());
    let (cell, digit) = at("r1c4", 2);
    game.play(game.pencil(cell, digit)).unwrap();
    game.play(enter("r1c3", 2)).unwrap();
    assert!(game.view().cells[3].notes.is_empty());
    game.play(enter("r1c3", 4)).unwrap();
    assert_eq!(game.view().cells[3].notes, digit.into());
    assert_eq!(game.play(enter("r1c1", 4)), Err(Refusal::Given(at("r1c1", 1).0)));
}

#[test]
fn checking_tells_only_as_much_as_it_is_asked_to() {
    for (checking, expected) in [
        (Checking::Off, [None, None, None]),
        (Checking::Clashes, [Some(Fault::Clash), None, None]),
        (Checking::Solution, [Some(Fault::Wrong), Some(Fault::Wrong), Some(Fault::Removed)]),
    ] {
        let mut game = new_game(Settings { checking, ..Settings::default() });
        let (cell, digit) = at("r1c6", 8);
        [enter("r1c3", 5), enter("r1c4", 2), Move::Ban { cell, digit }]
            .into_iter()
            .for_each(|made| game.play(made).unwrap());
        assert_eq!([2, 3, 5].map(|index| game.view().cells[index].fault), expected);
        assert_eq!(game.view().is_helped, checking == Checking::Solution);
    }
}

#[test]
fn going_back_stops_before_the_first_mistake_that_still_stands() {
    let mut game = new_game(Settings::default());
    [enter("r1c3", 1), enter("r1c3", 4), enter("r1c4", 2), enter("r1c6", 8)]
        .into_iter()
        .for_each(|made| game.play(made).unwrap());
    assert_eq!(game.advice().unwrap().mistakes.len(), 1);
    game.back_to_first_mistake().unwrap();
    assert_eq!((game.record().done, game.back_to_first_mistake()), (2, Err(Refusal::NoMistake)));
}

#[test]
fn a_contest_has_no_aids_and_ends_at_a_wrong_digit() {
    let mut game = new_game(Settings { is_contest: true, ..Settings::default() });
    game.set_settings(Settings { checking: Checking::Solution, ..Settings::default() });
    assert_eq!((game.advice(), game.view().settings.checking), (Err(Refusal::Contest), Checking::Off));
    game.play(enter("r1c3", 1)).unwrap();
    assert_eq!((game.status(), game.undo()), (Status::Lost, Err(Refusal::Over)));
}

#[test]
fn only_a_win_without_help_is_a_best_time() {
    let (mut times, mut helped, mut alone) =
        (BestTimes::default(), new_game(Settings::default()), new_game(Settings::default()));
    helped.play(helped.solving_move(Reach::Level(Level::Easy)).unwrap()).unwrap();
    assert!(helped.status() == Status::Won && !times.enter(&helped));
    alone.tick(5);
    alone.set_paused(true);
    alone.tick(1000);
    alone.set_paused(false);
    helped.solution().digits().for_each(|(cell, digit)| _ = alone.play(Move::Enter { cell, digit }));
    assert!(times.enter(&alone) && !times.enter(&alone));
    assert_eq!(times.get(Level::Easy), Some(5));
}

#[test]
fn a_puzzle_of_pencil_marks_keeps_them() {
    let solution = *new_game(Settings::default()).solution();
    let marks = ninefold::Candidates::from_fn(|cell| {
        let digit = solution.get(cell).unwrap();
        ninefold::DigitSet::of(digit) | Digit::new(if cell.index() == 0 { 5 } else { digit.get() % 9 + 1 }).unwrap()
    });
    let puzzle = Puzzle::Marks(&marks);
    let mut game = Game::new(puzzle, &Position::new(puzzle.givens()), Settings::default()).unwrap();
    assert_eq!(game.play(Move::ResetNotes), Err(Refusal::Nothing));
    assert_eq!(save::read(&save::write(&game)).unwrap().position(), puzzle.position());
}

/// Every later release must open this.
const VERSION_1: &str = r#"{"format":"ninefold-game","version":1,
"puzzle":"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79","excluded":[],"title":"Monday",
"settings":{"notes":"by-hand","hides_notes":false,"checking":"clashes","is_contest":false},
"milliseconds":61000,"is_paused":false,"is_helped":true,"done":10,"moves":[{"kind":"restart"},{"kind":"reset-notes"},
{"kind":"clear-colors"},{"kind":"import","placements":[{"cell":"r1c3","digit":4}],"eliminations":[]},{"kind":"fill-notes"},
{"kind":"note","cell":"r1c6","digit":2},{"kind":"ban","cell":"r1c6","digit":6},{"kind":"enter","cell":"r9c1","digit":3},
{"kind":"paint","cell":"r1c6","digit":null,"color":"red"},
{"kind":"deduce","placements":[],"eliminations":[{"cell":"r1c4","digit":2}]},{"kind":"erase","cell":"r9c1"}]}"#;

#[test]
fn the_first_version_of_saves_opens_whole() {
    let view = save::read(VERSION_1).unwrap().view();
    assert_eq!((view.title.as_deref(), view.milliseconds, view.can_redo), (Some("Monday"), 61_000, true));
    assert_eq!([3, 5].map(|index| view.cells[index].notes.to_string()), ["6", "8"]);
    assert_eq!((view.cells[5].color, view.cells[72].digit), (Some(Color::Red), Digit::new(3)));
}

#[test]
fn a_save_that_cannot_go_on_says_why() {
    for (text, cause) in [
        (VERSION_1.replace("\"version\":1", "\"version\":2"), "newer"),
        (VERSION_1[..200].into(), "damaged"),
        (VERSION_1.replace("\"done\":10", "\"done\":12"), "missing"),
        (VERSION_1.replace("r9c1", "r1c1"), "is a given"),
        ("{}".into(), "not a saved"),
    ] {
        assert!(save::read(&text).unwrap_err().to_string().contains(cause), "{cause}");
    }
}
