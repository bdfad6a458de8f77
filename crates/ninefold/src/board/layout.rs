//! How much room a board takes.
//!
//! [`Cell`], [`Digit`], [`House`](super::House) and the sets of digits and of houses are plain numbers on every board.
//! Only the sets of cells, and the tables with an entry for each cell or digit, have a width that depends on the
//! board's size. A [`Layout`] names those types, so code that is written over `L: Layout` serves every size.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Index, IndexMut, Sub, SubAssign};

use super::{Candidate, Cell, Digit, Geometry};

/// The types that store a board, and the [`Geometry`] that goes with them.
///
/// A layout is an empty type. It is the only type parameter of boards, steps and finders.
pub trait Layout: Value + Default {
    /// The rules of the boards that are stored this way.
    type Geometry: Geometry<Self>;
    /// A set of cells.
    type CellSet: AnyCellSet;
    /// The givens and entries.
    type Grid: AnyGrid<Self>;
    /// An array that [`Cell::index`] indexes.
    type PerCell<T: Value>: Array<T>;
    /// An array that [`Digit::index`] indexes. A house has as many cells as digits, so their places index it too.
    type PerDigit<T: Value>: Array<T>;

    /// The length of [`Layout::PerDigit`]. A geometry may use fewer digits.
    const MAX_DIGITS: usize;
    /// An empty set of cells for each digit.
    const NO_CANDIDATES: Self::PerDigit<Self::CellSet>;

    /// An array with the same value for each cell.
    fn per_cell<T: Value>(value: T) -> Self::PerCell<T>;

    /// An array with the value that `value_at` gives for each index.
    fn per_digit<T: Value>(value_at: impl FnMut(usize) -> T) -> Self::PerDigit<T>;

    /// The number of bits in a mask of digits, or of places in a house.
    #[inline]
    fn count(mask: u16) -> usize {
        mask.count_ones() as usize
    }
}

/// Plain data, which lets the types that hold it derive the standard traits.
pub trait Value: Copy + Debug + Ord + Hash + Send + Sync + 'static {}

impl<T: Copy + Debug + Ord + Hash + Send + Sync + 'static> Value for T {}

/// An array whose length the layout chooses.
pub trait Array<T>: Value + IndexMut<usize, Output = T> + IntoIterator<Item = T, IntoIter: Clone> {}

impl<T: Value, const N: usize> Array<T> for [T; N] {}

/// Union, intersection, symmetric difference and difference, with a `T` on the right.
pub trait SetOperators<T>:
    BitOr<T, Output = Self>
    + BitAnd<T, Output = Self>
    + BitXor<T, Output = Self>
    + Sub<T, Output = Self>
    + BitOrAssign<T>
    + BitAndAssign<T>
    + BitXorAssign<T>
    + SubAssign<T>
    + FromIterator<T>
{
}

/// A set of cells of any width. Its members come row by row.
///
/// It has no complement, since only a geometry knows which cells there are: subtract from [`Geometry::cells`].
pub trait AnyCellSet:
    Value
    + Default
    + SetOperators<Self>
    + SetOperators<Cell>
    + From<Cell>
    + IntoIterator<Item = Cell, IntoIter: Clone>
    + serde::Serialize
{
    /// The set with no member.
    const EMPTY: Self;

    /// The cells that come before this one.
    fn before(cell: Cell) -> Self;

    /// The number of members.
    fn len(self) -> usize;

    /// Whether `cell` is a member.
    fn contains(self, cell: Cell) -> bool;

    /// The member, if there is exactly one.
    fn single(self) -> Option<Cell>;

    /// The set of just this cell.
    #[inline(always)]
    fn of(cell: Cell) -> Self {
        cell.into()
    }

    /// The set of just this cell if `is_member`, and otherwise the empty set.
    #[inline(always)]
    fn of_if(is_member: bool, cell: Cell) -> Self {
        std::hint::select_unpredictable(is_member, Self::of(cell), Self::EMPTY)
    }

    /// The cells that are in at least two of the sets.
    #[inline(always)]
    fn in_two_of(sets: impl Iterator<Item = Self>) -> Self {
        sets.fold((Self::EMPTY, Self::EMPTY), |(once, twice), set| (once | set, twice | once & set)).1
    }

    /// The members.
    #[inline(always)]
    fn iter(self) -> Self::IntoIter {
        self.into_iter()
    }

    /// The first member.
    #[inline(always)]
    fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// Whether there is no member.
    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Whether every member is also in `other`.
    #[inline(always)]
    fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Whether the two sets share a member.
    #[inline(always)]
    fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Adds a member.
    #[inline(always)]
    fn insert(&mut self, cell: Cell) {
        *self |= cell;
    }

    /// Removes a member, if it is there.
    #[inline(always)]
    fn remove(&mut self, cell: Cell) {
        *self -= cell;
    }
}

/// The givens and entries of a board of any size.
pub trait AnyGrid<L: Layout>: Value {
    /// The cell's digit, be it a given or an entry.
    fn get(&self, cell: Cell) -> Option<Digit>;

    /// Writes an entry over whatever the cell holds.
    fn set_entry(&mut self, cell: Cell, digit: Digit);

    /// The cells that hold the digit.
    fn cells_with(&self, digit: Digit) -> L::CellSet;

    /// The cells that hold a given.
    fn givens(&self) -> L::CellSet;

    /// The cells that hold an entry.
    fn entries(&self) -> L::CellSet;
}

/// A table with a value for each candidate.
pub(crate) struct PerCandidate<L: Layout, T: Value>(L::PerDigit<L::PerCell<T>>);

impl<L: Layout, T: Value> PerCandidate<L, T> {
    /// A table with the same value throughout.
    #[inline(always)]
    pub(crate) fn new(value: T) -> Self {
        Self(L::per_digit(|_| L::per_cell(value)))
    }
}

impl<L: Layout, T: Value> Index<Candidate> for PerCandidate<L, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, Candidate { cell, digit }: Candidate) -> &T {
        &self.0[digit.index()][cell.index()]
    }
}

impl<L: Layout, T: Value> IndexMut<Candidate> for PerCandidate<L, T> {
    #[inline(always)]
    fn index_mut(&mut self, Candidate { cell, digit }: Candidate) -> &mut T {
        &mut self.0[digit.index()][cell.index()]
    }
}
