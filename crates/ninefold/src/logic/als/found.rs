//! Puts patterns in order of size, for the searches that meet them in another order.

use crate::board::Layout;
use crate::board::generic::CandidateSet;
use crate::logic::{Argument, Flow, Sink, Step, Technique, Wording};

/// A pattern that has been found, and waits to be sorted among the others.
pub(super) struct Found<L: Layout, P> {
    /// How many cells a reader has to take in.
    pub(super) size: usize,
    pub(super) effect: CandidateSet<L>,
    pub(super) pattern: P,
}

/// Emits those that remove something, the smallest first.
pub(super) fn emit<L: Layout, P: Argument<L> + Wording<L> + 'static>(
    technique: Technique,
    mut found: Vec<Found<L, P>>,
    sink: Sink<'_, L>,
) -> Flow {
    found.retain(|found| !found.effect.is_empty());
    found.sort_by_key(|found| found.size);
    found.into_iter().try_for_each(|found| sink(Step::eliminating(technique, found.effect, found.pattern)))
}
