//! How far the work on a book has come, and the way to stop it.

use std::{io, ops::ControlFlow};

/// A stretch of the work on a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Looking for duplicates, puzzle by puzzle.
    Comparing,
    /// Finding the letters that an SVG must define before its first page, page by page.
    Typesetting,
    /// Drawing, page by page.
    Drawing,
}

/// What a callback is told after each puzzle or page. It stops the work by returning [`ControlFlow::Break`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// What is being done.
    pub phase: Phase,
    /// The puzzles or pages that this phase has finished.
    pub done: usize,
    /// How many it has in all.
    pub total: usize,
}

/// The callback broke off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was stopped")]
pub struct Stopped;

impl From<Stopped> for io::Error {
    fn from(stopped: Stopped) -> Self {
        // The kind `Interrupted` would ask the caller to try again.
        Self::other(stopped)
    }
}

pub(crate) type ProgressCallback<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

impl Phase {
    pub(crate) fn report(self, done: usize, total: usize, report: ProgressCallback<'_>) -> Result<(), Stopped> {
        report(Progress { phase: self, done, total }).continue_value().ok_or(Stopped)
    }
}

/// The callback of work that nobody watches.
pub(crate) fn ignore_progress(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
