use std::{array, fmt, ops};

use super::{Candidate, Cell, CellSet, Digit, DigitSet};

/// Any set of candidates, as the cells of each digit.
///
/// ```
/// use ninefold::{Candidate, CandidateSet, Digit};
///
/// let five = Candidate::new("r1c1".parse()?, Digit::new(5).unwrap());
/// let rivals = CandidateSet::excluded_by(five);
/// assert_eq!((rivals.len(), rivals[five.digit]), (28, five.cell.peers()));
/// # Ok::<(), ninefold::board::ParseCellError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CandidateSet([CellSet; Digit::COUNT]);

impl CandidateSet {
    /// The set with no member.
    pub const EMPTY: Self = Self([CellSet::EMPTY; Digit::COUNT]);

    /// Asks `cells_of` for each digit's cells.
    #[inline]
    pub fn from_fn(mut cells_of: impl FnMut(Digit) -> CellSet) -> Self {
        Self(array::from_fn(|index| cells_of(Digit::at(index))))
    }

    /// Each of the digits in each of the cells.
    #[inline]
    pub fn product(cells: impl Into<CellSet>, digits: impl Into<DigitSet>) -> Self {
        let (cells, digits) = (cells.into(), digits.into());
        Self::from_fn(|digit| if digits.contains(digit) { cells } else { CellSet::EMPTY })
    }

    /// All that can't be true together with `candidate`.
    #[inline]
    pub fn excluded_by(candidate: Candidate) -> Self {
        let Candidate { cell, digit } = candidate;
        Self::from_fn(|other| if other == digit { cell.peers() } else { cell.into() })
    }

    /// The number of members.
    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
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
    pub fn cells(&self) -> CellSet {
        self.0.into_iter().collect()
    }

    /// The digits that have a member.
    pub fn digits(&self) -> DigitSet {
        Digit::all().filter(|&digit| !self[digit].is_empty()).collect()
    }

    /// The digits of the members in one cell.
    #[inline]
    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|&digit| self[digit].contains(cell)).collect()
    }

    /// The members, digit by digit.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let of_digit = |(cells, digit): (CellSet, Digit)| cells.iter().map(move |cell| Candidate::new(cell, digit));
        self.0.into_iter().zip(Digit::all()).flat_map(of_digit)
    }
}

impl ops::Index<Digit> for CandidateSet {
    type Output = CellSet;

    #[inline]
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl ops::IndexMut<Digit> for CandidateSet {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

impl fmt::Debug for CandidateSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

macro_rules! operators {
    ($($op:ident::$apply:ident, $assign:ident::$update:ident;)+) => {$(
        impl ops::$op for CandidateSet {
            type Output = Self;

            #[inline]
            fn $apply(self, other: Self) -> Self {
                Self::from_fn(|digit| self[digit].$apply(other[digit]))
            }
        }

        impl ops::$assign for CandidateSet {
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
