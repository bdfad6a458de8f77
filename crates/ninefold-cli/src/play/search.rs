//! Looks for steps on another thread, since the hardest positions take long enough to freeze the screen.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use ninefold::{Cancel, game::Game};

use super::action::Action;

/// Dropping a search cancels it, and its thread then ends without keeping the player waiting.
pub struct Search {
    result: Receiver<Action>,
    is_wanted: Arc<AtomicBool>,
    /// How often the player has asked for more of the hint in the meantime.
    pub further_requests: usize,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.is_wanted.store(false, Relaxed);
    }
}

impl Search {
    /// `find` returns `None` only if it is cancelled.
    pub fn start(
        game: &Game,
        find: impl FnOnce(&Game, Cancel<'_>) -> Option<Action> + Send + 'static,
    ) -> Result<Self, String> {
        let (game, (sender, result)) = (game.clone(), mpsc::channel());
        let search = Self { result, is_wanted: Arc::new(true.into()), further_requests: 0 };
        let is_wanted = Arc::clone(&search.is_wanted);
        let thread = thread::Builder::new().spawn(move || {
            if let Some(action) = find(&game, Cancel::from(&|| is_wanted.load(Relaxed))) {
                // The search may have been dropped since its last poll.
                let _ = sender.send(action);
            }
        });
        thread.map(|_| search).map_err(|error| format!("The search can't start: {error}"))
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
