use std::fmt;

use crate::board::{Candidate, Cell, Grid, Position};

/// Where a player's position has left the solution.
///
/// ```
/// use ninefold::{Digit, Grid, Mistake, Position, Solver};
///
/// let puzzle: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let mut position = Position::new(puzzle);
/// position.ban("r1c3".parse()?, Digit::new(4).unwrap());
/// let mistakes = Mistake::all(&position, Solver::Fast.solve(&puzzle).solution().unwrap());
/// assert_eq!(mistakes[0].to_string(), "4 was removed from r1c3 by mistake.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Mistake {
    /// This entry is not the solution's digit.
    WrongEntry(Candidate),
    /// This is the solution's digit, and is banned from its empty cell.
    RemovedCandidate(Candidate),
}

impl Mistake {
    /// Every mistake, the wrong entries first.
    pub fn all(position: &Position, solution: &Grid) -> Vec<Self> {
        let grid = position.grid();
        let wrong = grid.digits().filter(|&(cell, digit)| solution.get(cell) != Some(digit));
        let removed =
            solution.digits().filter(|&(cell, digit)| position.bans(cell).contains(digit) && grid.get(cell).is_none());
        let wrong = wrong.map(|(cell, digit)| Self::WrongEntry(Candidate::new(cell, digit)));
        wrong.chain(removed.map(|(cell, digit)| Self::RemovedCandidate(Candidate::new(cell, digit)))).collect()
    }

    /// Where it is.
    pub const fn cell(self) -> Cell {
        let (Self::WrongEntry(candidate) | Self::RemovedCandidate(candidate)) = self;
        candidate.cell
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongEntry(entry) => write!(f, "The {entry} is wrong."),
            Self::RemovedCandidate(Candidate { cell, digit }) => {
                write!(f, "{digit} was removed from {cell} by mistake.")
            }
        }
    }
}
