//! Chooses between the single and the batch kernel.

use std::task::Poll;

use fearless_simd::Level;

use super::{Puzzle, Search, Solutions, Verdict, batch, single};
use crate::board::Grid;

/// With fewer puzzles, most lanes of a batch would idle.
const SMALLEST_BATCH: usize = 64;

/// A count that takes more guesses starts again on the batch kernel, which spreads one puzzle over all lanes.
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
        let mut search = single::Search::new(self.0, puzzle);
        if search.advance(u64::MAX) != Poll::Ready(true) {
            return Verdict::None;
        }
        let solution = search.solution().with_givens_of(&puzzle.givens());
        if search.advance(u64::MAX) == Poll::Ready(true) { Verdict::Multiple } else { Verdict::Unique(solution) }
    }

    pub fn solutions(self, puzzle: Puzzle<'_>) -> Solutions {
        Solutions(Search::Fast { search: single::Search::new(self.0, puzzle), givens: puzzle.givens() })
    }

    pub fn count(self, puzzle: Puzzle<'_>, limit: u64) -> u64 {
        self.count_while(puzzle, limit, &|| true).expect("it is always wanted")
    }

    pub fn count_while(self, puzzle: Puzzle<'_>, limit: u64, is_wanted: &dyn Fn() -> bool) -> Option<u64> {
        let (mut search, mut count, mut pause_at) = (single::Search::new(self.0, puzzle), 0, GUESSES_BEFORE_SPREADING);
        while count < limit {
            match (search.advance(pause_at), puzzle) {
                (Poll::Ready(true), _) => count += 1,
                (Poll::Ready(false), _) => break,
                (Poll::Pending, Puzzle::Givens(grid)) => {
                    return batch::count_while(self.0, &[*grid], limit, None, is_wanted).map(|counts| counts[0]);
                }
                // Routes can't hold pencil marks, so those stay on the single kernel.
                (Poll::Pending, Puzzle::Marks(_)) if is_wanted() => pause_at += GUESSES_BEFORE_SPREADING,
                (Poll::Pending, Puzzle::Marks(_)) => return None,
            }
        }
        Some(count)
    }

    pub fn solve_each(self, puzzles: &[Grid]) -> Vec<Verdict> {
        if puzzles.len() < SMALLEST_BATCH {
            return puzzles.iter().map(|puzzle| self.solve(puzzle.into())).collect();
        }
        let mut verdicts = vec![Verdict::None; puzzles.len()];
        let counts = batch::count(self.0, puzzles, 2, Some(&mut verdicts));
        for (verdict, _) in verdicts.iter_mut().zip(counts).filter(|&(_, count)| count > 1) {
            *verdict = Verdict::Multiple;
        }
        verdicts
    }

    pub fn count_each(self, puzzles: &[Grid], limit: u64) -> Vec<u64> {
        if puzzles.len() < SMALLEST_BATCH || limit == 0 {
            return puzzles.iter().map(|puzzle| self.count(puzzle.into(), limit)).collect();
        }
        batch::count(self.0, puzzles, limit, None)
    }
}
