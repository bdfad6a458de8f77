//! Deductions as people make them.
//!
//! A [`Board`] is a position laid out for searching. A finder turns it into [`Step`]s, which are data; their words come
//! from [`Step::describe`].
//!
//! The finders are written over a layout `L`, and ask `board.geometry()` which cells, digits and houses there are. A
//! plain `Board` or `Step` has the layout of the classic 9x9 board. Nets, paths and levels take only that layout.
//!
//! | To get | Call |
//! |---|---|
//! | A puzzle's whole solution, step by step | [`explain`] |
//! | A hint, which is the route to the next digit | [`Board::route`], on a [`Board::of_position`] |
//! | Every step that a board has | [`Board::available_steps`] |
//! | Steps in your own order of techniques | [`Board::next_step`], or [`Board::walk`] for one after another |
//!
//! ```
//! use ninefold::{Grid, Level, logic};
//!
//! let puzzle: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let explanation = logic::explain(&puzzle).expect("a proper puzzle");
//! assert_eq!(explanation.level, Level::Easy);
//! for (board, step) in explanation.path.iter() {
//!     println!("{}", step.describe(&board).text);
//! }
//! # Ok::<(), ninefold::GridError>(())
//! ```

// Whatever only the classic board can answer is listed in clippy.toml. Here, ask the board's geometry instead.
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

pub(crate) mod als;
mod board;
pub(crate) mod chains;
mod evidence;
mod find;
pub(crate) mod fish;
mod focus;
#[cfg(test)]
mod geometry_tests;
mod hints;
mod levels;
pub(crate) mod locked;
pub(crate) mod nets;
mod path;
mod practice;
pub(crate) mod singles;
mod step;
pub(crate) mod subsets;
pub(crate) mod targets;
mod teaching;
mod technique;
pub(crate) mod uniqueness;
mod verify;
pub(crate) mod wings;
mod wording;

pub use crate::solve::Improper;
pub use board::{Board, Uniqueness};
pub use evidence::{Evidence, Link, Marked, Role, Strength, Truth};
pub use focus::Focus;
pub use levels::level;
pub use path::{Explanation, Path, explain};
pub use practice::{Claim, Review};
pub(crate) use step::{Argument, Flow, Sink, Wording};
pub use step::{Description, Step};
pub use technique::{Level, Technique, UnknownName};
pub use verify::Flaw;
pub use wording::Lesson;
