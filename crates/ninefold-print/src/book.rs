//! A book: which page holds what. The modules `pages`, `pdf` and `svg` add the methods that draw and write it.

use std::ops::ControlFlow;

use ninefold::Level;

use crate::entry::{self, Entry};
use crate::error::BookError;
use crate::layout::{PageLayout, Slots};
use crate::options::Options;
use crate::progress::{Progress, ignore_progress};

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
    pub(crate) layout: PageLayout,
    pub(crate) puzzles: Part,
    pub(crate) answers: Option<Part>,
}

impl Book {
    /// A book's puzzles and its PDF are held in memory, so whoever reads the puzzles stops an endless input here.
    pub const MOST_PUZZLES: usize = 100_000;

    /// Lays the puzzles out in the order given.
    pub fn new(entries: Vec<Entry>, options: Options) -> Result<Self, BookError> {
        Self::new_with_progress(entries, options, ignore_progress)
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
        Ok(Self { entries, layout: options.page_layout(), options, puzzles, answers })
    }

    /// How many pages it has.
    pub fn page_count(&self) -> usize {
        self.answers.unwrap_or(self.puzzles).page_of(self.entries.len() - 1)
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
