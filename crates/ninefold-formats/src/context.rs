//! What a reader must remember in order to give a solution to the puzzle above it.

use ninefold::Grid;

/// The record that a full grid would be the solution of.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Previous {
    /// There is none, or it has its solution.
    #[default]
    Settled,
    Unanswered(Grid),
    Bad,
}

/// What a reader remembers from one batch to the next, for the sake of solutions.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Context {
    /// What came before the record at index `from`. It holds until the batch has that record.
    pub(crate) previous: Previous,
    pub(crate) from: usize,
    /// How many records the batches before this one had.
    pub(crate) earlier: usize,
    /// Whether some puzzle has had its solution under it.
    pub(crate) has_solutions: bool,
    /// A full grid under a bad first record. Only the next record shows whether it is that one's solution.
    pub(crate) doubtful: Option<Grid>,
}

impl Context {
    /// Whether the next record will decide what becomes of the doubtful grid.
    #[inline]
    pub(crate) fn is_in_doubt(&self) -> bool {
        self.doubtful.is_some()
    }
}
