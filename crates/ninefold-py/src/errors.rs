//! The engine's errors as Python's.

use std::fmt::Display;

use ninefold::logic::Improper;
use pyo3::{
    exceptions::{PyTypeError, PyValueError},
    import_exception,
    prelude::*,
};

use crate::input::Input;

import_exception!(ninefold._errors, NoSolution);
import_exception!(ninefold._errors, MultipleSolutions);
import_exception!(ninefold._errors, GaveUp);

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn type_error(expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {expected}, found {name}")),
        Err(error) => error,
    }
}

/// Adds a line to the traceback, and leaves the exception's type and message alone.
pub fn noted(py: Python<'_>, error: PyErr, note: String) -> PyErr {
    error.add_note(py, note).err().unwrap_or(error)
}

/// The exception holds the puzzle, and works out its diagnosis only if asked.
pub fn improper(cause: Improper, puzzle: &Input) -> PyErr {
    match cause {
        Improper::None => NoSolution::new_err((puzzle.to_position(),)),
        Improper::Multiple => MultipleSolutions::new_err((puzzle.to_position(),)),
    }
}

pub fn gave_up(cause: ninefold::generate::GaveUp) -> PyErr {
    GaveUp::new_err(cause.to_string())
}
