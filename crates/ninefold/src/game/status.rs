//! Whether a game goes on, and why it may refuse what is asked of it.

use serde::Serialize;

use crate::board::{Candidate, Cell};

/// Whether the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// The clock runs.
    Playing,
    /// The clock stands, and the board should be hidden.
    Paused,
    /// The grid is the solution.
    Won,
    /// A wrong digit has ended a contest.
    Lost,
}

impl Status {
    /// Whether the game is won or lost.
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// Why the game does not do what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The cell holds a given.
    #[error("{0} is a given, and can't be changed")]
    Given(Cell),
    /// Notes were asked for in a cell with a digit.
    #[error("{0} holds a digit; erase it to make notes there")]
    Filled(Cell),
    /// A colour was asked for on a digit that the cell can't hold.
    #[error("{} is not a candidate in {}", .0.digit, .0.cell)]
    NoCandidate(Candidate),
    /// There is no mistake to go back to.
    #[error("there is no mistake on the board")]
    NoMistake,
    /// The move, undo or redo would change nothing.
    #[error("there is nothing to do")]
    Nothing,
    /// The game is paused.
    #[error("the game is paused")]
    Paused,
    /// The game is won or lost.
    #[error("the game is over")]
    Over,
    /// A contest has no aids.
    #[error("a contest has no hints, checking or other aids")]
    Contest,
    /// Reasoning can't go on from a mistake.
    #[error("there is a mistake on the board; ask for a hint to find it")]
    Mistaken,
}
