//! The vocabulary: digits, cells, houses, sets of each, and the grids made of them.
//!
//! | Word | Meaning |
//! |---|---|
//! | house | a row, column or box: nine cells that hold each digit once |
//! | peer | another cell that shares a house |
//! | band, stack | three boxes side by side, three boxes one above another |
//! | mini-line | the three cells where a row or column crosses a box |
//! | given, entry | a digit that came with the puzzle, a digit that was filled in |
//! | candidate | a digit that an empty cell may still take |
//! | ban | a candidate struck out on purpose, and not by a peer's digit |
//! | geometry | which cells, digits and houses a board has, and which cells are peers |
//! | layout | the types that store a board of some size |
//!
//! The files of the basic types use each other, since each is defined by the others: a cell has houses, a house has
//! cells, and a layout names the sets and the grid that store them.

mod candidate;
mod candidate_set;
mod candidates;
mod canon;
mod canon_solved;
mod cell;
mod classic;
mod digit;
mod display;
mod geometry;
mod grid;
mod house;
mod isomorphism;
mod layout;
mod lines;
mod position;
mod serialize;
mod set;
mod symmetry;

pub use candidate::Candidate;
pub use candidates::Candidates;
pub use cell::{Cell, CellSet, Cells, ParseCellError};
pub(crate) use classic::{Classic, Nine};
pub use digit::{Digit, DigitSet, Digits};
pub use display::{Piece, draw};
pub(crate) use geometry::{Geometry, Rectangle};
pub use grid::{Grid, GridError};
pub use house::{House, HouseKind, HouseSet, Houses};
pub use isomorphism::Isomorphism;
pub(crate) use layout::{AnyCellSet, AnyGrid, Layout, PerCandidate, SetOperators, Value};
pub(crate) use lines::count;
pub use position::{GivenCell, Position};
pub(crate) use serialize::deserialize_from_text;
pub use symmetry::{Symmetry, UnknownSymmetry};

/// Any set of candidates on the classic board, as the cells of each digit.
///
/// ```
/// use ninefold::{Candidate, CandidateSet, Digit};
///
/// let five = Candidate::new("r1c1".parse()?, Digit::new(5).unwrap());
/// let rivals = CandidateSet::excluded_by(five);
/// assert_eq!((rivals.len(), rivals[five.digit]), (28, five.cell.peers()));
/// # Ok::<(), ninefold::board::ParseCellError>(())
/// ```
pub type CandidateSet = generic::CandidateSet<Nine>;

/// The types that take a [`Layout`], where the same name outside this module stands for the classic one.
pub(crate) mod generic {
    pub use super::candidate_set::CandidateSet;
}
