//! Techniques that count the digits of several cells: almost locked sets, Sue de Coq and aligned exclusion.

pub(crate) mod aligned;
pub(super) mod blossom;
pub(super) mod chain;
mod graph;
pub(super) mod sets;
pub(super) mod sue_de_coq;

use super::{Argument, Board, Flow, Sink, Step, Technique, wording::Wording};
use crate::board::CandidateSet;

pub(super) fn find(board: &Board, technique: Technique, sink: Sink<'_>) -> Flow {
    match technique {
        Technique::AlignedExclusion => aligned::find(board, sink),
        Technique::SueDeCoq => sue_de_coq::find(board, sink),
        Technique::DeathBlossom => blossom::find(board, sink),
        _ => chain::find(board, technique, sink),
    }
}

/// A pattern that waits its turn.
struct Found<P> {
    /// How many cells a reader has to take in.
    size: usize,
    effect: CandidateSet,
    pattern: P,
}

/// Emits those that remove something, the smallest first.
fn emit<P: Argument + Wording + 'static>(technique: Technique, mut found: Vec<Found<P>>, sink: Sink<'_>) -> Flow {
    found.retain(|found| !found.effect.is_empty());
    found.sort_by_key(|found| found.size);
    found.into_iter().try_for_each(|found| sink(Step::eliminating(technique, found.effect, found.pattern)))
}
