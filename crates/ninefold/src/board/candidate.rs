use std::fmt;

use super::{Cell, Classic, Digit, Geometry};

/// A digit in a cell: a candidate, or a digit to place.
///
/// ```
/// use ninefold::{Candidate, Digit};
///
/// let candidate = Candidate::new("r2c3".parse()?, Digit::new(7).unwrap());
/// assert_eq!(candidate.to_string(), "7 in r2c3");
/// # Ok::<(), ninefold::board::ParseCellError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// Which digit.
    pub digit: Digit,
}

impl Candidate {
    /// The digit in the cell.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Whether the two can't both be true: they are two digits in one cell, or one digit in two peers.
    #[inline]
    pub fn excludes(self, other: Self) -> bool {
        Classic.excludes(self, other)
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}){}", self.digit, self.cell)
    }
}
