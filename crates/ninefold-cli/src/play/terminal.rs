//! Takes over the terminal, and gives it back however the game ends.

use std::io::{self, stdout};
use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::{DefaultTerminal, Terminal, backend::CrosstermBackend};

use crate::signals;

pub struct Screen {
    pub terminal: DefaultTerminal,
    stop: Arc<AtomicBool>,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        let stop = signals::take_over()?;
        // A panic is reported before anything is dropped, and its message would vanish with the game's screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let screen = Self { terminal: Terminal::new(CrosstermBackend::new(stdout()))?, stop };
        terminal::enable_raw_mode()?;
        execute!(stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        // Old Windows consoles don't have it.
        let _ = execute!(stdout(), EnableBracketedPaste);
        Ok(screen)
    }

    pub fn is_told_to_stop(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Each part is tried even if another fails.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(stdout(), DisableBracketedPaste);
        let _ = execute!(stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
