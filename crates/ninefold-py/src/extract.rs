//! Reads a puzzle from any Python object that may stand for one.

use std::path::Path;

use ninefold::{Cell, Grid, GridError, House};
use ninefold_formats::{looks_like_puzzle, read_all};
use pyo3::{
    exceptions::PyTypeError,
    intern,
    prelude::*,
    pybacked::PyBackedBytes,
    types::{PyByteArray, PyBytes, PySequence, PyString},
};

use crate::errors::{bad_record, type_error, value_error};
use crate::{grid::PyGrid, input::Input, position::PyPosition};

const KINDS: &str = "a puzzle as text, nested lists, an array, a Grid or a Position";
const USE_READ: &str = "`ninefold.read` gives the puzzles in a file or folder";

impl Input {
    fn from_text(text: &[u8]) -> PyResult<Self> {
        if let Some(grid) = text.trim_ascii_end().try_into().ok().and_then(Grid::from_line) {
            return Ok(Self::from(grid));
        }
        let batch = read_all(text).map_err(value_error)?;
        let mut records = batch.records();
        match (records.next(), records.next()) {
            (Some(Ok(record)), None) => Ok(record.into()),
            (Some(Err(bad)), _) | (_, Some(Err(bad))) => Err(bad_record(bad)),
            _ => Err(value_error(format!("expected one puzzle, found {}; `read` takes several", batch.len()))),
        }
    }

    /// 81 cells, or nine rows of nine.
    fn from_sequence(items: &Bound<'_, PySequence>) -> PyResult<Self> {
        let mut values = Vec::with_capacity(Cell::COUNT);
        let mut add = |items: &Bound<'_, PyAny>, cells: &mut dyn Iterator<Item = Cell>| -> PyResult<()> {
            for (item, cell) in items.try_iter()?.zip(cells) {
                values.push(value(&item?, cell)?);
            }
            Ok(())
        };
        match items.len()? {
            Cell::COUNT => add(items, &mut Cell::all())?,
            9 => {
                for (cells, row) in items.try_iter()?.zip(House::all()) {
                    let cells = cells?;
                    match cells.len().map_err(|_| type_error(&format!("nine cells for {row}"), &cells))? {
                        9 => add(&cells, &mut row.cells().iter())?,
                        found => return Err(value_error(GridError::RowLength { row, found })),
                    }
                }
            }
            found => return Err(wrong_length(found)),
        }
        let grid = values.as_array().and_then(Grid::from_values);
        grid.map(Self::from).ok_or_else(|| value_error(GridError::Length(values.len())))
    }
}

/// A better error for text that is no puzzle, if it names a file or has the form of a file's name.
fn mistaken_for_path(text: &str) -> Option<PyErr> {
    // Dots are also blanks and full stops, so an ending counts only as one word that directly follows a name.
    let has_ending = text.rsplit_once('.').is_some_and(|(name, ending)| {
        !name.ends_with('.')
            && ending.starts_with(char::is_alphabetic)
            && ending.chars().all(|letter| letter.is_ascii_alphanumeric())
    });
    let is_path = (has_ending && !looks_like_puzzle(text)) || Path::new(text).exists();
    is_path.then(|| value_error(format!("expected a puzzle, found the path {text:?}; {USE_READ}")))
}

fn wrong_length(found: usize) -> PyErr {
    value_error(format!("expected one puzzle's 9 rows or 81 cells, found a length of {found}"))
}

/// A number from 0 to 9, a character, or `None` for a blank.
fn value(item: &Bound<'_, PyAny>, cell: Cell) -> PyResult<u8> {
    let value = match item.cast::<PyString>() {
        Ok(text) if matches!(text.to_str()?.trim(), "" | ".") => Some(0),
        Ok(text) => text.to_str()?.trim().parse().ok(),
        Err(_) if item.is_none() => Some(0),
        Err(_) => match item.extract::<u8>() {
            Err(error) if error.is_instance_of::<PyTypeError>(item.py()) => {
                return Err(type_error(&format!("an integer in {cell}"), item));
            }
            number => number.ok(),
        },
    };
    value.filter(|&value| value <= 9).ok_or_else(|| value_error(format!("expected 0 to 9 in {cell}, found {item:?}")))
}

impl FromPyObject<'_, '_> for Input {
    type Error = PyErr;

    fn extract(puzzle: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let to_list = intern!(puzzle.py(), "tolist");
        if let Ok(text) = puzzle.cast::<PyString>() {
            let text = text.to_str()?;
            Self::from_text(text.as_bytes()).map_err(|error| mistaken_for_path(text).unwrap_or(error))
        } else if let Ok(grid) = puzzle.cast::<PyGrid>() {
            Ok(Self::from(grid.get().digits()))
        } else if let Ok(position) = puzzle.cast::<PyPosition>() {
            Ok(Self(position.try_borrow()?.0.clone()))
        } else if puzzle.is_instance_of::<PyBytes>() || puzzle.is_instance_of::<PyByteArray>() {
            Self::from_text(&puzzle.extract::<PyBackedBytes>()?)
        } else if let Ok(items) = puzzle.cast::<PySequence>() {
            Self::from_sequence(&items)
        } else if puzzle.hasattr(to_list)? {
            // Any library's array, without importing that library. A whole batch is refused before it is copied.
            if let Some(found) = puzzle.len().ok().filter(|length| ![9, Cell::COUNT].contains(length)) {
                return Err(wrong_length(found));
            }
            let items = puzzle.call_method0(to_list)?;
            Self::from_sequence(items.cast().map_err(|_| type_error(KINDS, &puzzle))?)
        } else if let Some(to_array) = puzzle.getattr_opt("__array__")? {
            // A table, such as a DataFrame.
            to_array.call0()?.call_method0(to_list)?.extract()
        } else if puzzle.hasattr("__fspath__")? {
            Err(PyTypeError::new_err(format!("expected a puzzle, found a path; {USE_READ}")))
        } else if puzzle.hasattr("read")? {
            Err(PyTypeError::new_err(format!("expected a puzzle, found an open file; {USE_READ}")))
        } else {
            Err(type_error(KINDS, &puzzle))
        }
    }
}
