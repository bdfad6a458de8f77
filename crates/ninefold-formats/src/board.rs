//! What a record says about the cells, whatever its layout.

use ninefold::{Candidates, Cell, Grid, Position, Puzzle};

/// A record's givens, entries and candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) grid: Grid,
    /// The candidates, where it is they and not the givens that are the puzzle.
    pub(crate) marks: Option<Box<Candidates>>,
    /// A player's candidates for every empty cell. What they leave out is banned.
    pub(crate) notes: Option<Box<Candidates>>,
}

impl Board {
    /// A puzzle that is its candidates.
    pub(crate) fn from_marks(marks: Candidates) -> Self {
        Self { grid: Puzzle::Marks(&marks).givens(), marks: Some(marks.into()), notes: None }
    }

    /// A grid and a player's notes. Those state bans only if every empty cell has some.
    pub(crate) fn with_notes(grid: Grid, notes: Candidates) -> Self {
        let is_full = Cell::all().all(|cell| grid.get(cell).is_some() || !notes[cell].is_empty());
        if is_full { Self::with_candidates(grid, notes) } else { grid.into() }
    }

    /// A grid and the candidates of all its empty cells, even those that have none left.
    pub(crate) fn with_candidates(grid: Grid, candidates: Candidates) -> Self {
        Self { grid, marks: None, notes: Some(candidates.into()) }
    }

    /// Whether there is nothing but givens.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.marks.is_none() && self.notes.is_none() && self.grid == self.grid.puzzle()
    }

    /// Whether every cell has a given, as in a solution.
    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        is_filled(&self.grid) && self.is_plain()
    }

    pub(crate) fn puzzle(&self) -> Puzzle<'_> {
        self.marks.as_deref().map_or(Puzzle::Givens(&self.grid), Puzzle::Marks)
    }

    pub(crate) fn position(&self) -> Position {
        let mut position =
            self.notes.as_ref().map_or(Position::new(self.grid), |notes| Position::with_candidates(self.grid, notes));
        if let Some(marks) = &self.marks {
            // These bans are taken from the bare givens, so that erasing an entry can't bring a candidate back.
            let start = Position::with_candidates(self.grid.puzzle(), marks);
            Cell::all().for_each(|cell| position.ban(cell, start.bans(cell)));
        }
        position
    }
}

impl From<Grid> for Board {
    #[inline]
    fn from(grid: Grid) -> Self {
        Self { grid, marks: None, notes: None }
    }
}

/// Whether no cell is empty. Nearly every puzzle has an empty one among its first 16, which one instruction compares.
#[inline]
pub(crate) fn is_filled(grid: &Grid) -> bool {
    let values = grid.to_values();
    let has_no_zero = |values: &[u8]| values.iter().fold(true, |all, &value| all & (value != 0));
    has_no_zero(&values[..16]) && has_no_zero(&values[16..])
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

/// The givens for which `filled` has another digit.
pub(crate) fn changed_givens<'a>(givens: &'a Grid, filled: &'a Grid) -> impl Iterator<Item = Cell> + 'a {
    (givens.givens() & filled.filled()).iter().filter(|&cell| filled.get(cell) != givens.get(cell))
}
