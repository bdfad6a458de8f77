//! The batch kernel: one search for each *bit* of a vector, so AVX2 advances 256 of them with plain AND and OR.
//!
//! ```text
//! puzzles --> intake --> search --> tally --> counts and solutions
//!               |                     ^
//!               +---------------------+    (most easy puzzles need no search)
//! ```
//!
//! Each stage holds a [`block`], which it transposes to [`sweep`] all lanes at once, and back to handle them singly.

mod block;
mod cells;
mod intake;
mod search;
mod sweep;
mod tally;

use fearless_simd::{Level, dispatch};

use crate::board::{Candidate, Cell, Grid};
use crate::cancel::{Cancel, Cancellable, uncancelled};
use crate::solve::Verdict;
use intake::Intake;
use search::Search;
use tally::Tally;

/// A byte for each cell, in which 1 to 9 is a given and anything else a blank.
pub(super) type Values = [u8; Cell::COUNT];

/// The kernel reads either kind in place, since a copy would add a third to its time on easy puzzles.
#[derive(Clone, Copy)]
pub(super) enum Puzzles<'a> {
    Grids(&'a [Grid]),
    Values(&'a [Values]),
}

impl<'a> Puzzles<'a> {
    #[inline(always)]
    fn len(self) -> usize {
        match self {
            Self::Grids(grids) => grids.len(),
            Self::Values(values) => values.len(),
        }
    }

    #[inline(always)]
    fn get(self, index: usize) -> &'a Values {
        match self {
            Self::Grids(grids) => &grids[index].bytes,
            Self::Values(values) => &values[index],
        }
    }
}

/// A place for each puzzle's first solution. That of a puzzle with none is left alone.
pub(super) enum Solved<'a> {
    /// It is set to [`Verdict::Unique`].
    Verdicts(&'a mut [Verdict]),
    Values(&'a mut [Values]),
}

/// Puzzles whose solutions are to be counted.
pub(super) struct Job<'a> {
    pub puzzles: Puzzles<'a>,
    /// Counting stops here. It is above zero.
    pub limit: u64,
    pub solved: Option<Solved<'a>>,
    /// Empty, or for each puzzle a candidate of some solution. The limit is then 2, which any solution without it proves.
    pub known: &'a [Candidate],
    /// Whether to take no short cut, and so find solutions in the single kernel's order. Both deduce the same.
    pub is_in_order: bool,
}

impl<'a> Job<'a> {
    pub fn new(puzzles: &'a [Grid], limit: u64) -> Self {
        Self { puzzles: Puzzles::Grids(puzzles), limit, solved: None, known: &[], is_in_order: false }
    }

    /// Each puzzle's count.
    pub fn run(self, level: Level) -> Vec<u64> {
        uncancelled(|cancel| self.try_run(level, cancel).ok())
    }

    /// The same, unless it is cancelled. It polls in each round of the search.
    pub fn try_run(self, level: Level, cancel: Cancel<'_>) -> Cancellable<Vec<u64>> {
        dispatch!(level, simd => {
            let (mut intake, mut search) = (Intake::new(simd, self.puzzles), Search::new(simd, self.is_in_order));
            let mut tally = Tally::new(simd, self);
            search.run(&mut intake, &mut tally, cancel)?;
            Ok(tally.finish())
        })
    }
}
