//! Reads Sudoku puzzles in any common layout, from any stream of bytes and in constant memory, and writes them.
//!
//! A [`Reader`] fills a [`Batch`], whose puzzles lie side by side as the engine's batch calls want them.
//!
//! ```
//! use ninefold_formats::{Batch, Reader};
//!
//! let text = "\
//! 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79 # Monday
//! 53..7....6..195
//! ";
//! let mut batch = Batch::default();
//! Reader::new(text.as_bytes()).read(&mut batch, 100)?;
//! assert_eq!(batch.puzzles().len(), 1);
//!
//! let records: Vec<_> = batch.records().collect();
//! assert_eq!(records[0].unwrap().comment(), Some("Monday"));
//! assert_eq!(records[1].unwrap_err().to_string(), "2:16: expected 81 cells, found 15");
//! # Ok::<(), ninefold_formats::ReadError>(())
//! ```

mod batch;
mod cells;
mod context;
mod error;
#[cfg(feature = "files")]
pub mod files;
pub mod limits;
mod naming;
mod pattern;
mod read;
pub mod save;
mod write;

pub use batch::{Batch, Record};
pub use error::{BadRecord, Cause, ReadError};
pub use pattern::read_pattern;
pub use read::{Reader, looks_like_puzzle, read_all};
pub use write::{Excerpt, Format, Outline, PositionFields, Unfit, UnknownFormat, is_control, sukaku};

/// The comment line after which text is read as if a new file began: under no header, and after no puzzle.
const SECTION_BREAK: &str = "# ---";
