//! What a player can do to the board.

use serde::{Deserialize, Serialize};

use crate::board::{Candidate, Cell, Digit, Position};

/// One of the player's six marker pens. Each front end chooses the shades.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "they are their names")]
pub enum Color {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
}

impl Color {
    /// Every colour.
    pub const ALL: [Self; 6] = [Self::Red, Self::Orange, Self::Yellow, Self::Green, Self::Blue, Self::Purple];
}

/// One change to the board. Saves hold these, so a move's meaning must never change.
///
/// Where a player's action does more than its move, [`Game::play`](super::Game::play) joins further moves to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the fields are their names")]
pub enum Move {
    /// Writes a digit, over any earlier entry.
    Enter { cell: Cell, digit: Digit },
    /// Empties the cell, or if it is empty clears its notes and bans.
    Erase { cell: Cell },
    /// Pencils a note in, or rubs it out.
    Note { cell: Cell, digit: Digit },
    /// Bans a candidate, or lifts its ban.
    Ban { cell: Cell, digit: Digit },
    /// Pencils in every candidate that is not banned.
    FillNotes,
    /// Clears every note and ban.
    ResetNotes,
    /// Colours a cell, or with `digit` one of its candidates. No colour, or the one that it has, clears it.
    Paint { cell: Cell, digit: Option<Digit>, color: Option<Color> },
    /// Clears every colour.
    ClearColors,
    /// Enters digits and bans candidates, as a hint says.
    Deduce { placements: Vec<Candidate>, eliminations: Vec<Candidate> },
    /// Enters digits and bans candidates, as they came with the puzzle.
    Import { placements: Vec<Candidate>, eliminations: Vec<Candidate> },
    /// Clears everything but the givens.
    Restart,
}

impl Move {
    pub(super) fn reaching(position: &Position) -> Self {
        let grid = position.grid();
        let entries = grid.digits().filter(|&(cell, _)| !grid.is_given(cell));
        let bans =
            Cell::all().flat_map(|cell| position.bans(cell).iter().map(move |digit| Candidate::new(cell, digit)));
        Self::Import {
            placements: entries.map(|(cell, digit)| Candidate::new(cell, digit)).collect(),
            eliminations: bans.collect(),
        }
    }
}
