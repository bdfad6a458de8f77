//! Typing in a puzzle, and mending a broken one.

use ninefold::solve::Correction;
use ninefold::{Candidates, Cell, CellSet, Diagnosis, Digit, DigitSet, Grid, Puzzle};

pub struct Editor {
    pub givens: Grid,
    /// The pencil marks, if they are the puzzle. The givens are then the cells with one mark.
    pub marks: Option<Candidates>,
    /// Only once the player has tried to start: a puzzle that is half typed is not broken.
    pub diagnosis: Option<Diagnosis>,
    /// The cell that was typed in last, until the player moves the cursor. Backspace goes back to it.
    pub just_typed: Option<Cell>,
}

impl Editor {
    pub const EMPTY: Self = Self { givens: Grid::EMPTY, marks: None, diagnosis: None, just_typed: None };

    pub fn diagnosing(puzzle: Puzzle<'_>) -> Self {
        let marks = matches!(puzzle, Puzzle::Marks(_)).then(|| puzzle.marks());
        Self { givens: puzzle.givens(), marks, diagnosis: Some(Diagnosis::of(puzzle)), ..Self::EMPTY }
    }

    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        match digit {
            Some(digit) => self.givens.set_given(cell, digit),
            None => self.givens.clear(cell),
        }
        if let Some(marks) = &mut self.marks {
            marks[cell] = digit.map_or(DigitSet::ALL, DigitSet::of);
        }
        self.diagnosis = None;
    }

    pub fn puzzle(&self) -> Puzzle<'_> {
        self.marks.as_ref().map_or(Puzzle::Givens(&self.givens), Puzzle::Marks)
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
