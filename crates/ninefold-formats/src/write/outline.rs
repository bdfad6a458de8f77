//! What must stand between two records, so that a reader takes neither for a part of the other.

use ninefold::Grid;

use crate::SECTION_BREAK;
use crate::cells::{is_answer, is_filled};

/// As much of a record as decides how it reads beside another.
#[derive(Clone, Debug)]
pub struct Outline {
    pub(super) givens: Grid,
    pub(super) shape: Shape,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Shape {
    Line,
    /// Several lines: a grid, or a line with a title above it or a solution below.
    Block,
    /// A row under this line of column names.
    Row(String),
}

impl Outline {
    pub(super) fn of_line(givens: Grid) -> Self {
        Self { givens, shape: Shape::Line }
    }

    /// An object of JSON is never read as a part of another.
    pub(super) fn of_object() -> Self {
        Self::of_line(Grid::EMPTY)
    }

    /// The lines to write before this record, given the one that was written last. Mostly there are none.
    #[inline]
    pub fn lead_in(&self, last: Option<&Self>) -> String {
        let header = match &self.shape {
            Shape::Row(header) if last.is_none_or(|last| last.shape != self.shape) => [header, "\n"].concat(),
            Shape::Row(_) => return String::new(),
            Shape::Line | Shape::Block => String::new(),
        };
        let Some(last) = last else { return header };
        if last.shape != self.shape || self.may_continue(last) {
            [SECTION_BREAK, "\n", &header].concat()
        } else {
            String::from(if self.shape == Shape::Block { "\n" } else { "" })
        }
    }

    /// Whether this could be read as the solution of `last`, or as the same puzzle with some entries.
    fn may_continue(&self, last: &Self) -> bool {
        (is_filled(&self.givens) || self.shape == Shape::Block)
            && is_answer(&last.givens, &self.givens, true)
            && last.givens.filled().is_subset(self.givens.filled())
    }
}
