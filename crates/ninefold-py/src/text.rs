//! Collections of puzzles, to and from text.

use std::{collections::BTreeMap, path::PathBuf};

use ninefold::{Cell, Grid, Puzzle};
use ninefold_formats::files::{self, FolderError};
use ninefold_formats::{BadRecord, Batch, Format, Reader, Record};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArrayDyn, PyReadwriteArrayDyn};
use pyo3::{
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
    types::{PyList, PyString},
};

use crate::chunk::rows;
use crate::errors::{bad_record, value_error};
use crate::files::os_error;
use crate::vocabulary::Named;
use crate::{input::Input, position::PyPosition, threads};

/// Signals are checked after this many records.
const AT_ONCE: usize = 4096;

#[pyfunction]
pub fn looks_like_puzzle(text: &str) -> bool {
    ninefold_formats::looks_like_puzzle(text)
}

/// The files of a folder that the command would read.
#[pyfunction]
pub fn files_in(py: Python<'_>, folder: PathBuf) -> PyResult<Vec<PathBuf>> {
    let files: Result<_, FolderError> = py.detach(|| files::files_in(&folder, &[]).into_iter().collect());
    files.map_err(|error| match error.cause.raw_os_error() {
        Some(_) => os_error(py, &error.cause, &error.path),
        None => value_error(error),
    })
}

/// Hands over each good record. A bad one is an error, unless it is to be skipped.
fn read_each(
    py: Python<'_>,
    (data, skips_bad): (&[u8], bool),
    mut take: impl FnMut(Record<'_>) -> PyResult<()>,
) -> PyResult<()> {
    read_good_and_bad(py, data, |record| match record {
        Err(_) if skips_bad => Ok(()),
        record => take(record.map_err(bad_record)?),
    })
}

fn read_good_and_bad(
    py: Python<'_>,
    data: &[u8],
    mut take: impl FnMut(Result<Record<'_>, &BadRecord>) -> PyResult<()>,
) -> PyResult<()> {
    let (mut reader, mut batch) = (Reader::new(data), Batch::default());
    while !reader.is_finished() {
        let outcome = py.detach(|| reader.read(&mut batch, AT_ONCE));
        batch.records().try_for_each(&mut take)?;
        outcome.map_err(value_error)?;
        py.check_signals()?;
    }
    Ok(())
}

#[pyfunction]
pub fn read<'py>(py: Python<'py>, data: &[u8], skips_bad: bool) -> PyResult<Bound<'py, PyList>> {
    let positions = PyList::empty(py);
    read_each(py, (data, skips_bad), |record| positions.append(PyPosition(Input::from(record).0)))?;
    Ok(positions)
}

/// The givens of every puzzle, end to end.
#[pyfunction]
pub fn read_packed<'py>(py: Python<'py>, data: &[u8], skips_bad: bool) -> PyResult<Bound<'py, PyArray1<u8>>> {
    let mut packed = Vec::new();
    read_each(py, (data, skips_bad), |record| {
        if record.marks().is_some() {
            return Err(value_error(format!("line {}: an array can't hold a pencil-mark puzzle", record.line())));
        }
        packed.push(record.givens().to_values());
        Ok(())
    })?;
    Ok(packed.into_flattened().into_pyarray(py))
}

/// A string for each record: 81 characters of givens, 729 of pencil marks, or none if the record is bad.
#[pyfunction]
pub fn read_lines<'py>(py: Python<'py>, data: &[u8]) -> PyResult<Bound<'py, PyList>> {
    let lines = PyList::empty(py);
    read_good_and_bad(py, data, |record| match record.map(|record| record.puzzle()) {
        Ok(Puzzle::Givens(givens)) => lines.append(PyString::from_bytes(py, &givens.to_line())?),
        Ok(Puzzle::Marks(marks)) => lines.append(ninefold_formats::sukaku(marks)),
        Err(_) => lines.append(""),
    })?;
    Ok(lines)
}

/// Fills in a row for each item, which is invalid if the item is no puzzle. Returns the puzzles of pencil marks.
#[pyfunction]
pub fn pack(items: &Bound<'_, PyList>, mut out: PyReadwriteArrayDyn<'_, u8>) -> PyResult<BTreeMap<usize, PyPosition>> {
    let (py, mut marked) = (items.py(), BTreeMap::new());
    for (index, (item, row)) in items.iter().zip(rows(&mut out)?).enumerate() {
        *row = match item.extract::<Input>() {
            Ok(Input(snapshot)) => {
                let values = snapshot.sudoku().givens().to_values();
                if snapshot.sudoku().marks().is_some() {
                    marked.insert(index, PyPosition(snapshot));
                }
                values
            }
            Err(bad) if bad.is_instance_of::<PyValueError>(py) || bad.is_instance_of::<PyTypeError>(py) => {
                [u8::MAX; Cell::COUNT]
            }
            Err(error) => return Err(error),
        };
        if index % AT_ONCE == 0 {
            py.check_signals()?;
        }
    }
    Ok(marked)
}

/// 81 characters for each row, or none if it is invalid.
#[pyfunction]
pub fn to_lines<'py>(rows: PyReadonlyArrayDyn<'py, u8>) -> PyResult<Bound<'py, PyList>> {
    let (py, lines) = (rows.py(), PyList::empty(rows.py()));
    for chunk in rows.as_slice()?.as_chunks().0.chunks(AT_ONCE) {
        for line in chunk.iter().map(|row| Grid::from_values(row).map(|grid| grid.to_line())) {
            lines.append(PyString::from_bytes(py, line.as_ref().map_or(b"".as_slice(), |line| line))?)?;
        }
        py.check_signals()?;
    }
    Ok(lines)
}

#[pyfunction]
pub fn write(py: Python<'_>, positions: Vec<PyRef<'_, PyPosition>>, format: Named<Format>) -> PyResult<String> {
    let positions: Vec<&PyPosition> = positions.iter().map(|position| &**position).collect();
    let text = threads::without_lock(py, |cancel| {
        Some(format.0.file(positions.iter().take_while(|_| !cancel.is_requested()).map(|position| &position.0)))
    })?;
    text.map_err(value_error)
}
