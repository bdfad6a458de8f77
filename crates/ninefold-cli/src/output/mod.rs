//! All that reaches standard output and standard error.

mod console;
pub mod evidence;
pub mod json;
mod passage;
mod progress;
pub mod prose;
mod step_object;
pub mod style;

pub use console::{Console, complain, fail, print, print_styled, prompt};
pub use passage::{Aside, Passage, Sink};
pub use progress::Progress;
pub use step_object::StepObject;
