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

use crate::board::Grid;
use intake::Intake;
use search::Search;
pub(super) use tally::Solved;
use tally::Tally;

/// Counts each puzzle's solutions up to `limit`, which is above zero.
pub(super) fn count(level: Level, puzzles: &[Grid], limit: u64, solved: Option<Solved<'_>>) -> Vec<u64> {
    count_while(level, puzzles, limit, solved, &|| true).expect("it is always wanted")
}

/// The same, unless `is_wanted` says no. It is asked in each round, once all puzzles have been taken in.
pub(super) fn count_while(
    level: Level,
    puzzles: &[Grid],
    limit: u64,
    solved: Option<Solved<'_>>,
    is_wanted: &dyn Fn() -> bool,
) -> Option<Vec<u64>> {
    dispatch!(level, simd => {
        let mut tally = Tally::new(simd, puzzles, limit, solved);
        Search::new(simd).run(&mut Intake::new(simd, puzzles), &mut tally, is_wanted)?;
        Some(tally.finish())
    })
}
