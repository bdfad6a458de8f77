//! The owned puzzle, and the proof that it has exactly one solution.

use super::{Improper, Puzzle, Solver, Verdict};
use crate::board::{Candidates, Cell, Digit, DigitSet, Grid, Position};

/// A puzzle, which may have any number of solutions. It holds nothing that a player has added.
///
/// Most puzzles are just their givens. A source that lists candidates without saying which cells are givens, such as a
/// Sukaku or a grid from a forum, is a puzzle of pencil marks. Those marks are part of the puzzle wherever it is
/// solved, explained, graded, printed or played, even if its givens alone would lead to the same solution. The notes
/// of a player who has started from known givens are not: they belong in a [`Snapshot`](crate::Snapshot).
///
/// ```
/// use ninefold::{Grid, Solver, Sudoku};
///
/// let givens: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let sudoku = Sudoku::new(givens);
/// assert!(sudoku.marks().is_none());
///
/// let sukaku = Sudoku::from_marks(sudoku.start().all_candidates());
/// assert!(sukaku.marks().is_some());
/// assert_eq!(Solver::Fast.count(&sukaku, 10), 1);
/// # Ok::<(), ninefold::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sudoku {
    givens: Grid,
    /// The marks are boxed so that a puzzle of givens stays small and needs no allocation.
    marks: Option<Box<Candidates>>,
}

impl Sudoku {
    /// The puzzle of the grid's givens. Its entries are ignored.
    #[inline]
    pub fn new(grid: Grid) -> Self {
        Self { givens: grid.puzzle(), marks: None }
    }

    /// The puzzle in which each cell is limited to its marks.
    pub fn from_marks(marks: Candidates) -> Self {
        Self { givens: Puzzle::Marks(&marks).givens(), marks: Some(Box::new(marks)) }
    }

    /// The givens. In a puzzle of pencil marks, these are the cells that have just one mark.
    #[inline]
    pub const fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The pencil marks, if they are the puzzle.
    #[inline]
    pub fn marks(&self) -> Option<&Candidates> {
        self.marks.as_deref()
    }

    /// Writes a given, or makes the cell blank. In a puzzle of pencil marks, a blank allows every digit.
    pub fn set_given(&mut self, cell: Cell, digit: Option<Digit>) {
        match digit {
            Some(digit) => self.givens.set_given(cell, digit),
            None => self.givens.clear(cell),
        }
        if let Some(marks) = &mut self.marks {
            marks[cell] = digit.map_or(DigitSet::ALL, DigitSet::of);
        }
    }

    /// The borrowed form, which the solvers work on.
    #[inline]
    pub fn puzzle(&self) -> Puzzle<'_> {
        self.marks().map_or(Puzzle::Givens(&self.givens), Puzzle::Marks)
    }

    /// The position before any move.
    pub fn start(&self) -> Position {
        self.puzzle().position()
    }
}

impl From<Grid> for Sudoku {
    #[inline]
    fn from(grid: Grid) -> Self {
        Self::new(grid)
    }
}

impl From<Puzzle<'_>> for Sudoku {
    #[inline]
    fn from(puzzle: Puzzle<'_>) -> Self {
        match puzzle {
            Puzzle::Givens(grid) => Self::new(*grid),
            Puzzle::Marks(marks) => Self::from_marks(*marks),
        }
    }
}

impl<'a> From<&'a Sudoku> for Puzzle<'a> {
    #[inline]
    fn from(sudoku: &'a Sudoku) -> Self {
        sudoku.puzzle()
    }
}

/// A puzzle together with its only solution.
///
/// Explaining, grading and rating mean nothing for any other puzzle, so they take this type. It comes from
/// [`Proper::new`], from [`PuzzleBatch::proper`](crate::solve::PuzzleBatch::proper) for many puzzles at once, or from
/// the [generator](crate::generate::Generated::proper).
///
/// ```
/// use ninefold::{Grid, Proper, solve::Improper};
///
/// let givens: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// assert!(Proper::new(&givens)?.solution().solves(&givens));
/// assert_eq!(Proper::new(&Grid::EMPTY), Err(Improper::Multiple));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Proper {
    sudoku: Sudoku,
    solution: Grid,
}

impl Proper {
    /// Solves the puzzle, and fails unless it has exactly one solution.
    pub fn new<'a>(puzzle: impl Into<Puzzle<'a>>) -> Result<Self, Improper> {
        let puzzle = puzzle.into();
        Self::from_verdict(puzzle, &Solver::Fast.solve(puzzle))
    }

    /// `verdict` must be that of `puzzle`.
    pub(crate) fn from_verdict(puzzle: Puzzle<'_>, verdict: &Verdict) -> Result<Self, Improper> {
        verdict.proper().map(|&solution| Self::with_solution(puzzle.into(), solution))
    }

    /// The caller must have proved that the puzzle has no other solution.
    pub(crate) const fn with_solution(sudoku: Sudoku, solution: Grid) -> Self {
        Self { sudoku, solution }
    }

    /// The puzzle.
    #[inline]
    pub const fn sudoku(&self) -> &Sudoku {
        &self.sudoku
    }

    /// The givens, and entries everywhere else.
    #[inline]
    pub const fn solution(&self) -> &Grid {
        &self.solution
    }
}

impl<'a> From<&'a Proper> for Puzzle<'a> {
    #[inline]
    fn from(proper: &'a Proper) -> Self {
        proper.sudoku.puzzle()
    }
}
