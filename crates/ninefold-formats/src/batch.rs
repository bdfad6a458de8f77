//! A run of records, laid out so that a bare puzzle costs nothing but its grid.

use std::ops::Range;

use ninefold::Grid;

use crate::BadRecord;

/// A batch is full once it holds this much text, so that long comments can't make it huge.
const MAX_TEXT_BYTES: usize = 512 << 10;

/// A puzzle and what came with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record<'a> {
    /// The puzzle.
    pub puzzle: &'a Grid,
    /// The text after the puzzle. It may hold control characters.
    pub comment: Option<&'a str>,
}

/// Consecutive records of one input. Refilling a batch reuses its memory.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    puzzles: Vec<Grid>,
    /// The records that are more or less than a bare puzzle, by their ascending index among all records.
    asides: Vec<(usize, Aside)>,
    /// All comments, end to end.
    text: String,
    bad_records: usize,
}

#[derive(Clone, Debug)]
enum Aside {
    Comment(Range<usize>),
    Bad(BadRecord),
}

impl Batch {
    /// An empty batch with room for this many puzzles.
    pub fn with_capacity(puzzles: usize) -> Self {
        Self { puzzles: Vec::with_capacity(puzzles), ..Self::default() }
    }

    /// The number of records, good and bad.
    #[inline]
    pub fn len(&self) -> usize {
        self.puzzles.len() + self.bad_records
    }

    /// Whether there is no record, good or bad.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The puzzles of the good records, in order.
    pub fn puzzles(&self) -> &[Grid] {
        &self.puzzles
    }

    /// All records, in order.
    #[inline]
    pub fn records(&self) -> impl Iterator<Item = Result<Record<'_>, &BadRecord>> {
        let mut puzzles = self.puzzles.iter();
        let mut asides = self.asides.iter().peekable();
        (0..self.len()).map_while(move |index| {
            let comment = match asides.next_if(|(at, _)| *at == index) {
                None => None,
                Some((_, Aside::Comment(range))) => Some(&self.text[range.clone()]),
                Some((_, Aside::Bad(bad))) => return Some(Err(bad)),
            };
            Some(Ok(Record { puzzle: puzzles.next()?, comment }))
        })
    }

    /// Removes every record.
    pub fn clear(&mut self) {
        self.puzzles.clear();
        self.asides.clear();
        self.text.clear();
        self.bad_records = 0;
    }

    /// How many more records fit, in a batch of at most `limit`.
    pub(crate) fn room(&self, limit: usize) -> usize {
        if self.text.len() < MAX_TEXT_BYTES { limit.saturating_sub(self.len()) } else { 0 }
    }

    #[inline]
    pub(crate) fn push(&mut self, puzzle: Grid) {
        self.puzzles.push(puzzle);
    }

    /// An empty comment is no comment.
    pub(crate) fn push_with_comment(&mut self, puzzle: Grid, comment: &str) {
        if !comment.is_empty() {
            let start = self.text.len();
            self.text.push_str(comment);
            self.asides.push((self.len(), Aside::Comment(start..self.text.len())));
        }
        self.push(puzzle);
    }

    pub(crate) fn push_bad(&mut self, bad: BadRecord) {
        self.asides.push((self.len(), Aside::Bad(bad)));
        self.bad_records += 1;
    }
}
