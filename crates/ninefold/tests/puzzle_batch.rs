//! A batch answers its puzzles of pencil marks as such, and counts in two stages.

use ninefold::solve::{Improper, PuzzleBatch};
use ninefold::{Cancel, Candidates, DigitSet, Grid, Proper, Solver, Verdict};

/// Marks that allow only one full grid.
fn solved_marks() -> Candidates {
    let full = Solver::Fast.any(&Grid::EMPTY).unwrap();
    Candidates::from_fn(|cell| DigitSet::of(full.get(cell).unwrap()))
}

#[test]
fn marks_take_the_place_of_the_givens() {
    let (givens, marks) = ([Grid::EMPTY; 3], solved_marks());
    let batch = PuzzleBatch::new(&givens).with_marks([(0, &marks), (2, &Candidates::NONE)]);
    assert_eq!(batch.any(&batch.solve()), [Solver::Fast.any(&marks), Solver::Fast.any(&Grid::EMPTY), None]);
    assert_eq!(batch.proper().collect::<Vec<_>>(), [Proper::new(&marks), Err(Improper::Multiple), Err(Improper::None)]);
}

#[test]
fn only_a_count_of_many_solutions_is_left_unfinished() {
    let (givens, marks) = ([Grid::EMPTY; 2], solved_marks());
    let counts = |limit| {
        let counts = PuzzleBatch::new(&givens).with_marks([(1, &marks)]).counts(limit);
        counts.map(|count| (count.is_slow(), count.finish())).collect::<Vec<_>>()
    };
    assert_eq!(counts(10), [(false, 10), (false, 1)]);
    assert_eq!(counts(500), [(true, 500), (false, 1)]);
}

#[test]
fn a_cancelled_batch_does_not_start_on_its_marks() {
    let (givens, marks) = ([Grid::EMPTY], solved_marks());
    let batch = PuzzleBatch::new(&givens).with_marks([(0, &marks)]).cancelled_by(Cancel::from(&|| false));
    assert_eq!(batch.solve(), [Verdict::None]);
}
