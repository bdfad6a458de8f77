use std::fmt::{self, Write};

use super::set::bitset;

/// A digit from 1 to 9.
///
/// ```
/// use ninefold::Digit;
///
/// assert_eq!(Digit::new(7).map(Digit::get), Some(7));
/// assert_eq!(Digit::new(0), None);
/// assert_eq!(Digit::from_char('7'), Digit::new(7));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// How many digits there are.
    pub const COUNT: usize = 9;

    /// The digit of this value, if it is from 1 to 9.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) { Some(Self(value - 1)) } else { None }
    }

    /// The digit that `'1'` to `'9'` stands for.
    pub fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)? as u8)
    }

    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// All nine, ascending.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..Self::COUNT).map(Self::at)
    }

    /// The value, from 1 to 9.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0 + 1
    }

    /// The value less one, for indexing arrays.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// `'1'` to `'9'`.
    pub const fn to_char(self) -> char {
        (b'1' + self.0) as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&"123456789"[self.index()..][..1])
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.to_char())
    }
}

bitset! {
    /// A set of digits. `|`, `&`, `^` and `-` take a set or a single digit on the right.
    ///
    /// ```
    /// use ninefold::{Digit, DigitSet};
    ///
    /// let odd: DigitSet = Digit::all().step_by(2).collect();
    /// assert_eq!(odd.to_string(), "13579");
    /// assert_eq!((!odd - Digit::new(8).unwrap()).to_string(), "246");
    /// ```
    DigitSet, Digits, Digit, u16
}

impl fmt::Display for DigitSet {
    /// The digits run together, as in `249`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Digit::to_char).collect::<String>())
    }
}
