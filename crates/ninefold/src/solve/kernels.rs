//! Chooses between the single and the batch kernel.

use std::task::Poll;

use fearless_simd::Level;

use super::batch::{Job, Puzzles, Solved, Values};
use super::puzzle::Puzzle;
use super::single::SingleSearch;
use super::solutions::Solutions;
use super::verdict::Verdict;
use crate::board::{Candidate, Grid};
use crate::cancel::{Cancel, Cancellable, uncancelled};

/// With fewer puzzles than this, most lanes of the batch kernel would be idle, and the single kernel is faster.
const SMALLEST_BATCH: usize = 64;

/// When solutions must come in order, idle lanes can't help busy ones, so the batch kernel needs more puzzles to pay.
const SMALLEST_BATCH_IN_ORDER: usize = 384;

/// A count that takes more guesses than this starts again on the batch kernel, which spreads one puzzle over all its
/// lanes.
const GUESSES_BEFORE_SPREADING: u64 = 2000;

/// Both kernels, on one instruction set.
#[derive(Clone, Copy, Debug)]
pub(super) struct Kernels(pub Level);

impl Kernels {
    #[inline]
    pub fn best() -> Self {
        Self(Level::new())
    }

    pub fn solve(self, puzzle: Puzzle<'_>) -> Verdict {
        let mut search = SingleSearch::new(self.0, puzzle);
        search.guesses_eagerly = true;
        if search.advance(u64::MAX) != Poll::Ready(true) {
            return Verdict::None;
        }
        let solution = search.solution().with_givens_of(&puzzle.givens());
        if search.advance(u64::MAX) == Poll::Ready(true) { Verdict::Multiple } else { Verdict::Unique(solution) }
    }

    pub fn solutions(self, puzzle: Puzzle<'_>) -> Solutions {
        Solutions::fast(SingleSearch::new(self.0, puzzle), puzzle.givens())
    }

    #[cfg(test)]
    pub fn count(self, puzzle: Puzzle<'_>, limit: u64) -> u64 {
        uncancelled(|cancel| self.try_count(puzzle, limit, cancel).ok())
    }

    pub fn try_count(self, puzzle: Puzzle<'_>, limit: u64, cancel: Cancel<'_>) -> Cancellable<u64> {
        let mut search = SingleSearch::new(self.0, puzzle);
        let (mut count, mut pause_at) = (0, GUESSES_BEFORE_SPREADING);
        search.guesses_eagerly = true;
        while count < limit {
            match (search.advance(pause_at), puzzle) {
                (Poll::Ready(true), _) => count += 1,
                (Poll::Ready(false), _) => break,
                (Poll::Pending, Puzzle::Givens(grid)) => {
                    return Job::new(&[*grid], limit).try_run(self.0, cancel).map(|counts| counts[0]);
                }
                // Routes can't hold pencil marks, so those stay on the single kernel.
                (Poll::Pending, Puzzle::Marks(_)) => {
                    cancel.check()?;
                    pause_at += GUESSES_BEFORE_SPREADING;
                }
            }
        }
        Ok(count)
    }

    pub fn solve_each(self, puzzles: &[Grid]) -> Vec<Verdict> {
        if puzzles.len() < SMALLEST_BATCH {
            return puzzles.iter().map(|puzzle| self.solve(puzzle.into())).collect();
        }
        let mut verdicts = vec![Verdict::None; puzzles.len()];
        let counts = Job { solved: Some(Solved::Verdicts(&mut verdicts)), ..Job::new(puzzles, 2) }.run(self.0);
        for (verdict, _) in verdicts.iter_mut().zip(counts).filter(|&(_, count)| count > 1) {
            *verdict = Verdict::Multiple;
        }
        verdicts
    }

    pub fn solve_values(self, puzzles: &[Values], solutions: &mut [Values]) -> Vec<u64> {
        let counts = if puzzles.len() < SMALLEST_BATCH {
            let solve = |(puzzle, solution): (&Values, &mut Values)| {
                let verdict =
                    self.solve((&Grid { bytes: puzzle.map(|value| if value > 9 { 0 } else { value }) }).into());
                *solution = verdict.solution().map_or(*solution, Grid::to_values);
                verdict.count()
            };
            puzzles.iter().zip(&mut *solutions).map(solve).collect()
        } else {
            let (puzzles, solved) = (Puzzles::Values(puzzles), Some(Solved::Values(solutions)));
            Job { puzzles, solved, ..Job::new(&[], 2) }.run(self.0)
        };
        solutions.iter_mut().zip(&counts).filter(|&(_, &count)| count != 1).for_each(|(solution, _)| solution.fill(0));
        counts
    }

    /// The first of each puzzle's [`Kernels::solutions`]. Lanes don't share work here, so this suits puzzles that have
    /// many solutions, of which one is quickly found.
    pub fn first_each(self, puzzles: &[Grid]) -> Vec<Option<Grid>> {
        if puzzles.len() < SMALLEST_BATCH_IN_ORDER {
            return puzzles.iter().map(|puzzle| self.solutions(puzzle.into()).next()).collect();
        }
        let mut firsts = vec![Verdict::None; puzzles.len()];
        Job { solved: Some(Solved::Verdicts(&mut firsts)), is_in_order: true, ..Job::new(puzzles, 1) }.run(self.0);
        firsts.iter().map(|first| first.solution().copied()).collect()
    }

    pub fn count_each(self, puzzles: &[Grid], limit: u64) -> Vec<u64> {
        uncancelled(|cancel| self.try_count_each(puzzles, limit, cancel).ok())
    }

    pub fn try_count_each(self, puzzles: &[Grid], limit: u64, cancel: Cancel<'_>) -> Cancellable<Vec<u64>> {
        if puzzles.len() < SMALLEST_BATCH || limit == 0 {
            return puzzles.iter().map(|puzzle| self.try_count(puzzle.into(), limit, cancel)).collect();
        }
        Job::new(puzzles, limit).try_run(self.0, cancel)
    }

    /// Counts up to two, given for each puzzle a candidate that is true in some solution.
    pub fn count_solvable(self, puzzles: &[Grid], known: &[Candidate]) -> Vec<u64> {
        if puzzles.len() < SMALLEST_BATCH {
            return self.count_each(puzzles, 2);
        }
        Job { known, ..Job::new(puzzles, 2) }.run(self.0)
    }
}
