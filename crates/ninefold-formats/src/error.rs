//! What can be wrong with one record, and with a whole input.

use std::io;

use ninefold::{Cell, GridError};

use crate::limits::{
    MAX_EXPANSION, MAX_LINE_BYTES, MAX_NESTING, MAX_RECORD_BYTES, MAX_RECORD_PUZZLES, MAX_SKIPPED_BYTES,
};
use crate::save::SaveError;

/// A record that is not a puzzle. Reading goes on after it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {cause}")]
pub struct BadRecord {
    /// The line, from 1.
    pub line: u64,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// Why a record is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The cells don't make a grid.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// A row of a grid has this many cells.
    #[error("expected 9 cells in a row, found {0}")]
    RowLength(usize),
    /// A line that is nearly as long as a Sukaku has this many symbols.
    #[error("expected the 729 candidates of a Sukaku, found {0}")]
    SukakuLength(usize),
    /// A cell of a grid holds this text.
    #[error("expected 1 to 9 or a blank, found {0:?}")]
    Cell(String),
    /// The grid has this many rows and columns.
    #[error("expected a 9x9 grid, found what looks like a {0}x{0} one")]
    Size(usize),
    /// The record can be read in two ways.
    #[error("ambiguous: {0}")]
    Ambiguous(&'static str),
    /// The cells are gone, and a number such as `6.9E+78` stands in their place.
    #[error(
        "expected 81 cells, found a rounded number; a spreadsheet keeps a puzzle only in a column formatted as text"
    )]
    Rounded,
    /// A link, a code or a saved game breaks its own format.
    #[error("expected {0}")]
    Expected(&'static str),
    /// The place of a puzzle among its neighbours holds this text, or nothing.
    #[error("expected a puzzle, found {}", if .0.is_empty() { "nothing".into() } else { format!("{:?}", .0) })]
    Missing(String),
    /// The puzzle is a variant, with this rule. To solve it as a classic one would give wrong answers.
    #[error("Ninefold reads only classic Sudoku, and this puzzle has another rule: {0}")]
    Variant(String),
    /// The record is in a format of this name, which we know of but don't read.
    #[error("Ninefold can't read {0}; export the puzzle from there as 81 digits")]
    Foreign(&'static str),
    /// The record is a game that was saved in this later version of the format.
    #[error("{}", SaveError::Newer(*.0))]
    Newer(u64),
    /// The player's digits have another digit in this cell than its given.
    #[error("the entries change the given in {0}")]
    ChangedGiven(Cell),
    /// JSON or XML is malformed.
    #[error("malformed {format}: {message}")]
    Syntax {
        /// `JSON` or `XML`.
        format: &'static str,
        /// What its parser says.
        message: String,
    },
    /// The line is longer than [`MAX_LINE_BYTES`].
    #[error("the line is longer than {} KiB", MAX_LINE_BYTES >> 10)]
    LongLine,
    /// A JSON value is past [`MAX_NESTING`] or [`MAX_RECORD_PUZZLES`].
    #[error("the value is nested more than {MAX_NESTING} deep, or holds more than {MAX_RECORD_PUZZLES} puzzles")]
    Complex,
}

impl Cause {
    /// [`Cause::Missing`], with no more of the text than a message has room for.
    pub(crate) fn missing(text: &str) -> Self {
        Self::Missing(text.trim().chars().take(40).collect())
    }
}

/// Why an input can't be read any further.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The input ended without a record, good or bad.
    #[error("no puzzle found")]
    NoPuzzle,
    /// The input is a file of this kind.
    #[error("expected text, found {0}")]
    NotText(&'static str),
    /// A JSON value or XML tag is larger than [`MAX_RECORD_BYTES`].
    #[error("a record is larger than {} MiB, so the rest is not read", MAX_RECORD_BYTES >> 20)]
    LargeRecord,
    /// More than [`MAX_SKIPPED_BYTES`] went by without a puzzle.
    #[error("no puzzle in {} MiB, so the rest is not read", MAX_SKIPPED_BYTES >> 20)]
    Barren,
    /// Gzip data has grown more than [`MAX_EXPANSION`] times.
    #[error("the gzip data grows more than {MAX_EXPANSION} times, so the rest is not read; unpack it first")]
    Expansion,
}
