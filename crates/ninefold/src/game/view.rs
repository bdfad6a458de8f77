//! All that a front end draws.

use serde::Serialize;

use super::Game;
use super::moves::Color;
use super::settings::{Checking, Settings};
use super::status::Status;
use crate::board::{Cell, CellSet, Digit, DigitSet};
use crate::logic::Level;
use crate::solve::Mistake;

/// What checking has found in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    /// A peer holds the same digit.
    Clash,
    /// The digit is not the solution's.
    Wrong,
    /// The solution's digit has been removed from the candidates. Which it is stays secret.
    Removed,
}

/// One cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CellView {
    /// Its given or entry.
    pub digit: Option<Digit>,
    /// Whether that is a given.
    pub is_given: bool,
    /// The candidates to draw. There are none if the settings hide them.
    pub notes: DigitSet,
    /// The candidates that the player or a hint has struck out.
    pub bans: DigitSet,
    /// The player's colour for the cell.
    pub color: Option<Color>,
    /// The player's colour for each digit's note, from the digit 1.
    pub note_colors: Vec<Option<Color>>,
    /// What the checking in force has found.
    pub fault: Option<Fault>,
}

/// A game as it stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct View {
    /// The cells, row by row.
    pub cells: Vec<CellView>,
    /// How many more of each digit the grid needs, from the digit 1.
    pub remaining: Vec<usize>,
    /// Whether the game goes on.
    pub status: Status,
    /// Whether it is won or lost.
    pub is_over: bool,
    /// Whether any move has been made, even if it is undone.
    pub is_begun: bool,
    /// Whether the player may have a hint or another aid now.
    pub has_aids: bool,
    /// Whether [`Game::reveal_solution`] would refuse.
    pub hides_solution: bool,
    /// A sentence that says why the game goes on although every cell is filled.
    pub warning: Option<&'static str>,
    /// The puzzle's level.
    pub level: Level,
    /// The puzzle's name.
    pub title: Option<String>,
    /// The settings in force.
    pub settings: Settings,
    /// Says what is checked.
    pub checking: &'static str,
    /// The time played.
    pub milliseconds: u64,
    /// Whether an aid has been used.
    pub is_helped: bool,
    /// A sentence that says why the time can't be among the best, if it can't.
    pub unranked: Option<String>,
    /// Whether there is a move to take back.
    pub can_undo: bool,
    /// Whether there is a move to make again.
    pub can_redo: bool,
}

impl Game {
    /// All that a front end draws.
    pub fn view(&self) -> View {
        let (record, grid, status) = (&self.record, self.board.grid(), self.status());
        let settings = record.settings;
        let clashes = if settings.checking == Checking::Off { CellSet::EMPTY } else { grid.clashes() };
        let shows_mistakes = settings.checking == Checking::Solution || status == Status::Lost;
        let mistakes = if shows_mistakes { Mistake::all(&self.position(), &self.solution) } else { Vec::new() };
        let cell_view = |cell: Cell| {
            let color = |digit| self.board.color(cell, digit);
            let visible = if settings.hides_notes { DigitSet::EMPTY } else { DigitSet::ALL };
            let mistake = mistakes.iter().find(|mistake| mistake.cell() == cell).map(|mistake| match mistake {
                Mistake::WrongEntry(_) => Fault::Wrong,
                Mistake::RemovedCandidate(_) => Fault::Removed,
            });
            CellView {
                digit: grid.get(cell),
                is_given: grid.is_given(cell),
                notes: self.board.shown(cell, settings.notes) & visible,
                bans: self.board.bans(cell) & visible,
                color: color(None),
                note_colors: Digit::all().map(|digit| color(Some(digit))).collect(),
                fault: mistake.or(clashes.contains(cell).then_some(Fault::Clash)),
            }
        };
        let is_full = grid.filled() == CellSet::ALL;
        let can_move = self.require_history().is_ok();
        View {
            cells: Cell::all().map(cell_view).collect(),
            remaining: Digit::all().map(|digit| Digit::COUNT.saturating_sub(grid.cells_with(digit).len())).collect(),
            status,
            is_over: status.is_over(),
            is_begun: record.is_begun(),
            has_aids: self.require_aids().is_ok(),
            hides_solution: self.hides_solution(),
            warning: (is_full && status == Status::Playing).then_some("The grid is full, but something is wrong."),
            level: self.level,
            title: record.title.clone(),
            settings,
            checking: settings.checking.description(),
            milliseconds: record.milliseconds,
            is_helped: record.is_helped,
            unranked: self.unranked().map(|reason| reason.to_string()),
            can_undo: can_move && record.done > 0,
            can_redo: can_move && record.done < record.moves.len(),
        }
    }
}
