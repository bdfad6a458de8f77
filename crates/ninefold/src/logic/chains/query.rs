//! What a technique asks of the search for chains.

use std::ops::RangeInclusive;

use super::graph::WeakLinks;
use super::links::StrongLink;
use crate::board::Layout;
use crate::logic::Technique;

/// No chain has more strong links than this.
pub(super) const MAX_LINKS: usize = 16;

/// Whether a chain has the shape that a technique asks for.
pub(super) type ShapeTest<L> = fn(&<L as Layout>::Geometry, &[StrongLink<L>]) -> bool;

/// The chains that a technique wants.
pub(super) struct Query<L: Layout> {
    pub(super) technique: Technique,
    /// How many strong links they may have.
    pub(super) lengths: RangeInclusive<usize>,
    pub(super) has_shape: ShapeTest<L>,
}

impl<L: Layout> Query<L> {
    pub(super) fn new(technique: Technique, lengths: RangeInclusive<usize>, has_shape: ShapeTest<L>) -> Self {
        Self { technique, lengths, has_shape }
    }

    pub(super) fn weak_links(&self) -> WeakLinks {
        match self.technique {
            Technique::Aic | Technique::GroupedAic => WeakLinks::InHousesAndCells,
            _ => WeakLinks::InHouses,
        }
    }
}
