//! Typing in a puzzle, and mending a broken one.

use ninefold::solve::Correction;
use ninefold::{Cell, CellSet, Diagnosis, Digit, Grid};

pub struct Editor {
    pub givens: Grid,
    /// Only once the player has tried to start: a puzzle that is half typed is not broken.
    pub diagnosis: Option<Diagnosis>,
    /// The cell that was typed in last, until the player moves the cursor. Backspace goes back to it.
    pub just_typed: Option<Cell>,
}

impl Editor {
    pub const EMPTY: Self = Self { givens: Grid::EMPTY, diagnosis: None, just_typed: None };

    pub fn diagnosing(givens: Grid) -> Self {
        Self { givens, diagnosis: Some(Diagnosis::of(&givens)), just_typed: None }
    }

    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        match digit {
            Some(digit) => self.givens.set_given(cell, digit),
            None => self.givens.clear(cell),
        }
        self.diagnosis = None;
    }

    pub fn faulty_cells(&self) -> CellSet {
        self.diagnosis.as_ref().map_or_else(|| self.givens.clashes(), Diagnosis::faulty_cells)
    }

    pub fn notice(&self) -> String {
        let advise =
            |diagnosis: &Diagnosis| format!("{} Compare the marked cells with the paper.", diagnosis.headline());
        self.diagnosis.as_ref().map(advise).unwrap_or_default()
    }

    /// Each has a key, from `a` to `e`.
    pub fn corrections(&self) -> Vec<Correction> {
        self.diagnosis.as_ref().map(Diagnosis::corrections).unwrap_or_default()
    }
}
