//! Techniques that count the digits of several cells: almost locked sets, Sue de Coq and aligned exclusion.

pub(crate) mod aligned;
pub(super) mod blossom;
pub(super) mod chain;
mod found;
mod graph;
pub(super) mod sets;
pub(super) mod sue_de_coq;

use super::{Board, Flow, Sink, Technique};
use crate::board::Layout;

pub(super) fn find<L: Layout>(board: &Board<L>, technique: Technique, sink: Sink<'_, L>) -> Flow {
    match technique {
        Technique::AlignedExclusion => aligned::find(board, sink),
        Technique::SueDeCoq => sue_de_coq::find(board, sink),
        Technique::DeathBlossom => blossom::find(board, sink),
        _ => chain::find(board, technique, sink),
    }
}
