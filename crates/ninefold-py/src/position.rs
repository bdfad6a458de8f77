//! `ninefold.Position`. This file and `step` use each other, as a step has a position and a position applies steps.

use std::collections::BTreeSet;

use ninefold::logic::Uniqueness;
use ninefold::{Board, Candidates, Cell, Digit, DigitSet, Position, Snapshot, Sudoku};
use ninefold_formats::Format;
use ninefold_print::{Notes, position_svg};
use pyo3::{prelude::*, types::PyTuple};

use crate::errors::value_error;
use crate::grid::{self, GridState, PyGrid};
use crate::input::Input;
use crate::step::PyStep;
use crate::vocabulary::{CellArgument, DigitArgument};

/// A puzzle in play: its givens, the entries so far, and the candidates that are left.
///
/// `Position(puzzle)` takes what `Grid` does, and keeps any entries and pencil marks in it.
#[pyclass(name = "Position", module = "ninefold", eq, mapping)]
#[derive(Clone)]
pub struct PyPosition(pub Snapshot);

/// A set of digits for each cell, as it is pickled.
type Bits = [u16; Cell::COUNT];
/// The grid, the bans, the puzzle's marks, and the id, title and comment.
type State = (GridState, Bits, Option<Bits>, [Option<String>; 3]);

impl PyPosition {
    fn change<T>(&mut self, change: impl FnOnce(&mut Position) -> T) -> T {
        let mut position = self.0.position();
        let outcome = change(&mut position);
        self.0.set_position(position);
        outcome
    }
}

/// The labels make no difference.
impl PartialEq for PyPosition {
    fn eq(&self, other: &Self) -> bool {
        self.0.sudoku() == other.0.sudoku() && self.0.position() == other.0.position()
    }
}

fn numbers(digits: DigitSet) -> BTreeSet<u8> {
    digits.iter().map(Digit::get).collect()
}

/// Each argument is a digit or a collection of digits.
fn set_of(arguments: &Bound<'_, PyTuple>) -> PyResult<DigitSet> {
    let one = |digit: Bound<'_, PyAny>| digit.extract().map(|DigitArgument(digit)| DigitSet::of(digit));
    let digits = |argument: Bound<'_, PyAny>| match argument.try_iter() {
        Ok(items) => items.map(|item| one(item?)).collect(),
        Err(_) => one(argument),
    };
    arguments.iter().map(digits).collect()
}

#[pymethods]
impl PyPosition {
    #[new]
    fn new(puzzle: Input) -> Self {
        Self(puzzle.0)
    }

    /// Its key in the collection that it was read from.
    #[getter]
    fn id(&self) -> Option<&str> {
        self.0.labels().id.as_deref()
    }

    #[setter]
    fn set_id(&mut self, id: Option<String>) {
        self.0.labels_mut().id = id;
    }

    /// Its name.
    #[getter]
    fn title(&self) -> Option<&str> {
        self.0.labels().title.as_deref()
    }

    #[setter]
    fn set_title(&mut self, title: Option<String>) {
        self.0.labels_mut().title = title;
    }

    /// Any other text that came with it.
    #[getter]
    fn comment(&self) -> Option<&str> {
        self.0.labels().comment.as_deref()
    }

    #[setter]
    fn set_comment(&mut self, comment: Option<String>) {
        self.0.labels_mut().comment = comment;
    }

    /// The givens alone.
    #[getter]
    fn givens(&self) -> PyGrid {
        PyGrid(*self.0.sudoku().givens())
    }

    /// The givens and the entries.
    #[getter]
    fn grid(&self) -> PyGrid {
        PyGrid(*self.0.grid())
    }

    /// The digits that no peer holds and that are not banned. A filled cell has none.
    fn candidates(&self, cell: CellArgument) -> BTreeSet<u8> {
        numbers(self.0.position().candidates(cell.0))
    }

    /// The digits that are banned from the cell.
    fn bans(&self, cell: CellArgument) -> BTreeSet<u8> {
        numbers(self.0.position().bans(cell.0))
    }

    /// Enters a digit, which need not be a candidate. A given can't be changed.
    fn place(&mut self, cell: CellArgument, digit: DigitArgument) -> PyResult<()> {
        self.change(|position| position.place(cell.0, digit.0)).map_err(value_error)
    }

    /// Takes an entry back.
    fn erase(&mut self, cell: CellArgument) -> PyResult<()> {
        self.change(|position| position.erase(cell.0)).map_err(value_error)
    }

    /// Strikes digits, or collections of them, from the cell's candidates. A ban outlasts placing and erasing.
    #[pyo3(signature = (cell, *digits))]
    fn ban(&mut self, cell: CellArgument, digits: &Bound<'_, PyTuple>) -> PyResult<()> {
        set_of(digits).map(|digits| self.change(|position| position.ban(cell.0, digits)))
    }

    /// Lifts bans. A digit is a candidate again unless a peer holds it.
    #[pyo3(signature = (cell, *digits))]
    fn unban(&mut self, cell: CellArgument, digits: &Bound<'_, PyTuple>) -> PyResult<()> {
        set_of(digits).map(|digits| self.change(|position| position.unban(cell.0, digits)))
    }

    /// Lifts every ban.
    fn reset_candidates(&mut self) {
        self.change(Position::reset_candidates);
    }

    /// Makes a step's eliminations and placements.
    ///
    /// Raises `ValueError` and changes nothing unless this is the step's own position, or one that has gone on from it.
    fn apply(&mut self, step: &PyStep) -> PyResult<()> {
        let mut board = Board::new(&self.0.position(), Uniqueness::Unknown);
        // A puzzle's own marks hold even after their bans have been lifted, as they do for `hint`.
        let marks = self.0.sudoku().puzzle().marks();
        board.empty().iter().for_each(|cell| board.remove_all(cell.into(), !marks[cell]));
        if let Some(cell) = step.description.misfit(&step.board, &board) {
            return Err(value_error(format!(
                "the step does not fit this position, which differs in {cell} from the one that it was found on"
            )));
        }
        let (mut position, step) = (self.0.position(), &step.description);
        step.eliminations.iter().for_each(|gone| position.ban(gone.cell, gone.digit));
        step.placements.iter().try_for_each(|placed| position.place(placed.cell, placed.digit)).map_err(value_error)?;
        self.0.set_position(position);
        Ok(())
    }

    /// A position that changes apart from this one.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// A picture, with the candidates unless they are turned off.
    #[pyo3(signature = (*, candidates=true))]
    fn to_svg(&self, candidates: bool) -> String {
        position_svg(&self.0.position(), if candidates { Notes::Candidates } else { Notes::Hidden })
    }

    fn __getitem__(&self, cell: CellArgument) -> u8 {
        self.0.grid().to_values()[cell.0.index()]
    }

    fn __str__(&self) -> String {
        self.0.position().to_string()
    }

    /// Text that reads back to the same digits and candidates.
    fn __repr__(&self) -> PyResult<String> {
        let format = match self.0.sudoku().marks() {
            Some(_) => Format::Sukaku,
            None if self.0.position().has_bans() => Format::Hodoku,
            None => return Ok(format!("Position('{:?}')", self.0.grid())),
        };
        Ok(format!("Position('{}')", format.write(&self.0).map_err(value_error)?))
    }

    fn _repr_svg_(&self) -> String {
        self.to_svg(true)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, State)> {
        let snapshot = &this.try_borrow()?.0;
        let (position, marks, labels) = (snapshot.position(), snapshot.sudoku().marks(), snapshot.labels().clone());
        let bits = |digits_of: &dyn Fn(Cell) -> DigitSet| {
            let mut bits = [0; Cell::COUNT];
            Cell::all().for_each(|cell| bits[cell.index()] = digits_of(cell).bits());
            bits
        };
        let (bans, marks) = (bits(&|cell| position.bans(cell)), marks.map(|marks| bits(&|cell| marks[cell])));
        Ok((
            this.get_type().getattr("_restore")?,
            (grid::state_of(position.grid()), bans, marks, [labels.id, labels.title, labels.comment]),
        ))
    }

    #[staticmethod]
    fn _restore(grid: (Input, Input), bans: Bits, marks: Option<Bits>, labels: [Option<String>; 3]) -> PyResult<Self> {
        let sets = |bits: Bits| Candidates::from_fn(|cell| DigitSet::from_bits(bits[cell.index()]));
        let (mut position, bans) = (Position::new(grid::restore(&grid.0, &grid.1)?), sets(bans));
        Cell::all().for_each(|cell| position.ban(cell, bans[cell]));
        let sudoku = marks.map_or_else(|| Sudoku::new(*position.grid()), |marks| Sudoku::from_marks(sets(marks)));
        let mut snapshot = Snapshot::new(sudoku, position);
        let restored = snapshot.labels_mut();
        [restored.id, restored.title, restored.comment] = labels;
        Ok(Self(snapshot))
    }
}
