//! The game, played through a pseudo-terminal.

mod playing;
mod rules;
mod saving;
pub mod window;
