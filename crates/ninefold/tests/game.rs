//! The rules of a game: what notes mean, what counts as help, and what the player is told.

use ninefold::game::{
    AutoSolve, BestTimes, Checking, Color, Detail, Fault, Game, HintAction, Move, Notes, Refusal, Settings, Status,
    StepView, Unranked,
};
use ninefold::{Candidate, Cell, CellSet, Digit, Grid, HouseKind, Level, Mistake, Position, Sudoku, Technique};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};

const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn new_game(settings: Settings) -> Game {
    game_of(&PUZZLE.parse().unwrap(), settings)
}

fn game_of(puzzle: &Grid, settings: Settings) -> Game {
    Game::new(&(*puzzle).into(), settings).unwrap()
}

fn at(cell: &str, digit: u8) -> Candidate {
    Candidate::new(cell.parse().unwrap(), Digit::new(digit).unwrap())
}

fn entering(cell: &str, digit: u8) -> Move {
    let Candidate { cell, digit } = at(cell, digit);
    Move::Enter { cell, digit }
}

fn enter(game: &mut Game, cell: &str, digit: u8) {
    game.play(entering(cell, digit)).unwrap();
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
    let mut game = Game::new(&puzzle.into(), Settings::default()).unwrap();
    enter(&mut game, "r1c1", 5);
    assert_eq!((BestTimes::default().enter(&game), game.unranked()), (false, Some(Unranked::Short)));
}

#[test]
fn entries_that_came_with_the_puzzle_set_no_best_time_even_if_they_are_undone() {
    let mut begun = new_game(Settings::default());
    enter(&mut begun, "r1c3", 4);
    let mut game = Game::new(&begun.snapshot(), Settings::default()).unwrap();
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
    let game = Game::new(&Sudoku::from_marks(marks).into(), hidden).unwrap();
    assert_eq!((game.view().cells[2].notes.to_string(), game.unranked()), ("24".into(), Some(Unranked::Begun)));
}

#[test]
fn a_grid_of_pencil_marks_is_played_at_the_level_at_which_it_is_explained() {
    // Each empty cell of a puzzle that needs an X-Wing has only two marks, which makes it easier than its givens.
    let givens = Technique::XWing.lesson().example.grid().puzzle();
    let solution = *ninefold::Proper::new(&givens).unwrap().solution();
    let sudoku = Sudoku::from_marks(ninefold::Candidates::from_fn(|cell| {
        let digit = solution.get(cell).unwrap();
        let decoy = Digit::new(digit.get() % 9 + 1).filter(|_| !givens.is_given(cell));
        decoy.into_iter().chain([digit]).collect()
    }));
    let explained = ninefold::logic::explain(&sudoku).unwrap().level;
    assert!(explained < ninefold::logic::level(sudoku.givens()).unwrap());
    for is_contest in [false, true] {
        let game = Game::new(&sudoku.clone().into(), Settings { is_contest, ..Settings::default() }).unwrap();
        assert_eq!((game.level(), game.record().sudoku()), (explained, sudoku.clone()));
    }
}

#[test]
fn the_focus_of_every_nudge_is_what_it_names_and_every_text_spells_colour_one_way() {
    for &technique in Technique::ALL {
        let lesson = technique.lesson();
        let StepView { focus, step, .. } = StepView::new(&lesson.board(), &lesson.step());
        let named: Vec<Cell> = Cell::all().filter(|cell| step.nudge.contains(&cell.to_string())).collect();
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
        33..36 => game.solving_move(AutoSolve::OneSingle).unwrap_or(Move::ClearColors),
        other => [Move::FillNotes, Move::ResetNotes, Move::Restart, Move::ClearColors][other - 36].clone(),
    }
}

#[test]
fn any_moves_undo_to_the_start_redo_to_the_end_and_are_rebuilt_from_the_record() {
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
        let mut loaded = Game::try_from(game.record().clone()).unwrap();
        assert_eq!(loaded, game);
        for board in &boards[1..] {
            loaded.redo().unwrap();
            assert_eq!(loaded.view().cells, *board);
        }
    }
}

#[test]
fn correcting_an_entry_brings_back_the_notes_that_it_removed() {
    let mut game = new_game(Settings::default());
    let Candidate { cell, digit } = at("r1c4", 2);
    game.play(game.pencil(cell, digit)).unwrap();
    game.play(entering("r1c3", 2)).unwrap();
    assert!(game.view().cells[3].notes.is_empty());
    game.play(entering("r1c3", 4)).unwrap();
    assert_eq!(game.view().cells[3].notes, digit.into());
    assert_eq!(game.play(entering("r1c1", 4)), Err(Refusal::Given(at("r1c1", 1).cell)));
}

#[test]
fn checking_tells_only_as_much_as_it_is_asked_to() {
    for (checking, expected) in [
        (Checking::Off, [None, None, None]),
        (Checking::Clashes, [Some(Fault::Clash), None, None]),
        (Checking::Solution, [Some(Fault::Wrong), Some(Fault::Wrong), Some(Fault::Removed)]),
    ] {
        let mut game = new_game(Settings { checking, ..Settings::default() });
        let Candidate { cell, digit } = at("r1c6", 8);
        [entering("r1c3", 5), entering("r1c4", 2), Move::Ban { cell, digit }]
            .into_iter()
            .for_each(|made| game.play(made).unwrap());
        assert_eq!([2, 3, 5].map(|index| game.view().cells[index].fault), expected);
        assert_eq!(game.view().is_helped, checking == Checking::Solution);
    }
}

#[test]
fn going_back_stops_before_the_first_mistake_that_still_stands() {
    let mut game = new_game(Settings::default());
    [entering("r1c3", 1), entering("r1c3", 4), entering("r1c4", 2), entering("r1c6", 8)]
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
    game.play(entering("r1c3", 1)).unwrap();
    assert_eq!((game.status(), game.undo()), (Status::Lost, Err(Refusal::Over)));
}

#[test]
fn only_a_win_without_help_is_a_best_time() {
    let (mut times, mut helped, mut alone) =
        (BestTimes::default(), new_game(Settings::default()), new_game(Settings::default()));
    helped.play(helped.solving_move(AutoSolve::Level(Level::Easy)).unwrap()).unwrap();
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
fn a_hint_names_explains_and_applies_each_step_in_turn() {
    let puzzle: Grid =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse().unwrap();
    let mut game = game_of(&puzzle, Settings::default());
    let advice = game.advice().unwrap();
    let (stages, count) = (advice.stages(), advice.steps.len());
    assert!(count > 1 && stages.len() == 3 * count);
    for (([nudge, name, full], view), number) in stages.as_chunks().0.iter().zip(&advice.steps).zip(1..) {
        assert_eq!(nudge.progress, Some(format!("Step {number} of {count}")));
        assert_eq!((&nudge.text, nudge.technique, &nudge.explained), (&view.step.nudge, None, &None));
        assert_eq!((&name.heading, &name.explained), (&view.step.name, &None));
        assert_eq!([&nudge.action, &name.action], [&HintAction::TellMore; 2]);
        assert_eq!(game.position().grid(), &puzzle);
        let HintAction::Play(step) = &full.action else { panic!("an explanation ends in its move") };
        game.play(step.clone()).unwrap();
    }
    assert!(!game.position().grid().entries().is_empty());
}

#[test]
fn a_hint_narrows_a_mistake_down_without_giving_its_digit_away() {
    let mut game = new_game(Settings::default());
    let Candidate { cell, digit } = at("r1c6", 8);
    game.play(Move::Ban { cell, digit }).unwrap();
    enter(&mut game, "r1c3", 1);
    let advice = game.advice().unwrap();
    let [nudge, named] = &advice.stages()[..] else { panic!("a mistake has two stages") };
    assert_eq!((&*nudge.text, nudge.flagged), ("There is a mistake in box 1.", CellSet::EMPTY));
    assert_eq!(named.text, "The entry in r1c3 is wrong.\nA candidate was removed from r1c6 by mistake.");
    assert_eq!((named.flagged.len(), &named.action), (2, &HintAction::GoBack));
    assert_eq!(Detail::Full.mistake_sentences(&advice.mistakes)[1], "8 was removed from r1c6 by mistake.");
}

#[test]
fn the_solution_is_hidden_in_an_open_contest_and_is_help_in_any_other_open_game() {
    let mut ordinary = new_game(Settings::default());
    assert!(ordinary.reveal_solution().is_ok() && ordinary.record().is_helped);

    let mut contest = new_game(Settings { is_contest: true, ..Settings::default() });
    contest.set_paused(true);
    assert!(contest.view().hides_solution && contest.reveal_solution() == Err(Refusal::Contest));
    contest.set_paused(false);
    contest.tick(500);
    enter(&mut contest, "r1c3", 1);
    assert!(contest.reveal_solution().is_ok() && !contest.record().is_helped);

    let again = contest.second_attempt().view();
    assert_eq!((again.status, again.milliseconds, again.cells[2].digit), (Status::Playing, 0, None));
    assert!(again.is_helped && again.hides_solution && !again.is_begun);
}

#[test]
fn records_differ_by_a_move_but_not_by_the_clock() {
    let (first, mut second) = (new_game(Settings::default()), new_game(Settings::default()));
    second.tick(500);
    second.set_paused(true);
    assert_eq!(first.record().without_clock(), second.record().without_clock());
    second.set_paused(false);
    enter(&mut second, "r1c3", 4);
    assert_ne!(first.record().without_clock(), second.record().without_clock());
    assert!(first.record().has_same_puzzle(second.record()));
}
