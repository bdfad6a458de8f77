//! Sets of candidates that are numbered without gaps.

use std::{array, iter, ops};

/// A set of the board's candidates in `W` words. They are numbered without gaps, so most boards need only four.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Targets<const W: usize>([u64; W]);

impl<const W: usize> Targets<W> {
    pub(crate) const EMPTY: Self = Self([0; W]);

    #[inline]
    pub(crate) fn insert(&mut self, number: u16) {
        self.insert_if(true, number);
    }

    /// Has no branch.
    #[inline]
    pub(crate) fn insert_if(&mut self, is_member: bool, number: u16) {
        self.0[usize::from(number / 64)] |= u64::from(is_member) << (number % 64);
    }

    #[inline]
    pub(crate) fn contains(&self, number: u16) -> bool {
        self.0[usize::from(number / 64)] >> (number % 64) & 1 != 0
    }

    /// The members in ascending order.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = u16> {
        let mut filled = (0..W).fold(0u32, |filled, index| filled | u32::from(self.0[index] != 0) << index);
        let mut words = self.0;
        iter::from_fn(move || {
            // The only branch is the one that ends the loop.
            let index = filled.trailing_zeros();
            let word = words.get_mut(index as usize)?;
            let number = 64 * index + word.trailing_zeros();
            *word &= *word - 1;
            filled &= filled - u32::from(*word == 0);
            Some(number as u16)
        })
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
}

impl<const W: usize> FromIterator<u16> for Targets<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u16>>(numbers: I) -> Self {
        let mut set = Self::EMPTY;
        numbers.into_iter().for_each(|number| set.insert(number));
        set
    }
}

impl<const W: usize> ops::BitOr for Targets<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl<const W: usize> ops::BitAnd for Targets<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl<const W: usize> ops::Sub for Targets<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}
