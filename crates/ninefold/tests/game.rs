//! The rules of a game: what notes mean, what counts as help, and what the player is told.

use ninefold::game::{BestTimes, Checking, Color, Game, Move, Notes, Refusal, Settings, StepView, Unranked};
use ninefold::{Candidate, Cell, CellSet, Digit, Grid, HouseKind, Mistake, Position, Puzzle, Technique};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn new_game(settings: Settings) -> Game {
    let puzzle: Grid = PUZZLE.parse().unwrap();
    Game::new((&puzzle).into(), &puzzle.into(), settings).unwrap()
}

fn at(cell: &str, digit: u8) -> Candidate {
    Candidate::new(cell.parse().unwrap(), Digit::new(digit).unwrap())
}

fn enter(game: &mut Game, cell: &str, digit: u8) {
    let Candidate { cell, digit } = at(cell, digit);
    game.play(Move::Enter { cell, digit }).unwrap();
}

fn switch_notes(game: &mut Game, cell: &str, digits: &[u8]) {
    for Candidate { cell, digit } in digits.iter().map(|&digit| at(cell, digit)) {
        game.play(Move::Note { cell, digit }).unwrap();
    }
}

fn paint(game: &mut Game, cell: &str, digit: u8) -> Result<(), Refusal> {
    let Candidate { cell, digit } = at(cell, digit);
    game.play(Move::Paint { cell, digit: Some(digit), color: Some(Color::Red) })
}

#[test]
fn a_mistake_that_redo_brings_into_sight_is_help() {
    let mut game = new_game(Settings::default());
    enter(&mut game, "r1c3", 2);
    game.undo().unwrap();
    game.set_settings(Settings { checking: Checking::Solution, ..Settings::default() });
    assert!(!game.record().is_helped);
    game.redo().unwrap();
    assert!(game.record().is_helped);
}

/// The candidates of r1c3 are 1, 2 and 4, and it is 4.
#[test]
fn only_a_note_rubbed_out_of_a_complete_set_is_an_elimination() {
    for (switched, eliminated) in [
        (&[1, 2][..], ""),
        (&[4, 1, 4], ""),
        (&[4, 4, 1, 2], ""),
        (&[1, 2, 4, 4], "4"),
        (&[1, 2, 4, 1, 2], "12"),
        (&[1, 2, 4, 4, 4], ""),
        (&[1, 2, 4, 4, 2, 1], ""),
    ] {
        let mut game = new_game(Settings::default());
        switch_notes(&mut game, "r1c3", switched);
        assert_eq!(game.position().bans(at("r1c3", 4).cell).to_string(), eliminated, "{switched:?}");
        let expected = (eliminated == "4").then_some(Mistake::RemovedCandidate(at("r1c3", 4)));
        assert_eq!(game.advice().unwrap().mistakes, Vec::from_iter(expected), "{switched:?}");
    }
}

#[test]
fn a_candidate_that_a_wrong_entry_hid_was_never_rubbed_out() {
    let mut game = new_game(Settings::default());
    enter(&mut game, "r1c7", 4);
    switch_notes(&mut game, "r1c3", &[1, 2, 1]);
    game.play(Move::Erase { cell: at("r1c7", 4).cell }).unwrap();
    assert_eq!(game.position().candidates(at("r1c3", 4).cell).to_string(), "24");
}

/// The player makes no mistake, but pencils in any candidates, and rubs out any but the true one of a complete set.
#[test]
fn whatever_notes_are_left_unwritten_hints_lead_to_the_solution_and_checking_tells_nothing() {
    for seed in 0..20 {
        let mut random = rand_xoshiro::SplitMix64::seed_from_u64(seed);
        let mut game = new_game(Settings { checking: Checking::Solution, ..Settings::default() });
        let (solution, mut were_complete) = (*game.solution(), CellSet::EMPTY);
        while game.position().grid().filled() != CellSet::ALL {
            let candidates = Position::new(*game.position().grid());
            for cell in !candidates.grid().filled() {
                let (notes, open) = (game.view().cells[cell.index()].notes, candidates.candidates(cell));
                if open.is_subset(notes) {
                    were_complete.insert(cell);
                }
                let is_sound = |&digit: &Digit| {
                    !(were_complete.contains(cell) && notes.contains(digit) && solution.get(cell) == Some(digit))
                };
                if let Some(digit) = open.iter().filter(is_sound).choose(&mut random)
                    && (notes.is_empty() || random.random_ratio(1, 4))
                {
                    game.play(Move::Note { cell, digit }).unwrap();
                }
            }
            assert!(game.view().cells.iter().all(|cell| cell.fault.is_none()), "seed {seed}");
            assert_eq!(game.back_to_first_mistake(), Err(Refusal::NoMistake), "seed {seed}");
            assert_eq!(game.unranked(), None, "seed {seed}");
            let advice = game.advice().unwrap();
            let Candidate { cell, digit } = advice.steps.last().expect("there is a step").step.placements[0];
            assert_eq!(solution.get(cell), Some(digit), "seed {seed}");
            game.play(Move::Enter { cell, digit }).unwrap();
        }
    }
}

#[test]
fn filling_in_notes_keeps_eliminations_out_and_is_one_move() {
    let mut game = new_game(Settings::default());
    switch_notes(&mut game, "r1c3", &[1, 2, 4, 1]);
    let before = game.view().cells;
    game.play(Move::FillNotes).unwrap();
    let filled = game.view().cells;
    assert_eq!([2, 3].map(|index| filled[index].notes.to_string()), ["24", "26"]);
    assert_eq!(game.play(Move::FillNotes), Err(Refusal::Nothing));
    assert_eq!(game.undo().unwrap().text, "Undid the move in 50 cells.");
    assert_eq!(game.view().cells, before);
    game.redo().unwrap();
    assert_eq!((game.view().cells, game.view().can_redo), (filled, false));
}

#[test]
fn a_record_of_unjoined_moves_replays_each_as_it_was_made() {
    let mut game = new_game(Settings::default());
    switch_notes(&mut game, "r1c3", &[1, 2, 4, 1]);
    paint(&mut game, "r1c4", 2).unwrap();
    let mut record = game.record().clone();
    record.moves.extend([Move::FillNotes, Move::Erase { cell: at("r1c4", 2).cell }]);
    record.done = record.moves.len();
    let cells = Game::try_from(record).unwrap().view().cells;
    assert_eq!((cells[2].notes.to_string(), cells[3].note_colors[1]), ("124".into(), Some(Color::Red)));
}

#[test]
fn notes_that_the_game_writes_are_help_and_a_contest_has_none() {
    let automatic = Settings { notes: Notes::Automatic, ..Settings::default() };
    let [mut filled, mut switched] = [Settings::default(); 2].map(new_game);
    filled.play(Move::FillNotes).unwrap();
    switched.set_settings(automatic);
    for game in [filled, switched, new_game(automatic)] {
        assert_eq!(game.unranked(), Some(Unranked::Helped));
    }
    let mut contest = new_game(Settings { is_contest: true, ..automatic });
    assert_eq!(contest.play(Move::FillNotes), Err(Refusal::Contest));
    assert_eq!((contest.view().settings.notes, contest.unranked()), (Notes::ByHand, None));
}

#[test]
fn a_nearly_full_grid_sets_no_best_time() {
    let mut puzzle = new_game(Settings::default()).solution().to_givens();
    puzzle.clear(at("r1c1", 5).cell);
    let mut game = Game::new((&puzzle).into(), &puzzle.into(), Settings::default()).unwrap();
    enter(&mut game, "r1c1", 5);
    assert_eq!((BestTimes::default().enter(&game), game.unranked()), (false, Some(Unranked::Short)));
}

#[test]
fn entries_that_came_with_the_puzzle_set_no_best_time_even_if_they_are_undone() {
    let mut begun = new_game(Settings::default());
    enter(&mut begun, "r1c3", 4);
    let mut game = Game::new((&begun.record().puzzle).into(), &begun.position(), Settings::default()).unwrap();
    assert_eq!(game.unranked(), Some(Unranked::Begun));
    game.undo().unwrap();
    enter(&mut game, "r1c3", 4);
    assert_eq!(game.unranked(), Some(Unranked::Helped));
}

#[test]
fn a_real_time_replaces_an_impossible_one_and_never_the_other_way_round() {
    let won_in = |milliseconds| {
        let mut game = new_game(Settings::default());
        game.tick(milliseconds);
        let solution = *game.solution();
        solution.digits().for_each(|(cell, digit)| _ = game.play(Move::Enter { cell, digit }));
        game
    };
    let (mut impossible, real) = (BestTimes::default(), won_in(300_000));
    assert!(impossible.enter(&won_in(0)));
    let mut times = impossible.clone();
    assert!(times.enter(&real) && !times.enter(&won_in(300_001)) && !times.merge(&impossible));
    assert!(impossible.merge(&times));
    assert_eq!([times, impossible].map(|times| times.get(real.level())), [Some(300_000); 2]);
}

#[test]
fn settings_that_a_game_overrules_are_kept_for_the_next() {
    let chosen = Settings { notes: Notes::Automatic, checking: Checking::Solution, ..Settings::default() };
    let mut contest = new_game(Settings { is_contest: true, ..chosen });
    assert_eq!(contest.preferred_settings(), chosen);
    contest.set_settings(Settings { hides_notes: true, ..contest.record().settings });
    assert_eq!(contest.preferred_settings(), Settings { hides_notes: true, ..chosen });
}

#[test]
fn going_back_counts_its_moves_and_is_help_only_if_it_finds_a_mistake() {
    let mut game = new_game(Settings::default());
    enter(&mut game, "r1c3", 4);
    assert_eq!((game.back_to_first_mistake(), game.unranked()), (Err(Refusal::NoMistake), None));
    enter(&mut game, "r1c4", 2);
    enter(&mut game, "r1c6", 8);
    assert_eq!(game.back_to_first_mistake().unwrap().text, "Undid 2 moves, to before your first mistake.");
    assert_eq!(game.unranked(), Some(Unranked::Helped));
    assert_eq!(game.redo().unwrap().text, "Redid the move in r1c4.");
}

#[test]
fn a_coloured_candidate_goes_when_its_digit_is_placed_or_it_is_erased() {
    let mut game = new_game(Settings::default());
    let is_painted = |game: &Game| game.view().cells[2].note_colors[1].is_some();
    let cell = at("r1c3", 2).cell;
    assert_eq!(paint(&mut game, "r1c3", 5), Err(Refusal::NoCandidate(at("r1c3", 5))));
    switch_notes(&mut game, "r1c3", &[2]);
    paint(&mut game, "r1c3", 2).unwrap();
    let digit = at("r1c3", 2).digit;
    for removal in [
        Move::Enter { cell: at("r1c9", 2).cell, digit },
        Move::Enter { cell, digit },
        Move::Erase { cell },
        Move::Paint { cell, digit: None, color: None },
        Move::Note { cell, digit },
        Move::ResetNotes,
    ] {
        game.play(removal.clone()).unwrap();
        assert!(!is_painted(&game), "{removal:?}");
        game.undo().unwrap();
        assert!(is_painted(&game) && game.view().cells[2].notes == digit.into(), "{removal:?}");
    }
}

#[test]
fn a_note_brings_hidden_notes_into_sight() {
    let mut game = new_game(Settings { hides_notes: true, ..Settings::default() });
    switch_notes(&mut game, "r1c3", &[4]);
    assert_eq!(game.view().cells[2].notes.to_string(), "4");
}

#[test]
fn a_grid_of_pencil_marks_opens_with_them_in_sight() {
    let mut position = new_game(Settings::default()).position();
    position.ban(at("r1c3", 1).cell, at("r1c3", 1).digit);
    let (marks, hidden) = (position.all_candidates(), Settings { hides_notes: true, ..Settings::default() });
    let puzzle = Puzzle::Marks(&marks);
    let game = Game::new(puzzle, &puzzle.position(), hidden).unwrap();
    assert_eq!((game.view().cells[2].notes.to_string(), game.unranked()), ("24".into(), Some(Unranked::Begun)));
}

#[test]
fn the_focus_of_every_nudge_is_what_it_names_and_every_text_spells_colour_one_way() {
    for technique in Technique::ALL {
        let lesson = technique.lesson();
        let StepView { focus, step, .. } = StepView::new(&lesson.board(), &lesson.step());
        let named: CellSet = Cell::all().filter(|cell| step.nudge.contains(&cell.to_string())).collect();
        assert_eq!(focus.cells, named, "{}", step.nudge);
        for kind in HouseKind::ALL {
            let houses = focus.houses & kind.houses();
            assert_eq!(step.nudge.contains(&format!(" {kind}")), !houses.is_empty(), "{}", step.nudge);
            assert!(houses.iter().all(|house| step.nudge.contains(&format!(" {}", house.number()))), "{}", step.nudge);
        }
        let words = [technique.title(), lesson.look_for, lesson.why, &step.name, &step.text].concat();
        assert!(!words.to_lowercase().contains("color"), "{words}");
    }
}
