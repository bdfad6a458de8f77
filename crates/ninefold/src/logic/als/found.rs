//! Puts patterns in order of size, for the searches that meet them in another order.

use crate::board::CandidateSet;
use crate::logic::{Argument, Flow, Sink, Step, Technique, Wording};

/// A pattern that has been found, and waits to be sorted among the others.
pub(super) struct Found<P> {
    /// How many cells a reader has to take in.
    pub(super) size: usize,
    pub(super) effect: CandidateSet,
    pub(super) pattern: P,
}

/// Emits those that remove something, the smallest first.
pub(super) fn emit<P: Argument + Wording + 'static>(
    technique: Technique,
    mut found: Vec<Found<P>>,
    sink: Sink<'_>,
) -> Flow {
    found.retain(|found| !found.effect.is_empty());
    found.sort_by_key(|found| found.size);
    found.into_iter().try_for_each(|found| sink(Step::eliminating(technique, found.effect, found.pattern)))
}
