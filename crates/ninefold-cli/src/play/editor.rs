//! Typing in a puzzle, and mending a broken one.

use ninefold::{Cell, CellSet, Diagnosis, Digit, Grid};

/// Each has a key, from `a` to `e`.
const MOST_REPAIRS: usize = 5;

pub struct Editor {
    pub givens: Grid,
    /// Only once the player has tried to start: a puzzle that is half typed is not broken.
    pub diagnosis: Option<Diagnosis>,
}

impl Editor {
    pub const EMPTY: Self = Self { givens: Grid::EMPTY, diagnosis: None };

    pub fn diagnosing(givens: Grid) -> Self {
        Self { givens, diagnosis: Some(Diagnosis::of(&givens)) }
    }

    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        *self = Self { givens: with(self.givens, cell, digit), diagnosis: None };
    }

    pub fn faulty_cells(&self) -> CellSet {
        match &self.diagnosis {
            Some(Diagnosis::None { conflict, .. }) => *conflict,
            _ => self.givens.clashes(),
        }
    }

    /// Each repair in words, and the puzzle that it gives.
    pub fn repairs(&self) -> Vec<(String, Grid)> {
        match &self.diagnosis {
            Some(Diagnosis::None { repairs, .. }) => {
                let offered = repairs.iter().take(MOST_REPAIRS);
                offered.map(|repair| (repair.to_string(), with(self.givens, repair.cell, repair.to))).collect()
            }
            Some(Diagnosis::Multiple { additions, .. }) => {
                let words: Vec<_> =
                    additions.iter().map(|given| format!("{} in {}", given.digit, given.cell)).collect();
                let words = if words.len() > 4 { format!("{} givens", words.len()) } else { words.join(", ") };
                let mended =
                    additions.iter().fold(self.givens, |grid, given| with(grid, given.cell, Some(given.digit)));
                vec![(format!("add {words}"), mended)]
            }
            _ => Vec::new(),
        }
    }
}

fn with(mut grid: Grid, cell: Cell, digit: Option<Digit>) -> Grid {
    match digit {
        Some(digit) => grid.set_given(cell, digit),
        None => grid.clear(cell),
    }
    grid
}
