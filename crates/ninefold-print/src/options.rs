//! The design of a book, and its checks.

use crate::error::{BookError, LONGEST_TITLE};
use crate::font;
use crate::layout::{PageLayout, Slots};
use crate::paper::{Length, Paper};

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

    pub(crate) fn page_layout(&self) -> PageLayout {
        PageLayout::new(self.paper, self.margin, self.gutter)
    }

    /// Where the grids go on a page of puzzles, and on a page of answers.
    pub(crate) fn slots(&self) -> Result<(Slots, Slots), BookError> {
        let layout = self.page_layout();
        Slots::new(layout, self.per_page).zip(Slots::for_answers(layout)).ok_or(BookError::Crowded)
    }
}
