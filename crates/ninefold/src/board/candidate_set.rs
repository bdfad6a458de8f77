use std::{fmt, ops};

use super::{AnyCellSet, Candidate, Cell, Classic, Digit, DigitSet, Geometry, Layout, Nine};

/// Any set of candidates, as the cells of each digit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CandidateSet<L: Layout>(L::PerDigit<L::CellSet>);

impl CandidateSet<Nine> {
    /// All that can't be true together with `candidate`.
    #[inline]
    pub fn excluded_by(candidate: Candidate) -> Self {
        Classic.excluded_by(candidate)
    }
}

impl<L: Layout> CandidateSet<L> {
    /// The set with no member.
    pub const EMPTY: Self = Self(L::NO_CANDIDATES);

    /// Asks `cells_of` for each digit's cells.
    #[inline]
    pub fn from_fn(mut cells_of: impl FnMut(Digit) -> L::CellSet) -> Self {
        Self(L::per_digit(|index| cells_of(Digit::at(index))))
    }

    /// Each of the digits in each of the cells.
    #[inline]
    pub fn product(cells: impl Into<L::CellSet>, digits: impl Into<DigitSet>) -> Self {
        let (cells, digits) = (cells.into(), digits.into());
        Self::from_fn(|digit| if digits.contains(digit) { cells } else { L::CellSet::EMPTY })
    }

    /// Every digit that the layout has room for, in each of the cells.
    #[inline]
    pub(crate) fn in_cells(cells: impl Into<L::CellSet>) -> Self {
        let cells = cells.into();
        Self::from_fn(|_| cells)
    }

    #[inline(always)]
    fn each_digit() -> impl Iterator<Item = Digit> + Clone + use<L> {
        (0..L::MAX_DIGITS).map(Digit::at)
    }

    /// The number of members.
    pub fn len(&self) -> usize {
        Self::each_digit().map(|digit| self[digit].len()).sum()
    }

    /// Whether there is no member.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// Whether `candidate` is a member.
    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    /// Adds a member.
    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    /// The cells that have a member.
    #[inline]
    pub fn cells(&self) -> L::CellSet {
        self.0.into_iter().collect()
    }

    /// The digits that have a member.
    pub fn digits(&self) -> DigitSet {
        Self::each_digit().filter(|&digit| !self[digit].is_empty()).collect()
    }

    /// The digits of the members in one cell.
    #[inline]
    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        Self::each_digit().filter(|&digit| self[digit].contains(cell)).collect()
    }

    /// The members, digit by digit.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + Clone + use<L> {
        let of_digit = |(cells, digit): (L::CellSet, Digit)| cells.iter().map(move |cell| Candidate::new(cell, digit));
        self.0.into_iter().zip(Self::each_digit()).flat_map(of_digit)
    }
}

impl<L: Layout> Default for CandidateSet<L> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<L: Layout> ops::Index<Digit> for CandidateSet<L> {
    type Output = L::CellSet;

    #[inline]
    fn index(&self, digit: Digit) -> &L::CellSet {
        &self.0[digit.index()]
    }
}

impl<L: Layout> ops::IndexMut<Digit> for CandidateSet<L> {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut L::CellSet {
        &mut self.0[digit.index()]
    }
}

impl<L: Layout> FromIterator<Candidate> for CandidateSet<L> {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

impl<L: Layout> fmt::Debug for CandidateSet<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

macro_rules! operators {
    ($($op:ident::$apply:ident, $assign:ident::$update:ident;)+) => {$(
        impl<L: Layout> ops::$op for CandidateSet<L> {
            type Output = Self;

            #[inline]
            fn $apply(self, other: Self) -> Self {
                Self::from_fn(|digit| self[digit].$apply(other[digit]))
            }
        }

        impl<L: Layout> ops::$assign for CandidateSet<L> {
            #[inline]
            fn $update(&mut self, other: Self) {
                *self = ops::$op::$apply(*self, other);
            }
        }
    )+};
}

operators! {
    BitOr::bitor, BitOrAssign::bitor_assign;
    BitAnd::bitand, BitAndAssign::bitand_assign;
    Sub::sub, SubAssign::sub_assign;
}
