//! The game, played through a pseudo-terminal.

mod playing;
mod saving;
pub mod window;
