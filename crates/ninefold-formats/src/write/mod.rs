//! Writes puzzles and positions. Each format reads back to all that it can hold.

mod excerpt;
mod format;
mod layouts;
mod outline;
mod structured;

pub use excerpt::Excerpt;
pub use format::{Format, Unfit, UnknownFormat, is_control};
pub use layouts::sukaku;
pub use outline::Outline;
pub use structured::PositionFields;
