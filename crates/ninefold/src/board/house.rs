use std::fmt;

use super::{Cell, CellSet, set::bitset};

/// The three kinds of house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// Counted from the top.
    Row,
    /// Counted from the left.
    Column,
    /// Counted row by row from the top left.
    Box,
}

impl HouseKind {
    /// Row, column and box.
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    /// The order in which people see patterns most easily, and in which Sudoku Explainer looks for them.
    pub(crate) const BOX_FIRST: [Self; 3] = [Self::Box, Self::Row, Self::Column];

    /// Columns for rows, and rows for columns. Boxes stay boxes.
    #[inline(always)]
    pub(crate) const fn transposed(self) -> Self {
        match self {
            Self::Row => Self::Column,
            Self::Column => Self::Row,
            Self::Box => Self::Box,
        }
    }

    /// The nine houses of this kind.
    #[inline]
    pub const fn houses(self) -> HouseSet {
        self.houses_at(0x1ff)
    }

    /// The houses of this kind whose offsets are the set bits.
    #[inline]
    pub(crate) const fn houses_at(self, offsets: u16) -> HouseSet {
        HouseSet::from_bits((offsets as u32) << (9 * self as usize))
    }

    /// The house of this kind at an offset from 0 to 8.
    #[inline]
    pub(crate) const fn house(self, offset: usize) -> House {
        House::at(9 * self as usize + offset)
    }
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["row", "column", "box"][*self as usize])
    }
}

/// A row, column or box.
///
/// ```
/// use ninefold::{House, HouseKind};
///
/// let centre = House::new(HouseKind::Box, 4).unwrap();
/// assert_eq!(centre.to_string(), "box 5");
/// assert_eq!(centre.cells().first().unwrap().to_string(), "r4c4");
/// assert_eq!(House::all().count(), 27);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

static CELLS: [CellSet; House::COUNT] = {
    let mut cells = [CellSet::EMPTY; House::COUNT];
    let mut i = 0;
    while i < House::COUNT * 9 {
        cells[i / 9].insert(House::at(i / 9).cell(i % 9));
        i += 1;
    }
    cells
};

impl House {
    /// How many houses there are.
    pub const COUNT: usize = 27;

    /// The house of this kind at this offset, from 0 to 8.
    #[inline]
    pub const fn new(kind: HouseKind, offset: usize) -> Option<Self> {
        if offset < 9 { Some(kind.house(offset)) } else { None }
    }

    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// All 27: the rows, the columns, then the boxes.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..Self::COUNT).map(Self::at)
    }

    /// From 0 to 26, in the order of [`House::all`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Row, column or box.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        HouseKind::ALL[self.index() / 9]
    }

    /// Its place among the houses of its kind, from 0 to 8.
    #[inline]
    pub const fn offset(self) -> usize {
        self.index() % 9
    }

    /// Its number as players count, from 1 to 9.
    #[inline]
    pub const fn number(self) -> usize {
        self.offset() + 1
    }

    /// Its nine cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    /// `row 1` to `box 9`.
    #[inline]
    pub(crate) fn name(self) -> &'static str {
        macro_rules! numbered {
            ($kind:literal) => { numbered!($kind, 1 2 3 4 5 6 7 8 9) };
            ($kind:literal, $($number:literal)+) => { [$(concat!($kind, " ", $number)),+] };
        }
        static NAMES: [[&str; 9]; 3] = [numbered!("row"), numbered!("column"), numbered!("box")];
        NAMES.as_flattened()[self.index()]
    }

    /// Its cell at `place`, from 0 to 8 in reading order. All other geometry derives from this.
    #[inline]
    pub(crate) const fn cell(self, place: usize) -> Cell {
        let offset = self.offset();
        Cell::at(match self.kind() {
            HouseKind::Row => offset * 9 + place,
            HouseKind::Column => place * 9 + offset,
            HouseKind::Box => (offset / 3 * 3 + place / 3) * 9 + offset % 3 * 3 + place % 3,
        })
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bitset! {
    /// A set of houses. `|`, `&`, `^` and `-` take a set or a single house on the right.
    HouseSet, Houses, House, u32
}

impl HouseSet {
    /// The cells of all these houses.
    #[inline]
    pub fn cells(self) -> CellSet {
        (0..9)
            .fold(CellSet::EMPTY, |cells, three| cells | CELLS_OF_THREE[three][self.bits() as usize >> (3 * three) & 7])
    }
}

/// For each three houses in a row, the cells of each subset. Nine look-ups beat a loop of unknown length.
static CELLS_OF_THREE: [[CellSet; 8]; 9] = {
    let (mut table, mut index) = ([[CellSet::EMPTY; 8]; 9], 0);
    while index < 72 {
        let (three, subset) = (index / 8, index % 8_usize);
        if subset != 0 {
            let first = CELLS[3 * three + subset.trailing_zeros() as usize];
            table[three][subset] = CellSet::from_bits(table[three][subset & (subset - 1)].bits() | first.bits());
        }
        index += 1;
    }
    table
};
