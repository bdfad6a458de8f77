use std::ops::{Index, IndexMut};

use super::{Cell, CellSet, Digit, DigitSet};

/// The digits that each cell may hold, with no record of why. As a puzzle this is a Sukaku.
///
/// `{}` prints them in aligned columns, with `!` for a cell that has none.
///
/// ```
/// use ninefold::{Candidates, Cell, Digit};
///
/// let (cell, five) = (Cell::new(0, 0).unwrap(), Digit::new(5).unwrap());
/// let mut marks = Candidates::ALL;
/// marks[cell] -= five;
/// assert_eq!(marks[cell].to_string(), "12346789");
/// assert_eq!(marks.cells_with(five).len(), 80);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Candidates([DigitSet; Cell::COUNT]);

impl Candidates {
    /// Every digit in every cell.
    pub const ALL: Self = Self([DigitSet::ALL; Cell::COUNT]);
    /// No digit in any cell.
    pub const NONE: Self = Self([DigitSet::EMPTY; Cell::COUNT]);

    /// Asks `digits_of` for each cell's digits.
    #[inline]
    pub fn from_fn(mut digits_of: impl FnMut(Cell) -> DigitSet) -> Self {
        Self(std::array::from_fn(|index| digits_of(Cell::at(index))))
    }

    /// The cells that may hold `digit`.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        Cell::all().filter(|&cell| self[cell].contains(digit)).collect()
    }
}

impl Index<Cell> for Candidates {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Candidates {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}
