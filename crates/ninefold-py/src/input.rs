//! An argument that stands for one puzzle. The module `extract` makes it from a Python object.

use ninefold::{Grid, Puzzle, Snapshot};
use ninefold_formats::Record;
use pyo3::prelude::*;

use crate::errors::value_error;

pub struct Input(pub Snapshot);

impl Input {
    pub fn puzzle(&self) -> Puzzle<'_> {
        self.0.sudoku().puzzle()
    }

    /// The givens, if they are the whole puzzle.
    pub fn givens(&self) -> PyResult<Grid> {
        match self.puzzle() {
            Puzzle::Givens(grid) => Ok(*grid),
            Puzzle::Marks(_) => Err(value_error("expected a puzzle of givens, found one of pencil marks")),
        }
    }
}

impl From<Grid> for Input {
    fn from(grid: Grid) -> Self {
        Self(grid.into())
    }
}

impl From<Record<'_>> for Input {
    /// A `Position` has no attribute for a record's solution or attempt, so it must not carry them unseen.
    fn from(record: Record<'_>) -> Self {
        let mut snapshot = record.snapshot();
        if snapshot.labels().solution.is_some() || snapshot.labels().attempt.is_some() {
            let labels = snapshot.labels_mut();
            (labels.solution, labels.attempt) = (None, None);
        }
        Self(snapshot)
    }
}
