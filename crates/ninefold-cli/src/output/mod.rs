//! All that reaches standard output and standard error.

mod console;
pub mod evidence;
pub mod json;
mod passage;
mod progress;
pub mod prose;
pub mod style;

pub use console::{Console, complain, fail, print, print_styled, prompt};
pub use passage::{Passage, Sink};
pub use progress::Progress;
