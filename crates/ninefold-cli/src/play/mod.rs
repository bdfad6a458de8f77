//! The terminal game. It holds no rule: those are in [`ninefold::game`].
//!
//! The [`keyboard`] reads an event, [`controls`] turns it into an [`action`], and [`dispatch`] carries that out on the
//! state in [`app`]. The game is then saved to the [`store`], and [`draw`] paints the result.

mod action;
mod app;
mod clock;
mod controls;
mod dispatch;
mod draw;
mod editor;
mod games;
mod hint;
mod keyboard;
mod menu;
mod moves;
mod overlay;
mod search;
mod source;
mod store;
mod terminal;

use std::io;
use std::time::{Duration, Instant};

use app::App;
use keyboard::Keyboard;
use overlay::Overlay;
pub use source::{Opening, Source, find};
use terminal::Screen;

/// How soon the clock is redrawn and a signal is noticed.
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

/// Plays until the player quits.
pub fn run(opening: Opening) -> Result<(), String> {
    let mut app = App::open(opening)?;
    let outcome = Screen::open().and_then(|mut screen| play(&mut app, &mut screen));
    app.close()?;
    outcome.map_err(|error| format!("the terminal failed: {error}"))
}

fn play(app: &mut App, screen: &mut Screen) -> io::Result<()> {
    let (mut counted, mut keyboard) = (Instant::now(), Keyboard::default());
    while !app.is_closing && !screen.is_told_to_stop() {
        app.await_search(Duration::ZERO);
        let mut buttons = None;
        screen.terminal.draw(|frame| buttons = draw::frame(frame.buffer_mut(), app))?;
        let event = keyboard.next(REDRAW_INTERVAL, matches!(app.overlay, Overlay::Editor(_)))?;

        let milliseconds = counted.elapsed().as_millis() as u64;
        counted += Duration::from_millis(milliseconds);
        if buttons.is_some() {
            app.tick(milliseconds);
        }
        let action = event.and_then(|event| controls::action(event, &app.overlay, buttons.as_deref().unwrap_or(&[])));
        // Nobody means a move that they can't see.
        if let Some(action) = action.filter(|action| buttons.is_some() || action.is_exit()) {
            app.act(action);
        }
    }
    Ok(())
}
