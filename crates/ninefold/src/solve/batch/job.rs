//! What the batch kernel is given, and where it puts its answers.

use crate::board::{Candidate, Cell, Grid};
use crate::solve::verdict::Verdict;

/// A byte for each cell, in which 1 to 9 is a given and anything else a blank.
pub(in crate::solve) type Values = [u8; Cell::COUNT];

/// The puzzles, in either of two forms. The kernel reads both in place, since a copy would add a third to its time on
/// easy puzzles.
#[derive(Clone, Copy)]
pub(in crate::solve) enum Puzzles<'a> {
    Grids(&'a [Grid]),
    Values(&'a [Values]),
}

impl<'a> Puzzles<'a> {
    #[inline(always)]
    pub(super) fn len(self) -> usize {
        match self {
            Self::Grids(grids) => grids.len(),
            Self::Values(values) => values.len(),
        }
    }

    #[inline(always)]
    pub(super) fn get(self, index: usize) -> &'a Values {
        match self {
            Self::Grids(grids) => &grids[index].bytes,
            Self::Values(values) => &values[index],
        }
    }
}

/// A place for each puzzle's first solution. If a puzzle has none, its place is left as it was.
pub(in crate::solve) enum Solved<'a> {
    /// A solution is stored as [`Verdict::Unique`], even if the puzzle has others.
    Verdicts(&'a mut [Verdict]),
    Values(&'a mut [Values]),
}

/// Puzzles whose solutions are to be counted.
pub(in crate::solve) struct Job<'a> {
    pub puzzles: Puzzles<'a>,
    /// Counting stops here. It is above zero.
    pub limit: u64,
    pub solved: Option<Solved<'a>>,
    /// This is either empty, or has for each puzzle a candidate that is true in one of its solutions. The limit must
    /// then be 2. A solution without that candidate counts twice, since it proves that there is another.
    pub known: &'a [Candidate],
    /// Whether solutions must be found in the same order as the single kernel finds them. That rules out eager guesses
    /// and the sharing of work. The two kernels make the same deductions, so they then make the same guesses.
    pub is_in_order: bool,
}

impl<'a> Job<'a> {
    pub fn new(puzzles: &'a [Grid], limit: u64) -> Self {
        Self { puzzles: Puzzles::Grids(puzzles), limit, solved: None, known: &[], is_in_order: false }
    }
}
