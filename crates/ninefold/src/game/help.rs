//! What a contest forbids, and what counts as help. A game with help sets no best time.

use super::Game;
use super::settings::{Checking, Notes, Settings};
use super::status::Refusal;
use crate::board::Grid;
use crate::solve::Mistake;

impl Game {
    /// Refuses unless the player may have a hint or another aid now.
    pub(super) fn require_aids(&self) -> Result<(), Refusal> {
        self.require_playing()?;
        if self.record.settings.is_contest { Err(Refusal::Contest) } else { Ok(()) }
    }

    /// Refuses settings that [`Game::set_settings`] would not take whole, because a contest forbids them.
    pub fn require_allowed(&self, settings: Settings) -> Result<(), Refusal> {
        if self.record.allowed(settings) == settings { Ok(()) } else { Err(Refusal::Contest) }
    }

    /// A contest hides its solution until it is over.
    pub(super) fn hides_solution(&self) -> bool {
        self.record.settings.is_contest && !self.status().is_over()
    }

    /// The solution, for the player to see or to have explained. That is help, unless the game is over.
    pub fn reveal_solution(&mut self) -> Result<&Grid, Refusal> {
        if self.hides_solution() {
            return Err(Refusal::Contest);
        }
        self.record.is_helped |= !self.status().is_over();
        Ok(self.solution())
    }

    /// Records that the player has been shown a hint. A search whose result is never shown is no help.
    pub fn note_hint_shown(&mut self) {
        self.record.is_helped = true;
    }

    /// The same puzzle from its start. It counts as helped, since a lost contest has shown which digit is wrong.
    #[must_use]
    pub fn second_attempt(&self) -> Self {
        let mut game = self.clone();
        game.record.clear_history();
        game.record.is_helped = true;
        game.board = game.record.blank_board();
        game
    }

    /// Candidates that the game works out are help, as they are when it fills in the notes. A Sukaku's are the puzzle.
    pub(super) fn writes_notes(&self) -> bool {
        let settings = self.record.settings;
        settings.notes == Notes::Automatic && !settings.hides_notes && !self.record.is_sukaku()
    }

    /// Checking against the solution is help once it points something out.
    pub(super) fn shows_mistake(&self) -> bool {
        self.record.settings.checking == Checking::Solution
            && !Mistake::all(&self.position(), self.solution()).is_empty()
    }
}
