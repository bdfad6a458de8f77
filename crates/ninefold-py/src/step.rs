//! `ninefold.Step`.

use ninefold::logic::Description;
use ninefold::{Board, Cancel, Level, Step, logic::Uniqueness};
use pyo3::prelude::*;

use crate::errors::value_error;
use crate::position::PyPosition;
use crate::vocabulary::candidate_objects;

/// One deduction, with its words and its drawing.
#[pyclass(name = "Step", module = "ninefold", frozen, eq)]
pub struct PyStep {
    pub board: Board,
    pub description: Description,
}

impl PyStep {
    /// Describes each step on its board, unless that is cancelled.
    pub fn each<'a>(steps: impl Iterator<Item = (Board, &'a Step)>, cancel: Cancel<'_>) -> Option<Vec<Self>> {
        let describe = |(board, step): (Board, &Step)| {
            // Only the hardest steps have enough words to be worth a poll.
            let is_cancelled = step.technique.level() == Level::Evil && cancel.is_requested();
            (!is_cancelled).then(|| Self { description: step.describe(&board), board })
        };
        steps.map(describe).collect()
    }
}

impl PartialEq for PyStep {
    fn eq(&self, other: &Self) -> bool {
        self.description == other.description && self.board.position() == other.board.position()
    }
}

pub fn json(value: &impl serde::Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(value_error)
}

#[pymethods]
impl PyStep {
    /// Its technique, as `TECHNIQUES` names it.
    #[getter]
    fn technique(&self) -> &'static str {
        self.description.technique.name()
    }

    /// The technique's title, with its variant.
    #[getter]
    fn name(&self) -> &str {
        &self.description.name
    }

    /// Where to look, and no more.
    #[getter]
    fn nudge(&self) -> &str {
        &self.description.nudge
    }

    /// The whole argument.
    #[getter]
    fn text(&self) -> &str {
        &self.description.text
    }

    /// A chain in Eureka notation, or `None`.
    #[getter]
    fn notation(&self) -> Option<&str> {
        self.description.notation.as_deref()
    }

    /// The digits that it places.
    #[getter]
    fn placements<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        candidate_objects(py, &self.description.placements)
    }

    /// The candidates that it removes.
    #[getter]
    fn eliminations<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        candidate_objects(py, &self.description.eliminations)
    }

    /// A copy of the position to which it applies.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(self.board.position().into())
    }

    /// The step and its evidence, as the command's JSON has them.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("json")?.call_method1("loads", (json(&self.description)?,))
    }

    /// The position, with the argument drawn on it.
    fn to_svg(&self) -> String {
        ninefold_print::description_svg(&self.board, &self.description)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.text().into_pyobject(py)?.hash()
    }

    fn __str__(&self) -> String {
        format!("{}: {}", self.name(), self.text())
    }

    fn __repr__(&self) -> String {
        let Description { technique, placements, eliminations, .. } = &self.description;
        let placed = placements.iter().map(|placed| format!(" {}={}", placed.cell, placed.digit));
        let removed = eliminations.iter().map(|gone| format!(" {}<>{}", gone.cell, gone.digit));
        format!("<Step {technique}{}>", placed.chain(removed).collect::<String>())
    }

    fn _repr_svg_(&self) -> String {
        self.to_svg()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (PyPosition, String))> {
        Ok((this.get_type().getattr("_restore")?, (this.get().position(), json(&this.get().description)?)))
    }

    #[staticmethod]
    fn _restore(position: &PyPosition, description: &str) -> PyResult<Self> {
        let board = Board::new(&position.0.position(), Uniqueness::Unknown);
        Ok(Self { board, description: serde_json::from_str(description).map_err(value_error)? })
    }
}
