//! A position, laid out for the finders.

use crate::board::generic::CandidateSet;
use crate::board::{
    AnyCellSet, AnyGrid, Candidate, Candidates, Cell, Classic, Digit, DigitSet, Geometry, Grid, House, Layout, Nine,
    Position,
};
use crate::cancel::{Cancel, Cancellable};
use crate::solve::{Proper, Puzzle, Solver};

/// What is known about a puzzle's solutions, which decides what uniqueness techniques may assume.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Uniqueness {
    /// Nothing, so no uniqueness technique is used.
    Unknown,
    /// The candidates have one solution. A missing candidate may be part of the puzzle, and so proves nothing.
    OfCandidates,
    /// The givens alone have one solution. Avoidable rectangles, and rectangles that lack candidates, are sound too.
    OfGivens,
}

impl Uniqueness {
    /// What may be assumed of a puzzle that has one solution.
    pub(super) const fn of_proper(puzzle: Puzzle<'_>) -> Self {
        match puzzle {
            Puzzle::Givens(_) => Self::OfGivens,
            Puzzle::Marks(_) => Self::OfCandidates,
        }
    }
}

/// A grid, and its candidates both by cell and by digit. Candidates are only ever taken away.
///
/// `L` is the layout that stores it. A plain `Board` is the classic one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board<L: Layout = Nine> {
    geometry: L::Geometry,
    by_digit: CandidateSet<L>,
    empty: L::CellSet,
    by_cell: L::PerCell<DigitSet>,
    grid: L::Grid,
    uniqueness: Uniqueness,
}

impl Board {
    /// The position's digits and candidates.
    pub fn new(position: &Position, uniqueness: Uniqueness) -> Self {
        let mut board = Self::from_grid(position.grid(), uniqueness);
        if position.has_bans() {
            board.empty.iter().for_each(|cell| board.remove_all(cell.into(), position.bans(cell)));
        }
        board
    }

    /// The grid's digits, and every candidate that they allow.
    pub fn from_grid(grid: &Grid, uniqueness: Uniqueness) -> Self {
        Self::with_geometry(Classic, grid, uniqueness)
    }

    /// The start of a puzzle that has one solution, on which the uniqueness techniques are sound.
    pub fn of_proper(proper: &Proper) -> Self {
        let puzzle = Puzzle::from(proper);
        let uniqueness = Uniqueness::of_proper(puzzle);
        match puzzle {
            Puzzle::Givens(grid) => Self::from_grid(&grid.puzzle(), uniqueness),
            Puzzle::Marks(_) => Self::new(&puzzle.position(), uniqueness),
        }
    }

    /// The same digits and candidates as a [`Position`].
    pub fn position(&self) -> Position {
        Position::with_candidates(self.grid, &Candidates::from_fn(|cell| self.digits(cell)))
    }

    /// Guards the searches that would never end on a board with several solutions. They learn nothing else of those.
    pub(crate) fn has_several_solutions(&self, cancel: Cancel<'_>) -> Cancellable<bool> {
        Ok(Solver::Fast.try_count((&self.position().all_candidates()).into(), 2, cancel)? == 2)
    }
}

impl<L: Layout> Board<L> {
    /// [`Board::from_grid`] for any geometry.
    #[inline]
    pub(crate) fn with_geometry(geometry: L::Geometry, grid: &L::Grid, uniqueness: Uniqueness) -> Self {
        let (mut seen, mut empty) = (CandidateSet::<L>::EMPTY, geometry.cells());
        let mut used = [DigitSet::EMPTY; House::COUNT];
        for digit in geometry.each_digit() {
            let cells = grid.cells_with(digit);
            empty -= cells;
            for cell in cells {
                seen[digit] |= geometry.peers(cell);
                geometry.houses_of(cell).for_each(|house| used[house.index()].insert(digit));
            }
        }
        let mut by_cell = L::per_cell(DigitSet::EMPTY);
        for cell in empty {
            by_cell[cell.index()] =
                geometry.digits() - geometry.houses_of(cell).map(|house| used[house.index()]).collect::<DigitSet>();
        }
        let by_digit =
            CandidateSet::<L>::from_fn(|digit| empty - seen[digit]) & CandidateSet::product(empty, geometry.digits());
        Self { geometry, by_digit, empty, by_cell, grid: *grid, uniqueness }
    }

    /// Which cells, digits and houses the board has.
    #[inline(always)]
    pub(crate) const fn geometry(&self) -> &L::Geometry {
        &self.geometry
    }

    /// The givens and entries.
    #[inline]
    pub const fn grid(&self) -> &L::Grid {
        &self.grid
    }

    /// What uniqueness techniques may assume.
    #[inline]
    pub const fn uniqueness(&self) -> Uniqueness {
        self.uniqueness
    }

    /// The cells that have no digit.
    #[inline]
    pub const fn empty(&self) -> L::CellSet {
        self.empty
    }

    /// Every candidate.
    #[inline]
    pub const fn candidates(&self) -> &CandidateSet<L> {
        &self.by_digit
    }

    /// A cell's candidates. A filled cell has none.
    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// The candidates of any of the cells.
    #[inline]
    pub fn digits_of(&self, cells: L::CellSet) -> DigitSet {
        cells.iter().map(|cell| self.digits(cell)).collect()
    }

    /// The cells that have the digit as a candidate.
    #[inline]
    pub fn cells(&self, digit: Digit) -> L::CellSet {
        self.by_digit[digit]
    }

    /// The cells that have any of the digits as a candidate.
    #[inline]
    pub fn cells_of(&self, digits: DigitSet) -> L::CellSet {
        digits.iter().map(|digit| self.cells(digit)).collect()
    }

    /// The cells of a house that have the digit as a candidate.
    #[inline]
    pub fn places(&self, digit: Digit, house: House) -> L::CellSet {
        self.cells(digit) & self.geometry.cells_of(house)
    }

    /// The cells with exactly one candidate, those with exactly two, and so on up to `N`.
    #[inline]
    pub fn cells_by_count<const N: usize>(&self) -> [L::CellSet; N] {
        let (mut at_least, mut more) = ([L::CellSet::EMPTY; N], L::CellSet::EMPTY);
        for cells in self.geometry.each_digit().map(|digit| self.cells(digit)) {
            more |= at_least[N - 1] & cells;
            (1..N).rev().for_each(|count| at_least[count] |= at_least[count - 1] & cells);
            at_least[0] |= cells;
        }
        std::array::from_fn(|count| at_least[count] - *at_least.get(count + 1).unwrap_or(&more))
    }

    /// The cells with exactly two candidates.
    #[inline]
    pub fn bivalue_cells(&self) -> L::CellSet {
        self.cells_by_count::<2>()[1]
    }

    /// Enters the digit, and removes the candidates that it excludes.
    #[inline]
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.place_in_each(cell.into(), digit);
    }

    /// As [`Board::place`], for several cells at once.
    #[inline]
    pub(super) fn place_in_each(&mut self, cells: L::CellSet, digit: Digit) {
        let mut seen = L::CellSet::EMPTY;
        for cell in cells {
            seen |= self.geometry.peers(cell);
            self.by_cell[cell.index()] = DigitSet::EMPTY;
            self.grid.set_entry(cell, digit);
        }
        self.by_digit -= CandidateSet::in_cells(cells);
        self.remove(seen, digit);
        self.empty -= cells;
    }

    /// Removes a digit from the candidates of some cells.
    #[inline]
    pub fn remove(&mut self, cells: impl Into<L::CellSet>, digit: Digit) {
        let cells = self.cells(digit) & cells.into();
        self.by_digit[digit] ^= cells;
        cells.iter().for_each(|cell| self.by_cell[cell.index()].remove(digit));
    }

    /// Removes some digits from the candidates of some cells.
    #[inline]
    pub fn remove_all(&mut self, cells: L::CellSet, digits: DigitSet) {
        digits.iter().for_each(|digit| self.remove(cells, digit));
    }

    /// Removes any set of candidates.
    #[inline]
    pub fn remove_set(&mut self, candidates: &CandidateSet<L>) {
        self.geometry.each_digit().for_each(|digit| self.remove(candidates[digit], digit));
    }
}
