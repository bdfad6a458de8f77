//! `ninefold.Grid`.

use std::hash::{DefaultHasher, Hash, Hasher};

use ninefold::{Grid, Position};
use ninefold_print::{Notes, position_svg};
use numpy::{PyArray2, ToPyArray, ndarray::arr2};
use pyo3::prelude::*;

use crate::input::Input;
use crate::vocabulary::{CellArgument, cell_objects};

/// 81 cells, each a digit or a blank. A grid never changes, so it can be a key or a member of a set.
///
/// `Grid(puzzle)` takes the givens of any text that Ninefold reads, of nested lists, or of an array.
#[pyclass(name = "Grid", module = "ninefold", frozen, eq, mapping)]
pub struct PyGrid(pub Grid);

impl PyGrid {
    /// Entries differ from givens only in how they are drawn.
    pub fn digits(&self) -> Grid {
        self.0.to_givens()
    }
}

impl PartialEq for PyGrid {
    fn eq(&self, other: &Self) -> bool {
        self.digits() == other.digits()
    }
}

/// The givens, and all the digits.
pub type GridState = (String, String);

pub fn state_of(grid: &Grid) -> GridState {
    (grid.puzzle().to_string(), grid.to_string())
}

pub fn restore(givens: &Input, digits: &Input) -> PyResult<Grid> {
    let mut grid = digits.givens()?;
    grid.clone().digits().for_each(|(cell, digit)| grid.set_entry(cell, digit));
    givens.givens()?.digits().for_each(|(cell, digit)| grid.set_given(cell, digit));
    Ok(grid)
}

#[pymethods]
impl PyGrid {
    #[new]
    fn new(puzzle: Input) -> PyResult<Self> {
        puzzle.givens().map(Self)
    }

    /// 81 characters, with `.` for a blank.
    fn to_line(&self) -> String {
        String::from_utf8_lossy(&self.0.to_line()).into_owned()
    }

    /// Nine lists of nine numbers, with 0 for a blank.
    fn to_list(&self) -> [[u16; 9]; 9] {
        // Bytes would become `bytes`.
        self.0.to_rows().map(|row| row.map(u16::from))
    }

    /// A new 9x9 array of `uint8`, with 0 for a blank.
    fn to_numpy<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<u8>>> {
        py.import("numpy")?;
        Ok(arr2(&self.0.to_rows()).to_pyarray(py))
    }

    /// A picture, in which the digits that were filled in are blue.
    fn to_svg(&self) -> String {
        position_svg(&Position::new(self.0), Notes::Hidden)
    }

    /// The cells that hold a digit.
    fn filled<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        cell_objects(py, self.0.filled())
    }

    /// The cells whose digit a peer holds too.
    fn clashes<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        cell_objects(py, self.0.clashes())
    }

    /// Whether every house holds every digit.
    fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    fn __getitem__(&self, cell: CellArgument) -> u8 {
        self.0.to_values()[cell.0.index()]
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        if copy == Some(false) {
            return Err(crate::errors::value_error("a Grid can't become an array without a copy"));
        }
        py.import("numpy")?.call_method1("asarray", (self.to_numpy(py)?, dtype))
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.digits().hash(&mut hasher);
        hasher.finish()
    }

    fn __str__(&self) -> String {
        format!("{:#}", self.0)
    }

    fn __repr__(&self) -> String {
        format!("Grid('{}')", self.0)
    }

    fn _repr_svg_(&self) -> String {
        self.to_svg()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, GridState)> {
        Ok((this.get_type().getattr("_restore")?, state_of(&this.get().0)))
    }

    #[staticmethod]
    fn _restore(givens: Input, digits: Input) -> PyResult<Self> {
        restore(&givens, &digits).map(Self)
    }
}
