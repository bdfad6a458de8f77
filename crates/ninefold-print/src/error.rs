//! Why a book is refused.

use crate::entry::Repeat;
use crate::progress::Stopped;

pub(crate) const LONGEST_TITLE: usize = 200;

/// Why a book can't be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// No puzzle.
    #[error("there is no puzzle to print")]
    Empty,
    /// A number of puzzles a page that isn't offered.
    #[error("a page holds 1, 2, 4 or 6 puzzles")]
    PerPage,
    /// Grids too small to use.
    #[error("the grids would be under 30 mm wide: use a larger page, smaller margins or fewer puzzles a page")]
    Crowded,
    /// Too long a title or subtitle.
    #[error("a title or subtitle may have up to {LONGEST_TITLE} characters")]
    LongTitle,
    /// Characters of the title or subtitle that can't be drawn.
    #[error("the font lacks {}; it covers Latin, Greek and Cyrillic", list(.0, |&c| format!("{c:?} (U+{:04X})", c as u32)))]
    MissingCharacters(Vec<char>),
    /// Puzzles that are equivalent to earlier ones.
    #[error("{}", list(.0, |r| format!("puzzle {} is equivalent to puzzle {}", r.index + 1, r.original + 1)))]
    Repeats(Vec<Repeat>),
    /// The callback of [`Book::new_with_progress`](crate::Book::new_with_progress) broke off.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

fn list<T>(items: &[T], describe: impl Fn(&T) -> String) -> String {
    const SHOWN: usize = 10;
    let rest = (items.len() > SHOWN).then(|| format!("and {} more", items.len() - SHOWN));
    items.iter().take(SHOWN).map(describe).chain(rest).collect::<Vec<_>>().join(", ")
}
