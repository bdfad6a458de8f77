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
#[expect(clippy::needless_range_loop, reason = "its indices are coordinates in arrays of several dimensions")]
mod cells;
mod intake;
mod search;
mod sweep;
mod tally;

use fearless_simd::{Level, dispatch};

use crate::board::{Candidate, Grid};
use crate::solve::Verdict;
use intake::Intake;
use search::Search;
use tally::Tally;

/// Puzzles whose solutions are to be counted.
pub(super) struct Job<'a> {
    pub puzzles: &'a [Grid],
    /// Counting stops here. It is above zero.
    pub limit: u64,
    /// One for each puzzle. That of a puzzle with any solution is set to [`Verdict::Unique`] with the first found.
    pub solved: Option<&'a mut [Verdict]>,
    /// Empty, or for each puzzle a candidate of some solution. The limit is then 2, which any solution without it proves.
    pub known: &'a [Candidate],
    /// Whether to take no short cut, and so find solutions in the single kernel's order. Both deduce the same.
    pub is_in_order: bool,
}

impl<'a> Job<'a> {
    pub fn new(puzzles: &'a [Grid], limit: u64) -> Self {
        Self { puzzles, limit, solved: None, known: &[], is_in_order: false }
    }

    /// Each puzzle's count.
    pub fn run(self, level: Level) -> Vec<u64> {
        self.run_while(level, &|| true).expect("it is always wanted")
    }

    /// The same, unless `is_wanted` says no. It is asked in each round, once all puzzles have been taken in.
    pub fn run_while(self, level: Level, is_wanted: &dyn Fn() -> bool) -> Option<Vec<u64>> {
        dispatch!(level, simd => {
            let (mut intake, mut search) = (Intake::new(simd, self.puzzles), Search::new(simd, self.is_in_order));
            let mut tally = Tally::new(simd, self);
            search.run(&mut intake, &mut tally, is_wanted)?;
            Some(tally.finish())
        })
    }
}
