//! The Ninefold Sudoku engine. It does no I/O, and takes its randomness as an argument.
//!
//! ```
//! use ninefold::{Grid, Solver, Verdict};
//!
//! let puzzle: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let Verdict::Unique(solution) = Solver::Fast.solve(&puzzle) else { panic!("a proper puzzle") };
//! assert!(solution.solves(&puzzle));
//! println!("{solution:#}");
//! # Ok::<(), ninefold::GridError>(())
//! ```
//!
//! [`board`] holds the vocabulary, [`solve`] the solvers, [`logic`] the human techniques, [`rate`] the ratings,
//! [`generate`] the generator and [`game`] the model of a game. Their main types are re-exported here.
//! A [`Cancel`] ends any long search early.

// Some of the finders' entry points serve only the rater. The default build still reports any that nothing uses.
#![cfg_attr(not(feature = "rater"), allow(dead_code, unused_imports))]

pub mod board;
mod cancel;
pub mod game;
pub mod generate;
pub mod logic;
mod prose;
pub mod rate;
mod snapshot;
pub mod solve;

pub use board::{
    Candidate, CandidateSet, Candidates, Cell, CellSet, Digit, DigitSet, Grid, GridError, House, HouseKind, HouseSet,
    Isomorphism, Position, Symmetry,
};
pub use cancel::Cancel;
pub use logic::{Board, Level, Step, Technique};
pub use rate::Rating;
#[cfg(feature = "rater")]
pub use rate::{Rater, Ratings};
pub use snapshot::{Labels, Snapshot};
pub use solve::{Attempt, Diagnosis, Mistake, Proper, Puzzle, Solutions, Solver, Sudoku, Verdict};
