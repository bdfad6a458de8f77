use super::{Candidates, Cell, Digit, DigitSet, Grid, House};

/// A grid and its candidates. It is about 300 bytes and `Copy`.
///
/// An empty cell's candidates are the digits that no peer holds, less its bans. Bans are kept apart, so they
/// survive placing and erasing.
///
/// ```
/// use ninefold::{Cell, Digit, Grid, Position};
///
/// let [a, b] = ["r1c1", "r1c2"].map(|name| name.parse::<Cell>().unwrap());
/// let [one, two] = [1, 2].map(|value| Digit::new(value).unwrap());
///
/// let mut position = Position::new(Grid::EMPTY);
/// position.ban(b, two);
/// position.place(a, one)?;
/// assert_eq!(position.candidates(b).to_string(), "3456789");
/// position.erase(a)?;
/// assert_eq!(position.candidates(b).to_string(), "13456789");
/// position.reset_candidates();
/// assert_eq!(position.candidates(b).len(), 9);
/// # Ok::<(), ninefold::board::GivenCell>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    grid: Grid,
    bans: Candidates,
    /// Always `grid.digits_in(house)`.
    used: [DigitSet; House::COUNT],
}

/// A move would have changed a given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} holds a given, which can't be changed")]
pub struct GivenCell(pub Cell);

impl Position {
    /// The grid with nothing banned.
    pub fn new(grid: Grid) -> Self {
        // Every record that is converted or printed comes here, so the loops have a fixed length and no branch.
        let digits = grid.to_values().map(|value| (1_u16 << (value % 16)) >> 1);
        let mut used = [0; House::COUNT];
        for (row, digits) in digits.as_chunks::<9>().0.iter().enumerate() {
            for (column, digit) in digits.iter().enumerate() {
                used[row] |= digit;
                used[9 + column] |= digit;
                used[18 + row / 3 * 3 + column / 3] |= digit;
            }
        }
        Self { grid, bans: Candidates::NONE, used: used.map(DigitSet::from_bits) }
    }

    /// The grid, with a ban on each digit that an empty cell could take but `marks` does not list.
    pub fn with_candidates(grid: Grid, marks: &Candidates) -> Self {
        let unmarked = Self::new(grid);
        Self { bans: Candidates::from_fn(|cell| unmarked.candidates(cell) - marks[cell]), ..unmarked }
    }

    /// The givens and entries.
    #[inline]
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The digits that the cell may still take. A filled cell has none.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        if self.grid.get(cell).is_some() {
            return DigitSet::EMPTY;
        }
        cell.houses().iter().fold(!self.bans[cell], |digits, house| digits - self.used[house.index()])
    }

    /// Every cell's candidates, as a pencil-mark grid shows them: a filled cell lists its own digit.
    pub fn all_candidates(&self) -> Candidates {
        Candidates::from_fn(|cell| self.grid.get(cell).map_or_else(|| self.candidates(cell), DigitSet::of))
    }

    /// The digits banned from the cell.
    #[inline]
    pub fn bans(&self, cell: Cell) -> DigitSet {
        self.bans[cell]
    }

    /// Whether any digit is banned from any cell.
    pub fn has_bans(&self) -> bool {
        !Cell::all().map(|cell| self.bans[cell]).collect::<DigitSet>().is_empty()
    }

    /// Enters a digit, in place of any earlier entry. It need not be a candidate: players make mistakes.
    #[inline]
    pub fn place(&mut self, cell: Cell, digit: Digit) -> Result<(), GivenCell> {
        self.erase(cell)?;
        self.grid.set_entry(cell, digit);
        for house in cell.houses() {
            self.used[house.index()].insert(digit);
        }
        Ok(())
    }

    /// Empties the cell, and gives its digit back to the peers that nothing else keeps it from.
    #[inline]
    pub fn erase(&mut self, cell: Cell) -> Result<(), GivenCell> {
        if self.grid.is_given(cell) {
            return Err(GivenCell(cell));
        }
        if self.grid.get(cell).is_some() {
            self.grid.clear(cell);
            // Recounted, since a clashing twin of the digit may remain.
            for house in cell.houses() {
                self.used[house.index()] = self.grid.digits_in(house);
            }
        }
        Ok(())
    }

    /// Strikes out a digit, or a set of them, until it is unbanned or the candidates are reset.
    #[inline]
    pub fn ban(&mut self, cell: Cell, digits: impl Into<DigitSet>) {
        self.bans[cell] |= digits;
    }

    /// Lifts a ban. The digit is a candidate again unless a peer holds it.
    #[inline]
    pub fn unban(&mut self, cell: Cell, digits: impl Into<DigitSet>) {
        self.bans[cell] -= digits;
    }

    /// Lifts every ban.
    pub fn reset_candidates(&mut self) {
        self.bans = Candidates::NONE;
    }
}

impl From<Grid> for Position {
    fn from(grid: Grid) -> Self {
        Self::new(grid)
    }
}
