//! All that reaches standard output and standard error.

mod chunk;
mod console;
pub mod evidence;
pub mod json;
mod progress;
pub mod prose;
pub mod style;

pub use chunk::{Event, OutputChunk};
pub use console::{Console, complain, fail, print, print_styled, prompt};
pub use progress::Progress;
