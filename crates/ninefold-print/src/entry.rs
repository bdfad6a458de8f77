//! Puzzles that are fit to print.

use std::collections::HashMap;

use ninefold::{Board, Cell, Grid, Level, Position, Proper, Puzzle, logic::Improper};

use crate::progress::{Phase, ProgressCallback, Stopped};

/// A proper puzzle with its level, which is worked out once.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(crate) proper: Proper,
    pub(crate) level: Level,
}

/// A puzzle that is an earlier one, perhaps turned, reordered or relabelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    /// Its place in the list, from 0.
    pub index: usize,
    /// The place of the first of its kind.
    pub original: usize,
}

impl Entry {
    /// Solves and grades the puzzle. A player's entries are ignored.
    pub fn new<'a>(puzzle: impl Into<Puzzle<'a>>) -> Result<Self, Improper> {
        Proper::new(puzzle).map(Self::from)
    }

    /// Whether it has no empty cell, and so is more likely an answer than a puzzle.
    pub fn is_solved(&self) -> bool {
        self.givens().filled().len() == Cell::COUNT
    }

    pub(crate) fn givens(&self) -> &Grid {
        self.proper.sudoku().givens()
    }

    /// The position before any move. It has bans if the puzzle's marks say more than its givens do.
    pub(crate) fn start(&self) -> Position {
        self.proper.sudoku().start()
    }
}

impl From<Proper> for Entry {
    fn from(proper: Proper) -> Self {
        Self { level: Board::of_proper(&proper).level(), proper }
    }
}

/// The canonical form covers only givens, so a puzzle that needs its marks repeats only an exact copy.
pub(crate) fn repeats(entries: &[Entry], report: ProgressCallback<'_>) -> Result<Vec<Repeat>, Stopped> {
    let (mut seen, mut repeats) = (HashMap::new(), Vec::new());
    for (index, entry) in entries.iter().enumerate() {
        let start = entry.start();
        let key = if start.has_bans() {
            (*start.grid(), Cell::all().map(|cell| start.candidates(cell)).collect())
        } else {
            (start.grid().canonical(), Vec::new())
        };
        let original = *seen.entry(key).or_insert(index);
        if original != index {
            repeats.push(Repeat { index, original });
        }
        Phase::Comparing.report(index + 1, entries.len(), report)?;
    }
    Ok(repeats)
}
