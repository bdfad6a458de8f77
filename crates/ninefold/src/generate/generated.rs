//! What the generator makes.

use crate::board::Grid;
use crate::logic::{Board, Level, Step, Technique};
use crate::solve::Proper;

/// A puzzle that has exactly one solution. Only the generator makes these, so each can become a [`Proper`] unchecked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Generated {
    pub(super) puzzle: Grid,
    pub(super) solution: Grid,
}

impl Generated {
    /// The givens.
    pub const fn puzzle(&self) -> Grid {
        self.puzzle
    }

    /// The givens, and entries everywhere else.
    pub const fn solution(&self) -> Grid {
        self.solution
    }

    /// The puzzle with its solution, to be explained or rated.
    pub fn proper(&self) -> Proper {
        Proper::with_solution(self.puzzle.into(), self.solution)
    }

    pub(super) fn board(&self) -> Board {
        Board::of_proper(&self.proper())
    }

    /// The puzzle's level.
    pub fn level(&self) -> Level {
        self.board().level()
    }

    /// For practice: the first position on the way to the solution where the technique is the simplest step.
    pub fn practice(&self, technique: Technique) -> Option<(Board, Step)> {
        let mut board = self.board();
        for step in board.walk(Technique::up_to(Level::Evil)) {
            if step.technique == technique {
                return Some((board, step));
            }
            step.apply(&mut board);
        }
        None
    }
}
