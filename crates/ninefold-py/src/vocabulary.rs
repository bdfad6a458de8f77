//! Cells, digits and names, to and from Python.

use std::{fmt::Display, str::FromStr};

use ninefold::{Candidate, Cell, Digit, House, Level, Symmetry, Technique, rate::Method};
use ninefold_formats::Format;
use pyo3::{
    exceptions::PyOverflowError,
    prelude::*,
    sync::PyOnceLock,
    types::{PyString, PyTuple},
};

use crate::errors::{type_error, value_error};

/// A cell's name, or its row and column from 0.
pub struct CellArgument(pub Cell);

impl FromPyObject<'_, '_> for CellArgument {
    type Error = PyErr;

    fn extract(cell: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(name) = cell.cast::<PyString>() {
            return name.to_str()?.parse().map(Self).map_err(value_error);
        }
        let pair: [Bound<'_, PyAny>; 2] =
            cell.extract().map_err(|_| type_error("(row, column) or a name such as 'r1c2'", &cell))?;
        let (Unsigned(row), Unsigned(column)) = (pair[0].extract()?, pair[1].extract()?);
        Cell::new(row, column).map(Self).ok_or_else(|| value_error("expected a row and a column from 0 to 8"))
    }
}

pub struct DigitArgument(pub Digit);

impl FromPyObject<'_, '_> for DigitArgument {
    type Error = PyErr;

    fn extract(digit: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let found = digit.extract().map(|Unsigned::<u64>(value)| value.try_into().ok().and_then(Digit::new))?;
        found.map(Self).ok_or_else(|| value_error(format!("expected a digit from 1 to 9, found {}", *digit)))
    }
}

/// An unsigned integer. Out of range it is a `ValueError`, like any other bad value, and not an `OverflowError`.
#[derive(Clone, Copy)]
pub struct Unsigned<T>(pub T);

impl<'py, T: FromPyObjectOwned<'py>> FromPyObject<'_, 'py> for Unsigned<T> {
    type Error = PyErr;

    fn extract(number: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        number.extract().map(Self).map_err(|error: T::Error| match error.into() {
            error if error.is_instance_of::<PyOverflowError>(number.py()) => {
                let fault = if number.lt(0).unwrap_or(false) { "negative" } else { "too large" };
                value_error(format!("{} is {fault}", *number))
            }
            error => error,
        })
    }
}

/// A value that is given as text, such as a level or a paper size.
pub struct Named<T>(pub T);

impl<T: FromStr<Err: Display>> FromPyObject<'_, '_> for Named<T> {
    type Error = PyErr;

    fn extract(name: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let name = name.extract::<&str>()?;
        name.parse().map(Self).map_err(|cause| value_error(format!("{name:?}: {cause}")))
    }
}

pub fn unnamed<T>(names: Vec<Named<T>>) -> Vec<T> {
    names.into_iter().map(|Named(value)| value).collect()
}

/// The package's own `Cell`, which is a tuple so that it can index an array.
pub fn cell_object(py: Python<'_>, cell: Cell) -> PyResult<Bound<'_, PyAny>> {
    static CELLS: PyOnceLock<Py<PyTuple>> = PyOnceLock::new();
    CELLS.import(py, "ninefold._board", "CELLS")?.get_item(cell.index())
}

pub fn cell_objects(py: Python<'_>, cells: impl IntoIterator<Item = Cell>) -> PyResult<Vec<Bound<'_, PyAny>>> {
    cells.into_iter().map(|cell| cell_object(py, cell)).collect()
}

pub fn candidate_objects<'py>(py: Python<'py>, candidates: &[Candidate]) -> PyResult<Vec<Bound<'py, PyAny>>> {
    static CANDIDATE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let class = CANDIDATE.import(py, "ninefold._board", "Candidate")?;
    candidates.iter().map(|found| class.call1((cell_object(py, found.cell)?, found.digit.get()))).collect()
}

/// Each cell's name, row and column, and the indices of its houses and of its peers.
#[pyfunction]
pub fn cells() -> Vec<(String, [Vec<usize>; 3])> {
    let describe = |cell: Cell| {
        let (place, peers) = ([cell.row(), cell.column()].map(House::offset), cell.peers().iter().map(Cell::index));
        (cell.to_string(), [place.into(), cell.houses().map(House::index).into(), peers.collect()])
    };
    Cell::all().map(describe).collect()
}

/// Each house's name, and the indices of its cells.
#[pyfunction]
pub fn houses() -> Vec<(String, Vec<usize>)> {
    let describe = |house: House| (house.to_string(), house.cells().iter().map(Cell::index).collect());
    House::all().map(describe).collect()
}

/// The levels, techniques, rating methods, symmetries and formats. A batch's codes are indices in these.
#[pyfunction]
pub fn names() -> [Vec<&'static str>; 5] {
    [
        Level::ALL.iter().copied().map(Level::name).collect(),
        Technique::ALL.iter().copied().map(Technique::name).collect(),
        Method::ALL.iter().map(|method| method.name()).collect(),
        Symmetry::ALL.map(Symmetry::name).into(),
        Format::ALL.iter().map(|format| format.name()).collect(),
    ]
}
