//! Input that is legal and unusual: loose pencil marks, improper puzzles, and positions that leave givens out.

mod generated;

use std::task::Poll;

use ninefold::logic::{Explanation, Uniqueness};
use ninefold::{Board, Candidates, Cell, Diagnosis, Digit, Grid, Level, Position, Proper, Rater, Solver, Technique};

/// From words such as `r1c2=35`. The other cells may hold anything.
fn marks(words: &str) -> Candidates {
    let mut marks = Candidates::ALL;
    for (cell, digits) in words.split_whitespace().filter_map(|word| word.split_once('=')) {
        marks[cell.parse::<Cell>().unwrap()] = digits.chars().filter_map(Digit::from_char).collect();
    }
    marks
}

#[test]
fn a_small_contradiction_among_loose_marks_is_found_soon() {
    for words in ["r9c5=68 r9c7=68 r9c8=68", "r8c4=23 r8c5=37 r9c2=45 r9c4=27 r9c6=47 r9c8=45 r9c9=38"] {
        assert_eq!(Solver::Fast.solutions(&marks(words)).next_within(200_000), Poll::Ready(None), "{words}");
    }
    let Diagnosis::None { conflict, .. } = Diagnosis::of(&marks("r1c1=12 r9c5=68 r9c7=68 r9c8=68")) else { panic!() };
    assert_eq!(format!("{conflict:?}"), "{r9c5, r9c7, r9c8}");
}

#[test]
fn a_wrong_guess_among_loose_marks_is_taken_back_soon() {
    let marks = marks(
        "r1c2=789 r1c3=38 r1c4=346 r1c5=346 r1c6=157 r1c7=278 r1c8=29 r1c9=789 r2c1=247 r2c2=27 r2c3=45 r2c4=18 r2c5=18
         r2c6=279 r2c7=349 r2c8=69 r2c9=368 r3c1=789 r3c8=356 r4c2=278 r4c4=37 r4c5=378 r4c8=578",
    );
    let Poll::Ready(Some(solution)) = Solver::Fast.solutions(&marks).next_within(100_000) else { panic!() };
    assert!(solution.is_solved() && solution.digits().all(|(cell, digit)| marks[cell].contains(digit)));
}

#[test]
fn a_board_that_is_wrongly_called_proper_is_not_searched_for_ever() {
    let ambiguous: Grid =
        "26.73......34..........6...3.2.7...9......58...7.....2..49..1.........9.8....7...".parse().unwrap();
    for grid in [ambiguous, Grid::EMPTY] {
        assert!(!Explanation::of(Board::from_grid(&grid, Uniqueness::OfGivens)).path.end().empty().is_empty());
        assert_eq!(Rater::default().rate(&grid), Err(ninefold::solve::Improper::Multiple));
    }
}

#[test]
fn every_step_on_an_improper_board_has_words_and_an_effect() {
    let full = Solver::Fast.any(&Grid::EMPTY).unwrap();
    let mistyped = generated::puzzles(None).zip(Cell::all()).take(6).map(|(mut puzzle, cell)| {
        puzzle.set_given(cell, Digit::new(5).unwrap());
        puzzle
    });
    let mut steps = 0;
    for grid in mistyped.chain([Grid::EMPTY, full, "1".repeat(81).parse().unwrap()]) {
        let board = Board::from_grid(&grid, Uniqueness::OfGivens);
        for step in board.available_steps(Technique::up_to(Level::Evil)) {
            let mut after = board;
            step.apply(&mut after);
            assert!(after != board && step.describe(&board).text.ends_with('.'), "{grid}: {step:?}");
            steps += 1;
        }
    }
    assert!(steps > 100);
}

#[test]
fn a_hint_counts_the_givens_and_marks_that_the_position_leaves_out() {
    let puzzle = generated::puzzles(None).next().unwrap();
    let (blank, marks) = (Position::new(Grid::EMPTY), Position::new(puzzle).all_candidates());
    let board = Board::of_position(&Proper::new(&puzzle).unwrap(), &blank).unwrap();
    assert_eq!(board, Board::of_proper(&Proper::new(&puzzle).unwrap()));
    assert!(!board.route(&[]).steps.is_empty());
    let of_marks = Board::of_position(&Proper::new(&marks).unwrap(), &blank).unwrap();
    assert_eq!(of_marks.position().all_candidates(), marks);
}
