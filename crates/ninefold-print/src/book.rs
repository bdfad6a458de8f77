//! A book: its options, its checks, and which page holds what.

use std::io::{self, Write};
use std::ops::{ControlFlow, RangeInclusive};

use ninefold::Level;

use crate::entry::{self, Entry, Repeat};
use crate::layout::{Sheet, Slots};
use crate::paper::{Length, Paper};
use crate::progress::{Progress, Stopped, unwatched};
use crate::{font, pdf, svg};

const LONGEST_TITLE: usize = 200;

/// How a book looks.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// It heads every page. The default is `Sudoku`.
    pub title: String,
    /// Whether the book opens with a page for its title and contents.
    pub title_page: bool,
    /// A line under the title on that page, such as the author's name. It implies the page.
    pub subtitle: String,
    /// The default is A4.
    pub paper: Paper,
    /// The blank edge. The default is 8% of the page's shorter side.
    pub margin: Option<Length>,
    /// More margin on the bound side, which is the left of odd pages and the right of even ones.
    pub gutter: Length,
    /// 1, 2, 4 or 6 puzzles a page. The default is 2.
    pub per_page: usize,
    /// Whether puzzles are labelled with their levels, as they are by default.
    pub levels: bool,
    /// Whether an answer section follows, as it does by default.
    pub answers: bool,
    /// Whether empty cells show the digits that the givens allow.
    pub pencil_marks: bool,
    /// Whether a puzzle may be equivalent to an earlier one.
    pub allow_duplicates: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            title: "Sudoku".into(),
            title_page: false,
            subtitle: String::new(),
            paper: Paper::A4,
            margin: None,
            gutter: Length::default(),
            per_page: 2,
            levels: true,
            answers: true,
            pencil_marks: false,
            allow_duplicates: false,
        }
    }
}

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
    /// The callback of [`Book::new_with_progress`] broke off.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

fn list<T>(items: &[T], describe: impl Fn(&T) -> String) -> String {
    const SHOWN: usize = 10;
    let rest = (items.len() > SHOWN).then(|| format!("and {} more", items.len() - SHOWN));
    items.iter().take(SHOWN).map(describe).chain(rest).collect::<Vec<_>>().join(", ")
}

impl Options {
    /// Finds what is wrong with the options themselves, before any puzzle is read.
    pub fn check(&self) -> Result<(), BookError> {
        if ![1, 2, 4, 6].contains(&self.per_page) {
            return Err(BookError::PerPage);
        }
        if [&self.title, &self.subtitle].iter().any(|text| text.chars().count() > LONGEST_TITLE) {
            return Err(BookError::LongTitle);
        }
        let missing = font::missing_characters(&format!("{} {}", self.title, self.subtitle));
        if missing.is_empty() { self.slots().map(drop) } else { Err(BookError::MissingCharacters(missing)) }
    }

    pub(crate) fn has_title_page(&self) -> bool {
        self.title_page || !self.subtitle.is_empty()
    }

    /// For puzzles, and for answers.
    fn slots(&self) -> Result<(Slots, Slots), BookError> {
        let sheet = Sheet::new(self);
        Slots::new(sheet, self.per_page).zip(Slots::for_answers(sheet)).ok_or(BookError::Crowded)
    }
}

/// A stretch of pages that has a grid for every puzzle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Part {
    pub slots: Slots,
    pub first_page: usize,
}

impl Part {
    pub fn page_of(self, index: usize) -> usize {
        self.first_page + index / self.slots.count()
    }
}

/// A line of the contents.
pub(crate) struct Section {
    pub name: String,
    pub page: usize,
}

/// Puzzles laid out on pages, which are numbered from 1.
#[derive(Clone, Debug)]
pub struct Book {
    pub(crate) entries: Vec<Entry>,
    pub(crate) options: Options,
    pub(crate) sheet: Sheet,
    pub(crate) puzzles: Part,
    pub(crate) answers: Option<Part>,
}

impl Book {
    /// A book's puzzles and its PDF are held in memory, so whoever reads the puzzles stops an endless input here.
    pub const MOST_PUZZLES: usize = 100_000;

    /// Lays the puzzles out in the order given.
    pub fn new(entries: Vec<Entry>, options: Options) -> Result<Self, BookError> {
        Self::new_with_progress(entries, options, unwatched)
    }

    /// As [`new`](Self::new), with a report after each puzzle that is compared with the earlier ones.
    pub fn new_with_progress(
        entries: Vec<Entry>,
        options: Options,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, BookError> {
        options.check()?;
        let last = entries.len().checked_sub(1).ok_or(BookError::Empty)?;
        let repeats = if options.allow_duplicates { Vec::new() } else { entry::repeats(&entries, &mut report)? };
        if !repeats.is_empty() {
            return Err(BookError::Repeats(repeats));
        }
        let (puzzle_slots, answer_slots) = options.slots()?;
        let puzzles = Part { slots: puzzle_slots, first_page: 1 + usize::from(options.has_title_page()) };
        let answers = options.answers.then(|| Part { slots: answer_slots, first_page: puzzles.page_of(last) + 1 });
        Ok(Self { entries, sheet: Sheet::new(&options), options, puzzles, answers })
    }

    /// How many pages it has.
    pub fn page_count(&self) -> usize {
        self.answers.unwrap_or(self.puzzles).page_of(self.entries.len() - 1)
    }

    /// The whole book, with its fonts embedded and a bookmark for each section.
    pub fn pdf(&self) -> Vec<u8> {
        self.pdf_with_progress(unwatched).expect("nothing stops it")
    }

    /// As [`pdf`](Self::pdf), with a report after each page.
    pub fn pdf_with_progress(&self, mut report: impl FnMut(Progress) -> ControlFlow<()>) -> Result<Vec<u8>, Stopped> {
        pdf::document(self, &mut report)
    }

    /// The whole book as one picture, each page below the last.
    pub fn svg(&self) -> String {
        self.svg_of(1..=self.page_count())
    }

    /// Writes the text of [`svg`](Self::svg) a page at a time, in constant memory, with reports on the way.
    ///
    /// If `report` breaks off, the error holds [`Stopped`], and what has been written is incomplete.
    pub fn write_svg(
        &self,
        mut out: impl Write,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> io::Result<()> {
        svg::write_pages(self, 1..=self.page_count(), &mut out, &mut report)
    }

    /// One page, if the book has it.
    pub fn page_svg(&self, page: usize) -> Option<String> {
        (1..=self.page_count()).contains(&page).then(|| self.svg_of(page..=page))
    }

    fn svg_of(&self, pages: RangeInclusive<usize>) -> String {
        let mut text = Vec::new();
        svg::write_pages(self, pages, &mut text, &mut unwatched).expect("writing to memory succeeds");
        String::from_utf8(text).expect("it was written as text")
    }

    /// A section for each level if the book is graded, from easy to hard, and one for the answers.
    pub(crate) fn sections(&self) -> Vec<Section> {
        let mut sections = Vec::new();
        if self.options.levels && self.entries.is_sorted_by_key(|entry| entry.level) {
            sections.extend(Level::ALL.iter().copied().filter_map(|level| {
                let first = self.entries.iter().position(|entry| entry.level == level)?;
                Some(Section { name: label(level), page: self.puzzles.page_of(first) })
            }));
        } else {
            sections.push(Section { name: "Puzzles".into(), page: self.puzzles.first_page });
        }
        sections.extend(self.answers.map(|part| Section { name: "Answers".into(), page: part.first_page }));
        sections
    }
}

pub(crate) fn label(level: Level) -> String {
    let (initial, rest) = level.name().split_at(1);
    initial.to_uppercase() + rest
}
