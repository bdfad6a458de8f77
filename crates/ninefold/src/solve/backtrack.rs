//! Plain backtracking: pick an empty cell, try each of its candidates, and give up on a position that has no move.
//!
//! The tests check the kernels against this solver, so it knows nothing but the rules.

use std::task::Poll;

use super::puzzle::Puzzle;
use crate::board::{Cell, Grid, Position};

/// Picks the cell to fill next, or none in a full grid.
pub(super) type ChooseCell = fn(&Position) -> Option<Cell>;

pub(super) fn first_empty(position: &Position) -> Option<Cell> {
    empty_cells(position).next()
}

pub(super) fn fewest_candidates(position: &Position) -> Option<Cell> {
    empty_cells(position).min_by_key(|&cell| position.candidates(cell).len())
}

fn empty_cells(position: &Position) -> impl Iterator<Item = Cell> {
    Cell::all().filter(|&cell| position.grid().get(cell).is_none())
}

/// A depth-first search that can stop after any solution and go on later.
#[derive(Clone, Debug)]
pub(super) struct Backtracker {
    choose: ChooseCell,
    /// Positions that break no rule and are still to be explored, the next one last.
    pending: Vec<Position>,
    /// The choices made among two or more candidates. A cell's last candidate is no guess.
    pub guesses: u64,
}

impl Backtracker {
    pub fn new(puzzle: Puzzle<'_>, choose: ChooseCell) -> Self {
        let start = puzzle.position();
        let pending = if start.grid().clashes().is_empty() { vec![start] } else { Vec::new() };
        Self { choose, pending, guesses: 0 }
    }

    /// The next solution, if there is one. Pauses once `guesses` reaches `max_guesses`.
    pub fn advance(&mut self, max_guesses: u64) -> Poll<Option<Grid>> {
        while let Some(mut position) = self.pending.pop() {
            let Some(cell) = (self.choose)(&position) else {
                return Poll::Ready(Some(*position.grid()));
            };
            let candidates = position.candidates(cell);
            let Some(digit) = candidates.first() else { continue };
            if candidates.len() > 1 {
                if self.guesses >= max_guesses {
                    self.pending.push(position);
                    return Poll::Pending;
                }
                // If the guess fails, the search comes back to this position without it.
                self.guesses += 1;
                let mut otherwise = position;
                otherwise.ban(cell, digit);
                self.pending.push(otherwise);
            }
            position.place(cell, digit).expect("the chosen cell is empty");
            self.pending.push(position);
        }
        Poll::Ready(None)
    }
}
