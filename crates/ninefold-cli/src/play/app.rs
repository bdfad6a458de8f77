//! The state of the window.

use ninefold::Cell;
use ninefold::game::{Game, Refusal};

use super::overlay::Overlay;
use super::store::Store;

/// What a digit key does.
#[derive(Clone, Copy, PartialEq)]
pub enum Pen {
    Digit,
    Note,
    Ban,
}

pub struct App {
    pub game: Game,
    pub store: Store,
    pub cursor: Cell,
    pub pen: Pen,
    pub overlay: Overlay,
    /// Shown until the next action. It may hold control characters.
    pub message: String,
    /// Why the last save failed.
    pub save_failure: Option<String>,
    /// Whether the player has been told that leaving loses moves.
    pub is_warned: bool,
    /// Whether the next game is to be a contest.
    pub wants_contest: bool,
    pub is_closing: bool,
}

pub const FIRST_CELL: Cell = Cell::from_index(0).unwrap();

/// An error is a message for the player.
pub type Outcome = Result<(), String>;

impl App {
    pub fn tick(&mut self, milliseconds: u64) {
        if !matches!(self.overlay, Overlay::Editor(_)) {
            self.game.tick(milliseconds);
        }
    }
}

/// Puts a refusal in words, with `nothing` for an action that would change nothing.
pub fn explain<T>(result: Result<T, Refusal>, nothing: &str) -> Result<T, String> {
    result.map_err(|refusal| match refusal {
        Refusal::Nothing => nothing.into(),
        Refusal::Given(_) | Refusal::Filled(_) => format!("{refusal}."),
        _ => {
            let text = refusal.to_string();
            format!("{}{}.", text[..1].to_uppercase(), &text[1..])
        }
    })
}
