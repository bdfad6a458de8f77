//! A lazy list of a puzzle's solutions.

use std::task::Poll;

use super::backtrack::Backtracker;
use super::single::SingleSearch;
use crate::board::Grid;

/// A puzzle's solutions, from [`Solver::solutions`](crate::Solver::solutions).
#[derive(Clone, Debug)]
pub struct Solutions(Source);

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a box would cost the fast search an allocation")]
enum Source {
    Plain(Backtracker),
    Fast { search: SingleSearch, givens: Grid },
}

impl Solutions {
    #[inline]
    pub(super) fn plain(search: Backtracker) -> Self {
        Self(Source::Plain(search))
    }

    #[inline]
    pub(super) fn fast(search: SingleSearch, givens: Grid) -> Self {
        Self(Source::Fast { search, givens })
    }

    /// How many times the search has had to choose so far.
    pub fn guesses(&self) -> u64 {
        match &self.0 {
            Source::Plain(search) => search.guesses,
            Source::Fast { search, .. } => search.guesses,
        }
    }

    /// [`Iterator::next`], unless that takes more than this many further guesses. Then it pauses, and loses no work.
    pub fn next_within(&mut self, guesses: u64) -> Poll<Option<Grid>> {
        let max_guesses = self.guesses().saturating_add(guesses);
        match &mut self.0 {
            Source::Plain(search) => search.advance(max_guesses),
            Source::Fast { search, givens } => {
                search.advance(max_guesses).map(|found| found.then(|| search.solution().with_givens_of(givens)))
            }
        }
    }
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        loop {
            if let Poll::Ready(solution) = self.next_within(u64::MAX) {
                return solution;
            }
        }
    }
}
