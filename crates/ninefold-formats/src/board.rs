//! What a record says about the cells, whatever its layout.

use ninefold::{Candidates, Cell, Grid, Position, Puzzle};

/// A record's givens, entries and candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) grid: Grid,
    pub(crate) marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Marks {
    None,
    /// A full candidate grid beside the givens. It states the position's bans.
    Notes(Box<Candidates>),
    /// The format has candidates only, so they are the puzzle.
    Puzzle(Box<Candidates>),
}

impl Board {
    /// A puzzle that is its candidates.
    pub(crate) fn from_marks(marks: Candidates) -> Self {
        Self { grid: Puzzle::Marks(&marks).givens(), marks: Marks::Puzzle(marks.into()) }
    }

    /// A grid and a player's notes. Those state bans only if every empty cell has some.
    pub(crate) fn with_notes(grid: Grid, notes: Candidates) -> Self {
        let is_full = Cell::all().all(|cell| grid.get(cell).is_some() || !notes[cell].is_empty());
        if is_full { Self::with_candidates(grid, notes) } else { grid.into() }
    }

    /// A grid and the candidates of all its empty cells, even those that have none left.
    pub(crate) fn with_candidates(grid: Grid, candidates: Candidates) -> Self {
        Self { grid, marks: Marks::Notes(candidates.into()) }
    }

    /// Whether there is nothing but givens.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        matches!(self.marks, Marks::None) && self.grid == self.grid.puzzle()
    }

    pub(crate) fn position(&self) -> Position {
        match &self.marks {
            Marks::None => Position::new(self.grid),
            Marks::Notes(marks) | Marks::Puzzle(marks) => Position::with_candidates(self.grid, marks),
        }
    }
}

impl From<Grid> for Board {
    #[inline]
    fn from(grid: Grid) -> Self {
        Self { grid, marks: Marks::None }
    }
}

/// The givens, with the digits of `filled` as entries in all other cells.
pub(crate) fn with_entries(mut givens: Grid, filled: &Grid) -> Grid {
    for (cell, digit) in filled.digits() {
        if !givens.is_given(cell) {
            givens.set_entry(cell, digit);
        }
    }
    givens
}
