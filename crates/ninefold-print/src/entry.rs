//! Puzzles that are fit to print.

use std::collections::HashMap;

use ninefold::{Board, Cell, Grid, Level, Position, Puzzle, Solver, logic::Improper};

use crate::progress::{Phase, Report, Stopped};

/// A puzzle with exactly one solution, and its level.
#[derive(Clone, Debug)]
pub struct Entry {
    /// It has bans if the puzzle's candidates say more than its givens do.
    pub(crate) start: Position,
    pub(crate) solution: Grid,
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
        let puzzle = puzzle.into();
        let solution = *Solver::Fast.solve(puzzle).proper()?;
        Ok(Self { start: puzzle.position(), solution, level: Board::of_proper(puzzle).level() })
    }

    /// Whether it has no empty cell, and so is more likely an answer than a puzzle.
    pub fn is_solved(&self) -> bool {
        self.start.grid().filled().len() == Cell::COUNT
    }

    /// Whether its pencil marks are part of the puzzle.
    pub(crate) fn needs_marks(&self) -> bool {
        self.start.has_bans()
    }
}

/// The canonical form covers only givens, so a puzzle that needs its marks repeats only an exact copy.
pub(crate) fn repeats(entries: &[Entry], report: Report<'_>) -> Result<Vec<Repeat>, Stopped> {
    let (mut seen, mut repeats) = (HashMap::new(), Vec::new());
    for (index, entry) in entries.iter().enumerate() {
        let key = if entry.needs_marks() {
            (*entry.start.grid(), Cell::all().map(|cell| entry.start.candidates(cell)).collect())
        } else {
            (entry.start.grid().canonical(), Vec::new())
        };
        let original = *seen.entry(key).or_insert(index);
        if original != index {
            repeats.push(Repeat { index, original });
        }
        Phase::Comparing.report(index + 1, entries.len(), report)?;
    }
    Ok(repeats)
}
