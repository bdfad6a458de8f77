//! Finding and counting solutions. [`Solver`] is the way in.

mod backtrack;

use crate::board::{Candidates, Cell, DigitSet, Grid};
use backtrack::Backtracker;

/// What a solver works on: a grid's givens, or any pencil marks.
#[derive(Clone, Copy, Debug)]
pub enum Puzzle<'a> {
    /// The grid's entries are ignored.
    Givens(&'a Grid),
    /// Each cell is limited to its marks.
    Marks(&'a Candidates),
}

impl<'a> From<&'a Grid> for Puzzle<'a> {
    fn from(grid: &'a Grid) -> Self {
        Self::Givens(grid)
    }
}

impl<'a> From<&'a Candidates> for Puzzle<'a> {
    fn from(marks: &'a Candidates) -> Self {
        Self::Marks(marks)
    }
}

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// No solution.
    None,
    /// Exactly one solution: the puzzle's givens, and entries everywhere else.
    Unique(Grid),
    /// Two solutions or more.
    Multiple,
}

/// A way to solve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Solver {
    /// The vectorised kernels.
    #[default]
    Fast,
    /// Plain backtracking on the first empty cell.
    FirstEmpty,
    /// Plain backtracking on the cell with the fewest candidates.
    FewestCandidates,
}

impl Solver {
    /// The verdict.
    pub fn solve<'a>(self, puzzle: impl Into<Puzzle<'a>>) -> Verdict {
        let mut solutions = self.solutions(puzzle);
        match (solutions.next(), solutions.next()) {
            (None, _) => Verdict::None,
            (Some(solution), None) => Verdict::Unique(solution),
            _ => Verdict::Multiple,
        }
    }

    /// Some solution.
    pub fn any<'a>(self, puzzle: impl Into<Puzzle<'a>>) -> Option<Grid> {
        self.solutions(puzzle).next()
    }

    /// The number of solutions, or `limit` if that is less.
    pub fn count<'a>(self, puzzle: impl Into<Puzzle<'a>>, limit: u64) -> u64 {
        (0..limit).zip(self.solutions(puzzle)).count() as u64
    }

    /// All solutions, lazily.
    pub fn solutions<'a>(self, puzzle: impl Into<Puzzle<'a>>) -> Solutions {
        let marks = match puzzle.into() {
            Puzzle::Givens(grid) => {
                Candidates::from_fn(|cell: Cell| grid.given(cell).map_or(DigitSet::ALL, DigitSet::of))
            }
            Puzzle::Marks(marks) => *marks,
        };
        let choose = if self == Self::FirstEmpty { backtrack::first_empty } else { backtrack::fewest_candidates };
        Solutions(Backtracker::new(&marks, choose))
    }

    /// [`Solver::solve`] for each puzzle.
    pub fn solve_each(self, puzzles: &[Grid]) -> Vec<Verdict> {
        puzzles.iter().map(|puzzle| self.solve(puzzle)).collect()
    }

    /// [`Solver::any`] for each puzzle.
    pub fn any_each(self, puzzles: &[Grid]) -> Vec<Option<Grid>> {
        puzzles.iter().map(|puzzle| self.any(puzzle)).collect()
    }

    /// [`Solver::count`] for each puzzle.
    pub fn count_each(self, puzzles: &[Grid], limit: u64) -> Vec<u64> {
        puzzles.iter().map(|puzzle| self.count(puzzle, limit)).collect()
    }
}

/// A puzzle's solutions.
#[derive(Clone, Debug)]
pub struct Solutions(Backtracker);

impl Solutions {
    /// How many times the search has had to choose so far.
    pub fn guesses(&self) -> u64 {
        self.0.guesses
    }
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        self.0.next_solution()
    }
}
