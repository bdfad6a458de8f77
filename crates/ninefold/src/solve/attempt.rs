//! Grades a grid that is offered as a puzzle's solution.

use std::fmt;

use super::puzzle::Puzzle;
use super::verdict::Verdict;
use crate::{CellSet, Grid, prose};

/// How an answer to a puzzle turned out.
///
/// ```
/// use ninefold::{Attempt, Grid, Solver};
///
/// let puzzle: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let verdict = Solver::Fast.solve(&puzzle);
/// let mut answer = *verdict.solution().unwrap();
/// answer.clear("r1c3".parse()?);
/// assert_eq!(Attempt::grade(&puzzle, &verdict, &answer).to_string(), "leaves r1c3 blank");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Attempt {
    /// Whether it is a solution. Where the puzzle has several, any one will do.
    pub correct: bool,
    /// The digits that differ from the solution or, unless there is exactly one, that break a rule or change a given.
    pub wrong: CellSet,
    /// The cells that it leaves empty.
    pub blank: CellSet,
}

impl Attempt {
    /// Grades `answer`. `verdict` must be that of `puzzle`.
    pub fn grade<'a>(puzzle: impl Into<Puzzle<'a>>, verdict: &Verdict, answer: &Grid) -> Self {
        let wrong = match (verdict.solution(), puzzle.into()) {
            (Some(solution), _) => changed(solution, answer),
            (None, Puzzle::Givens(givens)) => changed(&givens.puzzle(), answer) | answer.clashes(),
            (None, Puzzle::Marks(marks)) => {
                let unmarked = answer.digits().filter(|&(cell, digit)| !marks[cell].contains(digit));
                unmarked.map(|(cell, _)| cell).collect::<CellSet>() | answer.clashes()
            }
        };
        let blank = !answer.filled();
        Self { correct: (wrong | blank).is_empty(), wrong, blank }
    }
}

/// The cells in which both grids have a digit, and not the same one.
fn changed(model: &Grid, answer: &Grid) -> CellSet {
    (model.filled() & answer.filled()).iter().filter(|&cell| model.get(cell) != answer.get(cell)).collect()
}

/// What follows the answer's name in a sentence, such as `is right` or `is wrong in r1c3`.
impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_NAMED: usize = 9;
        let named = |cells: CellSet| match cells.len() {
            ..=MOST_NAMED => prose::and(cells),
            count => format!("{count} cells"),
        };
        match (self.wrong.is_empty(), self.blank.is_empty()) {
            (true, true) => f.write_str("is right"),
            (false, true) => write!(f, "is wrong in {}", named(self.wrong)),
            (true, false) => write!(f, "leaves {} blank", named(self.blank)),
            (false, false) => write!(f, "is wrong in {}, and leaves {} blank", named(self.wrong), named(self.blank)),
        }
    }
}
