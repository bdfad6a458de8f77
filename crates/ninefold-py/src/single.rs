//! The calls on one puzzle. Those that are always quick keep the interpreter's lock, which costs less.

use std::task::Poll;

use ninefold::logic::Explanation;
use ninefold::{
    Board, Cancel, Diagnosis, Isomorphism, Mistake, Proper, Puzzle, Rater, Solver, Sudoku, Symmetry, Technique,
    generate,
};
use pyo3::{IntoPyObjectExt, prelude::*};
use serde_json::json;

use crate::proper::{improper, proper};
use crate::vocabulary::{Named, Unsigned, cell_object, unnamed};
use crate::{grid::PyGrid, input::Input, position::PyPosition, step::PyStep, threads};

/// A search checks for signals after this many guesses, which take a few milliseconds.
const GUESSES_AT_ONCE: u64 = 20_000;

#[pyfunction]
pub fn solve(puzzle: Input) -> PyResult<PyGrid> {
    Solver::Fast.solve(puzzle.puzzle()).proper().copied().map(PyGrid).map_err(|cause| improper(cause, &puzzle))
}

#[pyfunction]
pub fn count(py: Python<'_>, puzzle: Input, limit: Unsigned<u64>) -> PyResult<u64> {
    threads::without_lock(py, |cancel| Solver::Fast.count_while(puzzle.puzzle(), limit.0, cancel))
}

#[pyclass(module = "ninefold._native")]
pub struct Solutions(ninefold::Solutions);

#[pymethods]
impl Solutions {
    #[new]
    fn new(puzzle: Input) -> Self {
        Self(Solver::Fast.solutions(puzzle.puzzle()))
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<PyGrid>> {
        loop {
            // This is checked even between quick solutions, since `list(solutions)` never checks for itself.
            py.check_signals()?;
            if let Poll::Ready(solution) = self.0.next_within(GUESSES_AT_ONCE) {
                return Ok(solution.map(PyGrid));
            }
        }
    }
}

/// A mistake's kind, cell, digit and sentence.
type MistakeFields<'py> = (String, Bound<'py, PyAny>, u8, String);

fn mistake_fields(py: Python<'_>, mistakes: Vec<Mistake>) -> PyResult<Vec<MistakeFields<'_>>> {
    let fields = |mistake: Mistake| {
        let (Mistake::WrongEntry(at) | Mistake::RemovedCandidate(at)) = mistake;
        let kind = json!(mistake)["kind"].as_str().unwrap_or_default().to_owned();
        Ok((kind, cell_object(py, at.cell)?, at.digit.get(), mistake.to_string()))
    };
    mistakes.into_iter().map(fields).collect()
}

/// The diagnosis as JSON, in a sentence or two, and in full; and the player's mistakes.
#[pyfunction]
pub fn check(py: Python<'_>, puzzle: Input) -> PyResult<([String; 3], Vec<MistakeFields<'_>>)> {
    let diagnosis = py.detach(|| Diagnosis::of(puzzle.puzzle()));
    let mistakes = diagnosis.verdict().solution().map(|solution| Mistake::all(&puzzle.0.position(), solution));
    let forms = [crate::step::json(&diagnosis)?, diagnosis.to_string(), format!("{diagnosis:#}")];
    Ok((forms, mistake_fields(py, mistakes.unwrap_or_default())?))
}

#[pyfunction]
pub fn hint(
    py: Python<'_>,
    position: Input,
    techniques: Vec<Named<Technique>>,
    all: bool,
) -> PyResult<(Vec<PyStep>, Vec<MistakeFields<'_>>)> {
    let (board, techniques) = match Board::of_position(&proper(&position)?, &position.0.position()) {
        Ok(board) => (board, unnamed(techniques)),
        Err(mistakes) => return Ok((Vec::new(), mistake_fields(py, mistakes)?)),
    };
    let steps = threads::without_lock(py, |cancel| match all {
        true => {
            PyStep::each(board.available_steps_while(&techniques, cancel)?.iter().map(|step| (board, step)), cancel)
        }
        false => PyStep::each(board.route_while(&techniques, cancel)?.iter(), cancel),
    })?;
    Ok((steps, Vec::new()))
}

/// The steps and the level.
pub type Explained = (Vec<PyStep>, &'static str);

pub fn explain_proper(puzzle: &Proper, cancel: Cancel<'_>) -> Option<Explained> {
    let Explanation { path, level } = Explanation::of_while(Board::of_proper(puzzle), cancel)?;
    Some((PyStep::each(path.iter(), cancel)?, level.name()))
}

#[pyfunction]
pub fn explain(py: Python<'_>, puzzle: Input) -> PyResult<Explained> {
    let puzzle = &proper(&puzzle)?;
    threads::without_lock(py, |cancel| explain_proper(puzzle, cancel))
}

#[pyfunction]
pub fn level(puzzle: Input) -> PyResult<&'static str> {
    let board = Board::of_proper(&proper(&puzzle)?);
    Ok(threads::until_signal(|cancel| board.level_while(cancel))?.name())
}

/// The rating, the pearl and diamond ratings, and the hardest method.
#[pyfunction]
pub fn rate(py: Python<'_>, puzzle: Input) -> PyResult<(f64, f64, f64, &'static str)> {
    let puzzle = &proper(&puzzle)?;
    let found = threads::without_lock(py, |cancel| Rater::default().rate_while(puzzle, cancel))?;
    Ok((found.rating.to_f64(), found.pearl.to_f64(), found.diamond.to_f64(), found.hardest.name()))
}

#[pyfunction]
pub fn canon(puzzle: Input) -> PyResult<PyGrid> {
    Ok(PyGrid(puzzle.givens()?.canonical()))
}

#[pyfunction]
pub fn shuffle(py: Python<'_>, puzzle: Input, seed: Unsigned<u64>) -> PyResult<Py<PyAny>> {
    let shuffle = Isomorphism::series(seed.0, 0)();
    match puzzle.puzzle() {
        Puzzle::Givens(grid) => PyGrid(shuffle.grid(&grid.puzzle())).into_py_any(py),
        Puzzle::Marks(marks) => PyPosition(Sudoku::from_marks(shuffle.candidates(marks)).into()).into_py_any(py),
    }
}

#[pyfunction]
pub fn minimize(puzzle: Input, symmetry: Named<Symmetry>) -> PyResult<PyGrid> {
    let givens = puzzle.givens()?;
    proper(&puzzle)?;
    Ok(PyGrid(generate::minimize_each(&[givens], symmetry.0)[0]))
}
