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

mod candidate;
mod candidate_set;
mod candidates;
mod canon;
mod canon_solved;
mod cell;
mod digit;
mod display;
mod grid;
mod house;
mod isomorphism;
mod lines;
mod position;
mod serialize;
mod set;
mod symmetry;

pub use candidate::Candidate;
pub use candidate_set::CandidateSet;
pub use candidates::Candidates;
pub use cell::{Cell, CellSet, Cells, ParseCellError};
pub use digit::{Digit, DigitSet, Digits};
pub use display::{Piece, draw};
pub use grid::{Grid, GridError};
pub use house::{House, HouseKind, HouseSet, Houses};
pub use isomorphism::Isomorphism;
pub(crate) use lines::count;
pub use position::{GivenCell, Position};
pub(crate) use serialize::deserialize_from_text;
pub use symmetry::{Symmetry, UnknownSymmetry};
