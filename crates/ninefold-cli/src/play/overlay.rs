//! What can have the player's attention instead of the game.

use super::action::Question;
use super::editor::Editor;
use super::hint::OpenHint;
use super::menu::Menu;
use super::search::Search;

pub enum Overlay {
    None,
    Help,
    Menu(Menu),
    Search(Search),
    Hint(Box<OpenHint>),
    Editor(Box<Editor>),
    Prompt(Question, String),
}

impl Overlay {
    pub fn is_explaining(&self) -> bool {
        matches!(self, Self::Hint(hint) if hint.explained().is_some())
    }
}
