//! The engine's errors as Python's.

use std::fmt::Display;

use ninefold_formats::BadRecord;
use pyo3::{
    exceptions::{PyTypeError, PyValueError},
    import_exception,
    prelude::*,
};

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

pub fn bad_record(BadRecord { line, column, cause }: &BadRecord) -> PyErr {
    value_error(format!("line {line}, column {column}: {cause}"))
}

pub fn gave_up(cause: ninefold::generate::GaveUp) -> PyErr {
    GaveUp::new_err(cause.to_string())
}
