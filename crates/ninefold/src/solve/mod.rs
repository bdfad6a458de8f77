//! Finding and counting solutions. [`Solver`] is the way in.

mod attempt;
mod backtrack;
mod batch;
mod bits;
mod diagnosis;
mod kernels;
mod mistake;
mod puzzle;
mod puzzle_batch;
mod routes;
mod single;
mod solutions;
mod sudoku;
#[cfg(test)]
mod tests;
mod verdict;

use std::task::Poll;

use crate::board::{Candidate, Grid};
use crate::cancel::{Cancel, Cancellable, uncancelled};
pub use attempt::Attempt;
use backtrack::Backtracker;
pub use diagnosis::{Change, Clash, Correction, Diagnosis, Repair, Typo};
use kernels::Kernels;
pub use mistake::Mistake;
pub use puzzle::Puzzle;
pub use puzzle_batch::{Count, PuzzleBatch};
pub use solutions::Solutions;
pub use sudoku::{Proper, Sudoku};
pub use verdict::{Improper, Verdict};

/// No puzzle with fewer givens has just one solution.
pub(crate) const FEWEST_GIVENS: usize = 17;

/// A way to solve. All give the same verdicts and counts.
///
/// ```
/// use ninefold::{Grid, Solver, Verdict};
///
/// let puzzle: Grid = "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179".parse()?;
/// assert_eq!(Solver::Fast.solve(&puzzle), Verdict::Multiple);
/// assert_eq!(Solver::Fast.count(&puzzle, 100), 2);
/// assert_eq!(Solver::Fast.count_each(&[puzzle, Grid::EMPTY], 100), [2, 100]);
///
/// let mut solutions = Solver::FirstEmpty.solutions(&puzzle);
/// assert!(solutions.by_ref().all(|solution| solution.solves(&puzzle)));
/// assert_eq!(solutions.guesses(), 1);
/// # Ok::<(), ninefold::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solver {
    /// The vectorised kernels, on the best instruction set that the processor has.
    #[default]
    Fast,
    /// Plain backtracking on the first empty cell.
    FirstEmpty,
    /// Plain backtracking on the cell with the fewest candidates.
    FewestCandidates,
}

impl Solver {
    /// Every solver.
    pub const ALL: &[Self] = &[Self::Fast, Self::FirstEmpty, Self::FewestCandidates];

    /// Counting this far is quick for any puzzle, so one call of [`Solver::count_each`] may do it for a whole batch.
    const QUICK_LIMIT: u64 = 64;

    /// Its name in options.
    pub const fn name(self) -> &'static str {
        ["fast", "first-empty", "fewest-candidates"][self as usize]
    }

    /// Whether the puzzle has no solution, one or several.
    pub fn solve<'a>(self, puzzle: impl Into<Puzzle<'a>>) -> Verdict {
        if self == Self::Fast {
            return Kernels::best().solve(puzzle.into());
        }
        let mut solutions = self.solutions(puzzle);
        match (solutions.next(), solutions.next()) {
            (None, _) => Verdict::None,
            (Some(solution), None) => Verdict::Unique(solution),
            _ => Verdict::Multiple,
        }
    }

    /// The first of [`Solver::solutions`].
    pub fn any<'a>(self, puzzle: impl Into<Puzzle<'a>>) -> Option<Grid> {
        self.solutions(puzzle).next()
    }

    /// The number of solutions, or `limit` if that is less.
    pub fn count<'a>(self, puzzle: impl Into<Puzzle<'a>>, limit: u64) -> u64 {
        uncancelled(|cancel| self.count_while(puzzle, limit, cancel))
    }

    /// [`Solver::count`], unless it is cancelled.
    pub fn count_while<'a, 'c>(
        self,
        puzzle: impl Into<Puzzle<'a>>,
        limit: u64,
        cancel: impl Into<Cancel<'c>>,
    ) -> Option<u64> {
        self.try_count(puzzle.into(), limit, cancel.into()).ok()
    }

    pub(crate) fn try_count(self, puzzle: Puzzle<'_>, limit: u64, cancel: Cancel<'_>) -> Cancellable<u64> {
        /// The backtrackers may search for minutes between two solutions, so they pause to poll.
        const GUESSES_BETWEEN_POLLS: u64 = 1000;
        if self == Self::Fast {
            return Kernels::best().try_count(puzzle, limit, cancel);
        }
        let (mut solutions, mut count) = (self.solutions(puzzle), 0);
        while count < limit {
            cancel.check()?;
            match solutions.next_within(GUESSES_BETWEEN_POLLS) {
                Poll::Ready(Some(_)) => count += 1,
                Poll::Ready(None) => break,
                Poll::Pending => {}
            }
        }
        Ok(count)
    }

    /// All solutions, lazily. A solver's order is the same on every machine.
    pub fn solutions<'a>(self, puzzle: impl Into<Puzzle<'a>>) -> Solutions {
        let puzzle = puzzle.into();
        match self {
            Self::Fast => Kernels::best().solutions(puzzle),
            Self::FirstEmpty => Solutions::plain(Backtracker::new(puzzle, backtrack::first_empty)),
            Self::FewestCandidates => Solutions::plain(Backtracker::new(puzzle, backtrack::fewest_candidates)),
        }
    }

    /// [`Solver::solve`] for each puzzle. With about a thousand puzzles or more, [`Solver::Fast`] is several times
    /// faster this way than one at a time.
    pub fn solve_each(self, puzzles: &[Grid]) -> Vec<Verdict> {
        match self {
            Self::Fast => Kernels::best().solve_each(puzzles),
            _ => puzzles.iter().map(|puzzle| self.solve(puzzle)).collect(),
        }
    }

    /// [`Solver::solve_each`] of [`Solver::Fast`] on bare numbers, such as a tensor's rows, without copying them.
    ///
    /// Anything but 1 to 9 is a blank. It writes each unique solution, or else zeros, and returns each [`Verdict::count`].
    ///
    /// # Panics
    /// If the two lengths differ.
    pub fn solve_values(puzzles: &[[u8; 81]], solutions: &mut [[u8; 81]]) -> Vec<u64> {
        assert_eq!(puzzles.len(), solutions.len(), "each puzzle needs a place for its solution");
        Kernels::best().solve_values(puzzles, solutions)
    }

    /// [`Solver::any`] for each puzzle.
    pub fn any_each(self, puzzles: &[Grid]) -> Vec<Option<Grid>> {
        match self {
            Self::Fast => Self::any_after(puzzles, &self.solve_each(puzzles)),
            _ => puzzles.iter().map(|puzzle| self.any(puzzle)).collect(),
        }
    }

    /// [`Solver::any_each`] of [`Solver::Fast`], for puzzles whose verdicts are known already.
    fn any_after(puzzles: &[Grid], verdicts: &[Verdict]) -> Vec<Option<Grid>> {
        // Which of several solutions the quick search finds first depends on the other puzzles in it.
        let ambiguous = puzzles.iter().zip(verdicts).filter(|(_, verdict)| matches!(verdict, Verdict::Multiple));
        let mut firsts = first_each(&ambiguous.map(|(puzzle, _)| *puzzle).collect::<Vec<_>>()).into_iter();
        let choose = |verdict: &Verdict| match verdict {
            Verdict::Multiple => firsts.next().flatten(),
            _ => verdict.solution().copied(),
        };
        verdicts.iter().map(choose).collect()
    }

    /// [`Solver::count`] for each puzzle.
    pub fn count_each(self, puzzles: &[Grid], limit: u64) -> Vec<u64> {
        match self {
            Self::Fast => Kernels::best().count_each(puzzles, limit),
            _ => puzzles.iter().map(|puzzle| self.count(puzzle, limit)).collect(),
        }
    }
}

/// [`Solver::any_each`], for puzzles that are known to have many solutions.
pub(crate) fn first_each(puzzles: &[Grid]) -> Vec<Option<Grid>> {
    Kernels::best().first_each(puzzles)
}

/// [`Solver::count_each`] of [`Solver::Fast`], unless it is cancelled.
pub(crate) fn try_count_each(puzzles: &[Grid], limit: u64, cancel: Cancel<'_>) -> Cancellable<Vec<u64>> {
    Kernels::best().try_count_each(puzzles, limit, cancel)
}

/// Counts each puzzle's solutions up to two. `known` has, for each puzzle, a candidate that is true in one of its
/// solutions. Any solution without that candidate then proves that there are two, which often saves finding both.
pub(crate) fn count_solvable(puzzles: &[Grid], known: &[Candidate]) -> Vec<u64> {
    Kernels::best().count_solvable(puzzles, known)
}
