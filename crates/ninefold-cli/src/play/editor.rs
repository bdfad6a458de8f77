//! Typing in a puzzle, and mending a broken one.

use ninefold::solve::Correction;
use ninefold::{Cell, CellSet, Diagnosis, Digit, Grid, Snapshot};

pub struct Editor {
    pub snapshot: Snapshot,
    /// There is none until the player has tried to start, since a puzzle that is half typed is not broken.
    diagnosis: Option<Diagnosis>,
    /// The cell that was typed in last, until the player moves the cursor. Backspace goes back to it.
    pub just_typed: Option<Cell>,
}

impl Editor {
    pub fn empty() -> Self {
        Self { snapshot: Grid::EMPTY.into(), diagnosis: None, just_typed: None }
    }

    pub fn diagnosing(snapshot: &Snapshot) -> Self {
        Self { snapshot: snapshot.clone(), diagnosis: Some(Diagnosis::of(snapshot.sudoku())), just_typed: None }
    }

    pub const fn givens(&self) -> &Grid {
        self.snapshot.sudoku().givens()
    }

    /// Any entries that came with the puzzle are dropped, since the editor does not show them.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let mut sudoku = self.snapshot.sudoku().clone();
        sudoku.set_given(cell, digit);
        self.snapshot = Snapshot::from(sudoku).with_title(self.snapshot.title());
        self.diagnosis = None;
    }

    pub fn faulty_cells(&self) -> CellSet {
        self.diagnosis.as_ref().map_or_else(|| self.givens().clashes(), Diagnosis::faulty_cells)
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
