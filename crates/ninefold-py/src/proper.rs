//! Refuses a puzzle that has no solution or several.

use ninefold::{Proper, solve::Improper};
use pyo3::prelude::*;

use crate::errors::{MultipleSolutions, NoSolution};
use crate::{input::Input, position::PyPosition};

/// The puzzle with its solution, if it has exactly one.
pub fn proper(puzzle: &Input) -> PyResult<Proper> {
    Proper::new(puzzle.puzzle()).map_err(|cause| improper(cause, puzzle))
}

/// The exception holds the puzzle, and works out its diagnosis only if asked.
pub fn improper(cause: Improper, puzzle: &Input) -> PyErr {
    let arguments = (PyPosition(puzzle.0.clone()),);
    match cause {
        Improper::None => NoSolution::new_err(arguments),
        Improper::Multiple => MultipleSolutions::new_err(arguments),
    }
}
