//! `ninefold.Position`.

use std::collections::BTreeSet;

use ninefold::logic::Uniqueness;
use ninefold::{Board, Candidates, Cell, Digit, DigitSet, Position, Puzzle};
use ninefold_formats::{Document, Format, Record};
use ninefold_print::{Notes, position_svg};
use pyo3::{prelude::*, types::PyTuple};

use crate::errors::value_error;
use crate::grid::{self, GridState, PyGrid};
use crate::input::Input;
use crate::vocabulary::{CellArgument, DigitArgument};

/// A puzzle in play: its givens, the entries so far, and the candidates that are left.
///
/// `Position(puzzle)` takes what `Grid` does, and keeps any entries and pencil marks in it.
#[pyclass(name = "Position", module = "ninefold", eq, mapping)]
#[derive(Clone)]
pub struct PyPosition {
    pub position: Position,
    /// The pencil marks, if it is they and not the givens that are the puzzle.
    pub marks: Option<Box<Candidates>>,
    /// Its key in the collection that it was read from.
    #[pyo3(get, set)]
    id: Option<String>,
    /// Its name.
    #[pyo3(get, set)]
    title: Option<String>,
    /// Any other text that came with it.
    #[pyo3(get, set)]
    comment: Option<String>,
}

type Bits = [u16; Cell::COUNT];
type State = (GridState, Bits, Option<Bits>, [Option<String>; 3]);

impl PyPosition {
    pub fn puzzle(&self) -> Puzzle<'_> {
        self.marks.as_deref().map_or_else(|| self.position.grid().into(), Puzzle::from)
    }

    pub fn document(&self) -> Document<'_> {
        let [id, title, comment] = [&self.id, &self.title, &self.comment].map(Option::as_deref);
        Document { marks: self.marks.as_deref(), id, title, comment, ..self.position.into() }
    }

    pub fn of_marks(marks: Candidates) -> Self {
        Self { marks: Some(marks.into()), ..Puzzle::Marks(&marks).position().into() }
    }
}

impl From<Position> for PyPosition {
    fn from(position: Position) -> Self {
        Self { position, marks: None, id: None, title: None, comment: None }
    }
}

impl From<Record<'_>> for PyPosition {
    fn from(record: Record<'_>) -> Self {
        let [id, title, comment] = [record.id(), record.title(), record.comment()].map(|text| text.map(String::from));
        Self { position: record.position(), marks: record.marks().copied().map(Box::new), id, title, comment }
    }
}

impl PartialEq for PyPosition {
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position && self.marks == other.marks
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
        puzzle.to_position()
    }

    /// The givens alone.
    #[getter]
    fn givens(&self) -> PyGrid {
        PyGrid(self.position.grid().puzzle())
    }

    /// The givens and the entries.
    #[getter]
    fn grid(&self) -> PyGrid {
        PyGrid(*self.position.grid())
    }

    /// The digits that no peer holds and that are not banned. A filled cell has none.
    fn candidates(&self, cell: CellArgument) -> BTreeSet<u8> {
        numbers(self.position.candidates(cell.0))
    }

    /// The digits that are banned from the cell.
    fn bans(&self, cell: CellArgument) -> BTreeSet<u8> {
        numbers(self.position.bans(cell.0))
    }

    /// Enters a digit, which need not be a candidate. A given can't be changed.
    fn place(&mut self, cell: CellArgument, digit: DigitArgument) -> PyResult<()> {
        self.position.place(cell.0, digit.0).map_err(value_error)
    }

    /// Takes an entry back.
    fn erase(&mut self, cell: CellArgument) -> PyResult<()> {
        self.position.erase(cell.0).map_err(value_error)
    }

    /// Strikes digits, or collections of them, from the cell's candidates. A ban outlasts placing and erasing.
    #[pyo3(signature = (cell, *digits))]
    fn ban(&mut self, cell: CellArgument, digits: &Bound<'_, PyTuple>) -> PyResult<()> {
        set_of(digits).map(|digits| self.position.ban(cell.0, digits))
    }

    /// Lifts bans. A digit is a candidate again unless a peer holds it.
    #[pyo3(signature = (cell, *digits))]
    fn unban(&mut self, cell: CellArgument, digits: &Bound<'_, PyTuple>) -> PyResult<()> {
        set_of(digits).map(|digits| self.position.unban(cell.0, digits))
    }

    /// Lifts every ban.
    fn reset_candidates(&mut self) {
        self.position.reset_candidates();
    }

    /// Makes a step's eliminations and placements.
    ///
    /// Raises `ValueError` and changes nothing unless this is the step's own position, or one that has gone on from it.
    fn apply(&mut self, step: &crate::step::PyStep) -> PyResult<()> {
        let mut board = Board::new(&self.position, Uniqueness::Unknown);
        // A puzzle's own marks hold even after their bans have been lifted, as they do for `hint`.
        let marks = self.puzzle().marks();
        board.empty().iter().for_each(|cell| board.remove_all(cell.into(), !marks[cell]));
        if let Some(cell) = step.description.misfit(&step.board, &board) {
            return Err(value_error(format!(
                "the step does not fit this position, which differs in {cell} from the one that it was found on"
            )));
        }
        let (mut position, step) = (self.position, &step.description);
        step.eliminations.iter().for_each(|gone| position.ban(gone.cell, gone.digit));
        step.placements.iter().try_for_each(|placed| position.place(placed.cell, placed.digit)).map_err(value_error)?;
        self.position = position;
        Ok(())
    }

    /// A position that changes apart from this one.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// A picture, with the candidates unless they are turned off.
    #[pyo3(signature = (*, candidates=true))]
    fn to_svg(&self, candidates: bool) -> String {
        position_svg(&self.position, if candidates { Notes::Candidates } else { Notes::Hidden })
    }

    fn __getitem__(&self, cell: CellArgument) -> u8 {
        self.position.grid().to_values()[cell.0.index()]
    }

    fn __str__(&self) -> String {
        self.position.to_string()
    }

    /// Text that reads back to the same digits and candidates.
    fn __repr__(&self) -> PyResult<String> {
        let format = match self.marks {
            Some(_) => Format::Sukaku,
            None if self.position.has_bans() => Format::Hodoku,
            None => return Ok(format!("Position('{:?}')", self.position.grid())),
        };
        let document = Document { marks: self.marks.as_deref(), ..self.position.into() };
        Ok(format!("Position('{}')", format.document(&document).map_err(value_error)?))
    }

    fn _repr_svg_(&self) -> String {
        self.to_svg(true)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, State)> {
        let Self { position, marks, id, title, comment } = this.try_borrow()?.clone();
        let bits = |digits_of: &dyn Fn(Cell) -> DigitSet| {
            let mut bits = [0; Cell::COUNT];
            Cell::all().for_each(|cell| bits[cell.index()] = digits_of(cell).bits());
            bits
        };
        let (bans, marks) = (bits(&|cell| position.bans(cell)), marks.map(|marks| bits(&|cell| marks[cell])));
        Ok((this.get_type().getattr("_restore")?, (grid::state_of(position.grid()), bans, marks, [id, title, comment])))
    }

    #[staticmethod]
    fn _restore(grid: (Input, Input), bans: Bits, marks: Option<Bits>, labels: [Option<String>; 3]) -> PyResult<Self> {
        let sets = |bits: Bits| Candidates::from_fn(|cell| DigitSet::from_bits(bits[cell.index()]));
        let (mut position, bans) = (Position::new(grid::restore(&grid.0, &grid.1)?), sets(bans));
        Cell::all().for_each(|cell| position.ban(cell, bans[cell]));
        let [id, title, comment] = labels;
        Ok(Self { position, marks: marks.map(|marks| sets(marks).into()), id, title, comment })
    }
}
