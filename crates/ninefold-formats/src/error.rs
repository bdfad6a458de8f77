//! What can be wrong with one record, and with a whole input.

use std::io;

use ninefold::GridError;

use crate::{MAX_LINE_BYTES, MAX_SKIPPED_BYTES};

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
    /// Text touches the last cell, so it may be a mistyped cell as well as a comment.
    #[error("expected a space or the end of the line after 81 cells, found {0:?}")]
    NoSeparator(char),
    /// This byte stands among the cells and is not UTF-8.
    #[error("expected UTF-8 text, found the byte {0:#04x}")]
    Encoding(u8),
    /// The line is longer than [`MAX_LINE_BYTES`].
    #[error("the line is longer than {} KiB", MAX_LINE_BYTES >> 10)]
    LongLine,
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
    /// A line went on for more than [`MAX_SKIPPED_BYTES`].
    #[error("no line break in {} MiB, so the rest is not read", MAX_SKIPPED_BYTES >> 20)]
    EndlessLine,
}
