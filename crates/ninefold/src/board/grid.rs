use std::{fmt, str::FromStr};

use super::{Cell, CellSet, Digit, DigitSet, House};

/// 81 cells, each empty, a given or an entry.
///
/// A grid may break the rules, since a mistyped puzzle must be held to be explained: see [`Grid::clashes`].
/// `{}` prints one line, and `{:#}` a picture with box borders.
///
/// ```
/// use ninefold::{Cell, Digit, Grid};
///
/// let mut rows = [[0; 9]; 9];
/// rows[0] = [5, 3, 0, 0, 7, 0, 0, 0, 0];
/// let mut grid = Grid::from_rows(&rows)?;
///
/// let cell = Cell::new(0, 2).unwrap();
/// grid.set_entry(cell, Digit::new(4).unwrap());
/// assert!(!grid.is_given(cell));
/// assert_eq!(grid.digits_in(cell.row()).to_string(), "3457");
/// assert!(grid.to_string().starts_with("534.7...."));
/// assert!(grid.puzzle().to_string().starts_with("53..7...."));
/// # Ok::<(), ninefold::GridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    /// 0 for an empty cell, 1 to 9 for a given, and the same plus [`Grid::ENTRY`] for an entry.
    pub(crate) bytes: [u8; Cell::COUNT],
}

/// Why some text or numbers are not a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    /// A line has this many cells.
    #[error("expected 81 cells, found {0}")]
    Length(usize),
    /// A line holds something that is neither a digit nor a blank.
    #[error("expected 1 to 9, or . or 0 for a blank, found {found:?}")]
    Symbol {
        /// How many characters come before it.
        offset: usize,
        /// The character.
        found: char,
    },
    /// Nested arrays have this many rows.
    #[error("expected 9 rows, found {0}")]
    Rows(usize),
    /// A row of nested arrays has the wrong length.
    #[error("expected 9 cells in {row}, found {found}")]
    RowLength {
        /// The row.
        row: House,
        /// Its length.
        found: usize,
    },
    /// A number is above 9.
    #[error("expected 0 to 9 in {cell}, found {found}")]
    Value {
        /// Where it stands.
        cell: Cell,
        /// The number.
        found: u8,
    },
}

impl Grid {
    /// The grid with no digit.
    pub const EMPTY: Self = Self { bytes: [0; Cell::COUNT] };

    pub(crate) const ENTRY: u8 = 0x10;

    /// Reads 81 givens, with `.` or `0` for a blank. [`str::parse`] does the same and says what is wrong.
    #[inline]
    pub fn from_line(line: &[u8; Cell::COUNT]) -> Option<Self> {
        // No early exit, so that the loop is vectorised.
        let (mut grid, mut highest) = (Self::EMPTY, 0);
        for (byte, &symbol) in grid.bytes.iter_mut().zip(line) {
            *byte = if symbol == b'.' { 0 } else { symbol.wrapping_sub(b'0') };
            highest = highest.max(*byte);
        }
        (highest <= 9).then_some(grid)
    }

    /// Reads 81 givens from 1 to 9, with 0 for a blank.
    #[inline]
    pub fn from_values(values: &[u8; Cell::COUNT]) -> Option<Self> {
        (values.iter().fold(0, |highest, &value| value.max(highest)) <= 9).then_some(Self { bytes: *values })
    }

    /// Reads nine rows of nine givens, with 0 for a blank.
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Result<Self, GridError> {
        if rows.len() != 9 {
            return Err(GridError::Rows(rows.len()));
        }
        let mut grid = Self::EMPTY;
        for (values, row) in rows.iter().map(AsRef::as_ref).zip(House::all()) {
            if values.len() != 9 {
                return Err(GridError::RowLength { row, found: values.len() });
            }
            for (&found, cell) in values.iter().zip(row.cells()) {
                if found > 9 {
                    return Err(GridError::Value { cell, found });
                }
                grid.bytes[cell.index()] = found;
            }
        }
        Ok(grid)
    }

    /// Givens and entries as 81 ASCII characters, with `.` for a blank.
    #[inline]
    pub fn to_line(&self) -> [u8; Cell::COUNT] {
        let mut line = [0; Cell::COUNT];
        for (symbol, &byte) in line.iter_mut().zip(&self.bytes) {
            // `b'0'` has the bit of `ENTRY` set already.
            *symbol = if byte == 0 { b'.' } else { byte | b'0' };
        }
        line
    }

    /// Givens and entries as 81 numbers, with 0 for a blank.
    #[inline]
    pub fn to_values(&self) -> [u8; Cell::COUNT] {
        self.to_givens().bytes
    }

    /// Givens and entries as nine rows, with 0 for a blank.
    pub fn to_rows(&self) -> [[u8; 9]; 9] {
        std::array::from_fn(|row| std::array::from_fn(|column| self.bytes[row * 9 + column] & !Self::ENTRY))
    }

    /// The cell's digit, be it a given or an entry.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.bytes[cell.index()] & !Self::ENTRY)
    }

    /// The cell's digit, if it is a given.
    #[inline]
    pub const fn given(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.bytes[cell.index()])
    }

    /// Whether the cell holds a given.
    #[inline]
    pub const fn is_given(&self, cell: Cell) -> bool {
        self.given(cell).is_some()
    }

    /// Writes a given over whatever the cell holds.
    #[inline]
    pub const fn set_given(&mut self, cell: Cell, digit: Digit) {
        self.bytes[cell.index()] = digit.get();
    }

    /// Writes an entry over whatever the cell holds.
    #[inline]
    pub const fn set_entry(&mut self, cell: Cell, digit: Digit) {
        self.bytes[cell.index()] = digit.get() | Self::ENTRY;
    }

    /// Empties the cell.
    #[inline]
    pub const fn clear(&mut self, cell: Cell) {
        self.bytes[cell.index()] = 0;
    }

    /// The filled cells and their digits, row by row.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        self.filled().iter().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The cells that hold the digit.
    #[inline]
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        !self.cells_unlike(digit.get(), !Self::ENTRY)
    }

    /// The cells whose bytes differ from `value` in the bits of `mask`, found eight at a time and without a branch.
    #[inline(always)]
    fn cells_unlike(&self, value: u8, mask: u8) -> CellSet {
        const ONES: u64 = u64::MAX / 0xff;
        let (eights, last) = self.bytes.as_chunks::<8>();
        let mut bits = u128::from((last[0] ^ value) & mask != 0);
        for eight in eights.iter().rev() {
            // Adding 31 carries into bit 5 of each byte that differs. The product gathers those bits.
            let differences = (u64::from_le_bytes(*eight) ^ (ONES * u64::from(value))) & (ONES * u64::from(mask));
            let differs = (differences + ONES * 31) >> 5 & ONES;
            bits = bits << 8 | u128::from(differs.wrapping_mul(0x0102_0408_1020_4080) >> 56);
        }
        CellSet::from_bits(bits)
    }

    /// The cells that hold a given.
    pub fn givens(&self) -> CellSet {
        self.filled() - self.entries()
    }

    /// The cells that hold an entry.
    pub fn entries(&self) -> CellSet {
        self.cells_unlike(0, Self::ENTRY)
    }

    /// The cells that hold a given or an entry.
    pub fn filled(&self) -> CellSet {
        self.cells_unlike(0, !Self::ENTRY)
    }

    /// The grid without its entries.
    #[inline]
    pub fn puzzle(&self) -> Self {
        Self { bytes: self.bytes.map(|byte| if byte & Self::ENTRY == 0 { byte } else { 0 }) }
    }

    /// The grid with its entries made givens.
    #[inline]
    pub fn to_givens(&self) -> Self {
        Self { bytes: std::array::from_fn(|index| self.bytes[index] & !Self::ENTRY) }
    }

    /// For a full grid of givens: the same digits, as entries wherever `puzzle` does not give them.
    #[inline]
    pub(crate) fn with_givens_of(mut self, puzzle: &Self) -> Self {
        for (byte, &given) in self.bytes.iter_mut().zip(&puzzle.bytes) {
            *byte |= if *byte == given { 0 } else { Self::ENTRY };
        }
        self
    }

    /// The digits used in a row, column or box.
    pub fn digits_in(&self, house: House) -> DigitSet {
        house.cells().iter().filter_map(|cell| self.get(cell)).collect()
    }

    /// The cells whose digit a peer holds too.
    pub fn clashes(&self) -> CellSet {
        let repeated = |&(cell, digit): &(Cell, Digit)| cell.peers().iter().any(|peer| self.get(peer) == Some(digit));
        self.digits().filter(repeated).map(|(cell, _)| cell).collect()
    }

    /// Whether every house holds every digit.
    pub fn is_solved(&self) -> bool {
        House::all().all(|house| self.digits_in(house) == DigitSet::ALL)
    }

    /// Whether this grid is solved and keeps every given of `puzzle`.
    pub fn solves(&self, puzzle: &Self) -> bool {
        self.is_solved() && puzzle.givens().iter().all(|cell| self.get(cell) == puzzle.get(cell))
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(line: &str) -> Result<Self, GridError> {
        line.as_bytes().try_into().ok().and_then(Self::from_line).ok_or_else(|| {
            match line.chars().enumerate().find(|(_, symbol)| !matches!(symbol, '0'..='9' | '.')) {
                Some((offset, found)) => GridError::Symbol { offset, found },
                None => GridError::Length(line.len()),
            }
        })
    }
}

impl fmt::Debug for Grid {
    /// One line, with `+` before each entry.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cell::all().try_for_each(|cell| match self.get(cell) {
            None => write!(f, "."),
            Some(digit) if self.is_given(cell) => write!(f, "{digit}"),
            Some(digit) => write!(f, "+{digit}"),
        })
    }
}
