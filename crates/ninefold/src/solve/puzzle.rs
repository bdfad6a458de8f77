use crate::board::{Candidates, Cell, DigitSet, Grid, Position};

/// What a solver works on: a borrowed grid's givens, or any pencil marks. [`Sudoku`](crate::Sudoku) is the owned form.
///
/// ```
/// use ninefold::{Candidates, Cell, DigitSet, Solver, Verdict};
///
/// let mut marks = Candidates::ALL;
/// for cell in Cell::all().take(3) {
///     marks[cell] = DigitSet::from_bits(0b11);
/// }
/// assert_eq!(Solver::Fast.solve(&marks), Verdict::None);
/// ```
#[derive(Clone, Copy, Debug)]
pub enum Puzzle<'a> {
    /// The grid's entries are ignored.
    Givens(&'a Grid),
    /// Each cell is limited to its marks. A cell with one mark counts as a given.
    Marks(&'a Candidates),
}

impl Puzzle<'_> {
    /// The givens alone.
    #[inline]
    pub fn givens(self) -> Grid {
        let marks = match self {
            Self::Givens(grid) => return grid.puzzle(),
            Self::Marks(marks) => marks,
        };
        let mut givens = Grid::EMPTY;
        for (cell, digit) in Cell::all().filter_map(|cell| Some((cell, marks[cell].single()?))) {
            givens.set_given(cell, digit);
        }
        givens
    }

    /// The digits that the puzzle itself allows in each cell, whatever the cell's peers hold.
    pub fn marks(self) -> Candidates {
        match self {
            Self::Givens(grid) => Candidates::from_fn(|cell| grid.given(cell).map_or(DigitSet::ALL, DigitSet::of)),
            Self::Marks(marks) => *marks,
        }
    }

    /// The position before any move: the givens, with a ban on each digit that the marks leave out.
    pub fn position(self) -> Position {
        match self {
            Self::Givens(_) => Position::new(self.givens()),
            Self::Marks(marks) => Position::with_candidates(self.givens(), marks),
        }
    }
}

impl<'a> From<&'a Grid> for Puzzle<'a> {
    #[inline]
    fn from(grid: &'a Grid) -> Self {
        Self::Givens(grid)
    }
}

impl<'a> From<&'a Candidates> for Puzzle<'a> {
    #[inline]
    fn from(marks: &'a Candidates) -> Self {
        Self::Marks(marks)
    }
}
