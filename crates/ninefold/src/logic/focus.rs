//! What to show on the board beside a nudge.

use serde::Serialize;

use crate::board::{Cell, HouseSet};

/// What a nudge speaks of. It gives away no more than the nudge's words do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Focus {
    /// The houses that the nudge names.
    pub houses: HouseSet,
    /// The cells that it names, row by row.
    pub cells: Vec<Cell>,
    /// Whether the player must see the candidates to follow it.
    pub needs_candidates: bool,
}

impl Focus {
    /// For a nudge that names no place.
    pub(super) const WHOLE_BOARD: Self = Self { houses: HouseSet::EMPTY, cells: Vec::new(), needs_candidates: true };

    pub(super) fn on_houses(houses: impl Into<HouseSet>) -> Self {
        Self { houses: houses.into(), ..Self::WHOLE_BOARD }
    }

    pub(super) fn on_cells(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: cells.into_iter().collect(), ..Self::WHOLE_BOARD }
    }
}
