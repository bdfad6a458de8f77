use std::{fmt, str::FromStr};

use super::{Classic, Geometry, House, HouseKind, HouseSet, set::bitset};

/// One of the 81 cells. Indices count from 0, row by row; names count from 1, `r1c1` to `r9c9`.
///
/// ```
/// use ninefold::Cell;
///
/// let cell: Cell = "r5c7".parse()?;
/// assert_eq!(Some(cell), Cell::new(4, 6));
/// assert_eq!(cell.houses().map(|house| house.to_string()), ["row 5", "column 7", "box 6"]);
/// assert_eq!(cell.peers().len(), 20);
/// # Ok::<(), ninefold::board::ParseCellError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static HOUSES: [[House; 3]; Cell::COUNT] = {
    let mut houses = [[House::at(0); 3]; Cell::COUNT];
    let mut i = 0;
    while i < House::COUNT * 9 {
        let house = House::at(i / 9);
        houses[house.cell(i % 9).index()][house.kind() as usize] = house;
        i += 1;
    }
    houses
};

static PEERS: [CellSet; Cell::COUNT] = {
    let mut peers = [CellSet::EMPTY; Cell::COUNT];
    let mut i = 0;
    while i < Cell::COUNT {
        let [row, column, block] = HOUSES[i];
        peers[i] = CellSet::from_bits(row.cells().bits() | column.cells().bits() | block.cells().bits());
        peers[i].remove(Cell::at(i));
        i += 1;
    }
    peers
};

impl Cell {
    /// How many cells there are.
    pub const COUNT: usize = 81;

    /// The cell at this row and column, both from 0 to 8.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Some(Self::at(row * 9 + column)) } else { None }
    }

    /// The cell of this index, from 0 to 80.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self::at(index)) } else { None }
    }

    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// All 81, row by row.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..Self::COUNT).map(Self::at)
    }

    /// From 0 to 80, row by row.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell's row.
    #[inline]
    pub const fn row(self) -> House {
        self.house(HouseKind::Row)
    }

    /// The cell's column.
    #[inline]
    pub const fn column(self) -> House {
        self.house(HouseKind::Column)
    }

    /// The cell's box (`box` is a keyword).
    #[doc(alias = "box")]
    #[inline]
    pub const fn block(self) -> House {
        self.house(HouseKind::Box)
    }

    /// The cell's house of this kind.
    #[inline]
    pub const fn house(self, kind: HouseKind) -> House {
        HOUSES[self.index()][kind as usize]
    }

    /// The cell's row, column and box, in that order.
    #[inline]
    pub const fn houses(self) -> [House; 3] {
        HOUSES[self.index()]
    }

    /// The 20 other cells that share a house with this one.
    #[inline]
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// Whether `other` is a peer. A cell does not see itself.
    #[inline]
    pub const fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }
}

impl Cell {
    /// `r1c1` to `r9c9`.
    #[inline]
    pub(crate) fn name(self) -> &'static str {
        // Explanations are mostly names of cells, so these are not put together each time.
        const NAMES: &str = {
            const BYTES: [[u8; 4]; Cell::COUNT] = {
                let (mut names, mut i) = ([[0; 4]; Cell::COUNT], 0);
                while i < Cell::COUNT {
                    names[i] = [b'r', b'1' + i as u8 / 9, b'c', b'1' + i as u8 % 9];
                    i += 1;
                }
                names
            };
            let Ok(names) = str::from_utf8(BYTES.as_flattened()) else { unreachable!() };
            names
        };
        &NAMES[4 * self.index()..][..4]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a cell's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a cell from r1c1 to r9c9")]
pub struct ParseCellError;

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(name: &str) -> Result<Self, ParseCellError> {
        match *name.as_bytes() {
            [b'r' | b'R', row @ b'1'..=b'9', b'c' | b'C', column @ b'1'..=b'9'] => {
                Ok(Self((row - b'1') * 9 + (column - b'1')))
            }
            _ => Err(ParseCellError),
        }
    }
}

bitset! {
    /// A set of cells. `|`, `&`, `^` and `-` take a set or a single cell on the right.
    CellSet, Cells, Cell, u128
}

impl CellSet {
    /// The houses that contain every one of these cells.
    ///
    /// ```
    /// use ninefold::{Cell, CellSet};
    ///
    /// let pair: CellSet = ["r1c1", "r1c3"].iter().flat_map(|name| name.parse::<Cell>()).collect();
    /// assert_eq!(format!("{:?}", pair.common_houses()), "{row 1, box 1}");
    /// assert_eq!(pair.common_peers().len(), 13);
    /// ```
    #[inline]
    pub fn common_houses(self) -> HouseSet {
        Classic.common_houses(self)
    }

    /// The cells that see every one of these cells.
    #[inline]
    pub fn common_peers(self) -> Self {
        Classic.common_peers(self)
    }
}
