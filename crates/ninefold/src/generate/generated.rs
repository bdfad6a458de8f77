//! What the generator makes.

use crate::board::Grid;
use crate::logic::{Board, Level, Step, Technique};
use crate::solve::Proper;

/// A puzzle that has exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Generated {
    /// The givens.
    pub puzzle: Grid,
    /// The givens, and entries everywhere else.
    pub solution: Grid,
}

impl Generated {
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
