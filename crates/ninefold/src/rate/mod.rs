//! Ratings on the scale of Sudoku Explainer 1.2.1.
//!
//! Explainer goes down its list of [`Method`]s, takes the first step that it finds, and starts again. The rating is
//! that of the hardest step. The finders are those of [`logic`](crate::logic); only their order, the choice between
//! their steps and Explainer's blind spots are here.
//!
//! The [`Rater`] needs the Cargo feature `rater`, which is on by default. The browser game leaves it out to stay small.
//!
//! ```
//! use ninefold::{Grid, Rater};
//!
//! let puzzle: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! assert_eq!(Rater::default().rate(&puzzle).unwrap().rating.to_string(), "1.2");
//! # Ok::<(), ninefold::GridError>(())
//! ```

#[cfg(feature = "rater")]
mod rater;
mod scale;

#[cfg(feature = "rater")]
pub use rater::{Rater, Ratings};
pub use scale::{Method, ParseRatingError, Rating};
