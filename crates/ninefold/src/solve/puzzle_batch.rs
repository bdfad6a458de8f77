//! Many puzzles at once, of which a few may be puzzles of pencil marks.

use super::{Improper, Proper, Puzzle, Solver, Verdict};
use crate::board::{Candidates, Grid};
use crate::cancel::Cancel;

/// Puzzles that are solved together, without being copied.
///
/// The batch kernel takes only givens. So every call first runs it over all the givens, and then answers each puzzle
/// of pencil marks again by itself.
///
/// ```
/// use ninefold::{Candidates, Grid, Verdict, solve::PuzzleBatch};
///
/// let givens = [Grid::EMPTY; 2];
/// let batch = PuzzleBatch::new(&givens).with_marks([(1, &Candidates::NONE)]);
/// assert_eq!(batch.solve(), [Verdict::Multiple, Verdict::None]);
/// assert_eq!(batch.counts(1000).map(|count| count.finish()).collect::<Vec<_>>(), [1000, 0]);
/// ```
#[derive(Clone)]
pub struct PuzzleBatch<'a> {
    givens: &'a [Grid],
    /// The puzzles of pencil marks, by ascending index.
    marks: Vec<(usize, &'a Candidates)>,
    cancel: Cancel<'a>,
}

/// A number of solutions, from [`PuzzleBatch::counts`].
#[derive(Clone, Copy, Debug)]
pub struct Count<'a> {
    so_far: u64,
    /// The puzzle and the limit, if the counting is not finished.
    unfinished: Option<(Puzzle<'a>, u64)>,
}

impl<'a> PuzzleBatch<'a> {
    /// Puzzles of givens.
    pub const fn new(givens: &'a [Grid]) -> Self {
        Self { givens, marks: Vec::new(), cancel: Cancel::NEVER }
    }

    /// Makes the puzzles at these indices, which must ascend, puzzles of pencil marks.
    #[must_use]
    pub fn with_marks(self, marks: impl IntoIterator<Item = (usize, &'a Candidates)>) -> Self {
        Self { marks: marks.into_iter().collect(), ..self }
    }

    /// Lets `cancel` cut the slow work on pencil marks short. Those that were not reached then seem to have no solution.
    #[must_use]
    pub fn cancelled_by(self, cancel: Cancel<'a>) -> Self {
        Self { cancel, ..self }
    }

    /// The verdict on each puzzle.
    pub fn solve(&self) -> Vec<Verdict> {
        self.redo_marks(Solver::Fast.solve_each(self.givens), Verdict::None, |marks| Solver::Fast.solve(marks))
    }

    /// Each puzzle with its solution, or else why it is improper.
    pub fn proper(self) -> impl ExactSizeIterator<Item = Result<Proper, Improper>> {
        let verdicts = self.solve().into_iter().enumerate();
        verdicts.map(move |(index, verdict)| Proper::from_verdict(self.puzzle(index), &verdict))
    }

    /// The first solution of each puzzle, given the verdicts of [`PuzzleBatch::solve`].
    pub fn any(&self, verdicts: &[Verdict]) -> Vec<Option<Grid>> {
        self.redo_marks(Solver::any_after(self.givens, verdicts), None, |marks| Solver::Fast.any(marks))
    }

    /// The number of solutions of each puzzle, or `limit` if that is less.
    ///
    /// This counts the whole batch only as far as is quick for any puzzle. A puzzle that has more solutions is left to
    /// [`Count::finish`], so that the answers before it need not wait.
    pub fn counts(self, limit: u64) -> impl ExactSizeIterator<Item = Count<'a>> {
        let quick = limit.min(Solver::QUICK_LIMIT);
        let counts = Solver::Fast.count_each(self.givens, quick);
        let counts = self.redo_marks(counts, 0, |marks| Solver::Fast.count(marks, quick));
        counts.into_iter().enumerate().map(move |(index, so_far)| Count {
            so_far,
            unfinished: (so_far == quick && quick < limit).then(|| (self.puzzle(index), limit)),
        })
    }

    fn puzzle(&self, index: usize) -> Puzzle<'a> {
        match self.marks.binary_search_by_key(&index, |&(at, _)| at) {
            Ok(place) => Puzzle::Marks(self.marks[place].1),
            Err(_) => Puzzle::Givens(&self.givens[index]),
        }
    }

    fn redo_marks<T: Copy>(&self, mut answers: Vec<T>, unsolved: T, answer: impl Fn(&Candidates) -> T) -> Vec<T> {
        for &(index, marks) in &self.marks {
            answers[index] = if self.cancel.is_requested() { unsolved } else { answer(marks) };
        }
        answers
    }
}

impl Count<'_> {
    /// Whether no count up to this limit [is slow](Count::is_slow), whatever the puzzle.
    pub const fn is_always_quick(limit: u64) -> bool {
        limit <= Solver::QUICK_LIMIT
    }

    /// Whether [`Count::finish`] has a search to make, which may take long.
    #[inline]
    pub const fn is_slow(&self) -> bool {
        self.unfinished.is_some()
    }

    /// The number.
    #[inline]
    pub fn finish(self) -> u64 {
        self.unfinished.map_or(self.so_far, |(puzzle, limit)| Solver::Fast.count(puzzle, limit))
    }

    /// [`Count::finish`], unless it is cancelled.
    #[inline]
    pub fn finish_while<'c>(self, cancel: impl Into<Cancel<'c>>) -> Option<u64> {
        self.unfinished.map_or(Some(self.so_far), |(puzzle, limit)| Solver::Fast.count_while(puzzle, limit, cancel))
    }
}
