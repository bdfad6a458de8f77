//! All that a front end draws.

use serde::Serialize;

use super::{Checking, Color, Game, Settings, Status};
use crate::board::{Cell, CellSet, Digit, DigitSet};
use crate::logic::Level;
use crate::solve::Mistake;

/// What checking has found in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    /// The player's colour for each digit's note.
    pub note_colors: [Option<Color>; Digit::COUNT],
    /// What the checking in force has found.
    pub fault: Option<Fault>,
}

/// A game as it stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    /// The 81 cells, row by row.
    pub cells: Vec<CellView>,
    /// How many more of each digit the grid needs.
    pub remaining: [usize; Digit::COUNT],
    /// Whether the game goes on.
    pub status: Status,
    /// Whether every cell is filled. If the game is not won, something is wrong.
    pub is_full: bool,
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
        let (record, grid, status) = (&self.record, self.sheet.grid(), self.status());
        let settings = record.settings;
        let clashes = if settings.checking == Checking::Off { CellSet::EMPTY } else { grid.clashes() };
        let tells = settings.checking == Checking::Solution || status == Status::Lost;
        let mistakes = if tells { Mistake::all(&self.position(), &self.solution) } else { Vec::new() };
        let cell_view = |cell: Cell| {
            let color = |digit| self.sheet.color(cell, digit);
            let visible = if settings.hides_notes { DigitSet::EMPTY } else { DigitSet::ALL };
            let mistake = mistakes.iter().find(|mistake| mistake.cell() == cell).map(|mistake| match mistake {
                Mistake::WrongEntry(_) => Fault::Wrong,
                Mistake::RemovedCandidate(_) => Fault::Removed,
            });
            CellView {
                digit: grid.get(cell),
                is_given: grid.is_given(cell),
                notes: self.sheet.shown(cell, settings.notes) & visible,
                bans: self.sheet.bans(cell) & visible,
                color: color(None),
                note_colors: std::array::from_fn(|index| color(Some(Digit::at(index)))),
                fault: mistake.or(clashes.contains(cell).then_some(Fault::Clash)),
            }
        };
        let can_move = self.require_history().is_ok();
        View {
            cells: Cell::all().map(cell_view).collect(),
            remaining: std::array::from_fn(|index| {
                Digit::COUNT.saturating_sub(grid.cells_with(Digit::at(index)).len())
            }),
            status,
            is_full: grid.filled() == CellSet::ALL,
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
