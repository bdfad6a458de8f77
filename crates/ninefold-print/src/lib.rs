//! Puzzles on paper: a [`Book`] as PDF or SVG, and pictures of a [position](position_svg) or a [step](step_svg).
//!
//! The crate opens no file, and the same input always gives the same bytes.
//!
//! ```
//! use ninefold::Grid;
//! use ninefold_print::{Book, Entry, Options};
//!
//! let puzzle: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let options = Options { title: "Café Sudoku".into(), ..Options::default() };
//! let book = Book::new(vec![Entry::new(&puzzle)?], options)?;
//! assert_eq!(book.page_count(), 2);
//! assert!(book.pdf().starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod book;
mod canvas;
mod entry;
mod error;
mod font;
mod grid;
mod layout;
mod options;
mod pages;
mod paper;
mod pdf;
mod picture;
mod progress;
mod svg;

pub use book::Book;
pub use entry::{Entry, Repeat};
pub use error::BookError;
pub use options::Options;
pub use paper::{Length, Paper, SizeError};
pub use picture::{Notes, description_svg, position_svg, step_svg};
pub use progress::{Phase, Progress, Stopped};
