//! Looks for steps on another thread, since the hardest positions take long enough to freeze the screen.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use ninefold::game::Game;

use super::action::Action;

/// A search that is dropped runs to its end unheard.
pub struct Search {
    result: Receiver<Action>,
    /// How often the player has asked for more of the hint in the meantime.
    pub further_requests: usize,
}

impl Search {
    pub fn start(game: &Game, find: impl FnOnce(&Game) -> Action + Send + 'static) -> Result<Self, String> {
        let (game, (sender, result)) = (game.clone(), mpsc::channel());
        let thread = thread::Builder::new().spawn(move || drop(sender.send(find(&game))));
        thread.map(|_| Self { result, further_requests: 0 }).map_err(|error| format!("The search can't start: {error}"))
    }

    /// The action that brings the result, if that comes in time.
    pub fn result(&self, patience: Duration) -> Option<Action> {
        match self.result.recv_timeout(patience) {
            Ok(action) => Some(action),
            Err(RecvTimeoutError::Timeout) => None,
            // The search has panicked, which gives the terminal back.
            Err(RecvTimeoutError::Disconnected) => Some(Action::Interrupt),
        }
    }
}
