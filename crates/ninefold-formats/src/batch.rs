//! A run of records, laid out so that a bare puzzle costs nothing but its grid.

use std::{fmt, ops::Range};

use ninefold::{Candidates, Grid, Position, Puzzle, Snapshot, Verdict, solve::PuzzleBatch};

use crate::cells;
use crate::context::Context;
use crate::error::BadRecord;

/// A batch is full once it holds this much text, so that long comments can't make it huge.
const MAX_TEXT_BYTES: usize = 512 << 10;

/// A puzzle and what came with it. Its texts may hold control characters.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    givens: &'a Grid,
    line: u64,
    details: Option<&'a Details>,
    text: &'a str,
}

impl<'a> Record<'a> {
    /// The givens, or the candidates if the format has nothing else.
    #[inline]
    pub fn puzzle(&self) -> Puzzle<'a> {
        self.marks().map_or(Puzzle::Givens(self.givens), Puzzle::Marks)
    }

    /// The givens. Where the candidates are the puzzle, these are the cells with just one.
    #[inline]
    pub fn givens(&self) -> &'a Grid {
        self.givens
    }

    /// The candidates, if they are the puzzle.
    #[inline]
    pub fn marks(&self) -> Option<&'a Candidates> {
        self.stored_cells()?.sudoku().marks()
    }

    /// The givens and entries.
    #[inline]
    pub fn grid(&self) -> &'a Grid {
        self.stored_cells().map_or(self.givens, Snapshot::grid)
    }

    /// The givens, entries and bans. A full candidate grid states bans, and empty or partial notes state none.
    pub fn position(&self) -> Position {
        self.stored_cells().map_or_else(|| Position::new(*self.givens), Snapshot::position)
    }

    /// A copy of the puzzle, the position and the texts, which outlives the batch.
    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = self.cells();
        let RawLabels { id, title, comment, solution, attempt, .. } = self.labels();
        let texts = [id, title, comment, solution, attempt];
        if texts.iter().any(|text| !text.is_empty()) {
            let labels = snapshot.labels_mut();
            [labels.id, labels.title, labels.comment, labels.solution, labels.attempt] =
                texts.map(|text| (!text.is_empty()).then(|| text.into()));
        }
        snapshot
    }

    /// The line on which the record starts, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What stands before a one-line puzzle, or in a field named `id`.
    #[inline]
    pub fn id(&self) -> Option<&'a str> {
        self.slice(&self.details?.id)
    }

    /// The line above a grid, or a field named `title`.
    #[inline]
    pub fn title(&self) -> Option<&'a str> {
        self.slice(&self.details?.title)
    }

    /// What stands after a one-line puzzle, or in a field named `comment`.
    #[inline]
    pub fn comment(&self) -> Option<&'a str> {
        self.slice(&self.details?.comment)
    }

    /// The record as it came, without its last line break. [`Excerpt`](crate::Excerpt) makes it fit to write.
    ///
    /// It is kept only by a reader that was asked to [keep sources](crate::Reader::keep_sources).
    pub fn source(&self) -> Option<&'a str> {
        self.slice(&self.details?.source)
    }

    /// The line that names the columns of [`Record::source`].
    pub fn header(&self) -> Option<&'a str> {
        self.slice(&self.details?.header)
    }

    #[inline]
    pub(crate) fn has_solution(&self) -> bool {
        self.details.is_some_and(|details| !details.solution.is_empty())
    }

    pub(crate) fn labels(&self) -> RawLabels<'a> {
        let Some(details) = self.details else { return RawLabels::default() };
        let text = |range: &Range<usize>| &self.text[range.clone()];
        RawLabels {
            id: text(&details.id),
            title: text(&details.title),
            comment: text(&details.comment),
            solution: text(&details.solution),
            attempt: text(&details.attempt),
            source: text(&details.source),
            header: text(&details.header),
        }
    }

    /// The puzzle and the position, without the texts.
    pub(crate) fn cells(self) -> Snapshot {
        self.stored_cells().cloned().unwrap_or_else(|| (*self.givens).into())
    }

    #[inline]
    fn stored_cells(&self) -> Option<&'a Snapshot> {
        self.details?.cells.as_deref()
    }

    #[inline]
    fn slice(&self, range: &Range<usize>) -> Option<&'a str> {
        (!range.is_empty()).then(|| &self.text[range.clone()])
    }
}

impl fmt::Debug for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Record").field("line", &self.line).field("grid", self.grid()).finish_non_exhaustive()
    }
}

/// The texts that come with a puzzle, borrowed from the input. An empty one is as good as none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RawLabels<'a> {
    pub(crate) id: &'a str,
    pub(crate) title: &'a str,
    pub(crate) comment: &'a str,
    /// Answers stay text until someone asks for them, since most commands never do.
    pub(crate) solution: &'a str,
    pub(crate) attempt: &'a str,
    pub(crate) source: &'a str,
    pub(crate) header: &'a str,
}

/// Consecutive records of one input. Refilling a batch reuses its memory.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    puzzles: Vec<Grid>,
    /// A regular record is bare givens on the line after the last record's, and needs nothing but its place in
    /// `puzzles`. The others are listed here, by their ascending index among all records.
    irregular: Vec<(usize, Irregular)>,
    /// All labels, end to end.
    text: String,
    bad_records: usize,
    last_line: u64,
    has_marks: bool,
    pub(crate) has_late_solution: bool,
    pub(crate) keeps_sources: bool,
    pub(crate) context: Context,
}

#[derive(Clone, Debug)]
enum Irregular {
    Details(Details),
    Bad(BadRecord),
}

#[derive(Clone, Debug, Default)]
struct Details {
    line: u64,
    /// The puzzle and the position, unless there is nothing but givens. Its texts are in the ranges below.
    cells: Option<Box<Snapshot>>,
    id: Range<usize>,
    title: Range<usize>,
    comment: Range<usize>,
    solution: Range<usize>,
    attempt: Range<usize>,
    source: Range<usize>,
    header: Range<usize>,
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

    /// Whether a solution was dropped before these records. That happens only if a pipe pauses between its first
    /// puzzle and the solution under it, since the puzzle is then handed on alone.
    pub fn has_late_solution(&self) -> bool {
        self.has_late_solution
    }

    /// The [givens](Record::givens) of the good records, in order. A puzzle of [marks](Record::marks) is more than these.
    pub fn puzzles(&self) -> &[Grid] {
        &self.puzzles
    }

    /// All records, in order.
    #[inline]
    pub fn records(&self) -> impl Iterator<Item = Result<Record<'_>, &BadRecord>> {
        let mut puzzles = self.puzzles.iter();
        let mut irregular = self.irregular.iter().peekable();
        let mut line = 0;
        (0..self.len()).map_while(move |index| {
            let details = match irregular.next_if(|(at, _)| *at == index) {
                None => None,
                Some((_, Irregular::Details(details))) => Some(details),
                Some((_, Irregular::Bad(bad))) => return Some(Err(bad)),
            };
            line = details.map_or(line + 1, |details| details.line);
            Some(Ok(Record { givens: puzzles.next()?, line, details, text: &self.text }))
        })
    }

    /// The good records' [puzzles](Record::puzzle), to be solved or counted together.
    pub fn puzzle_batch(&self) -> PuzzleBatch<'_> {
        let batch = PuzzleBatch::new(&self.puzzles);
        if !self.has_marks {
            return batch;
        }
        let records = self.records().flatten().enumerate();
        batch.with_marks(records.filter_map(|(index, record)| Some((index, record.marks()?))))
    }

    /// The verdict on each good record's [puzzle](Record::puzzle).
    pub fn solve(&self) -> Vec<Verdict> {
        self.puzzle_batch().solve()
    }

    /// Keeps only the record at `index` among all records, good and bad.
    pub fn keep_only(&mut self, index: usize) {
        let mut kept = Self { keeps_sources: self.keeps_sources, ..Self::default() };
        self.records().nth(index).into_iter().for_each(|record| kept.push_copy(record));
        *self = kept;
    }

    /// Removes every record.
    pub fn clear(&mut self) {
        self.puzzles.clear();
        self.irregular.clear();
        self.text.clear();
        (self.bad_records, self.last_line, self.has_marks, self.has_late_solution) = (0, 0, false, false);
    }

    /// How many more records fit, in a batch of at most `limit`. With no limit, any text fits too.
    #[inline]
    pub(crate) fn room(&self, limit: usize) -> usize {
        if self.text.len() < MAX_TEXT_BYTES || limit == usize::MAX { limit.saturating_sub(self.len()) } else { 0 }
    }

    /// Adds givens that came with nothing else.
    #[inline]
    pub(crate) fn push_bare(&mut self, line: u64, givens: Grid) {
        if line != self.last_line + 1 {
            self.push_line(line);
        }
        self.last_line = line;
        self.puzzles.push(givens);
    }

    #[cold]
    fn push_line(&mut self, line: u64) {
        self.irregular.push((self.len(), Irregular::Details(Details { line, ..Details::default() })));
    }

    #[inline]
    pub(crate) fn push(&mut self, line: u64, snapshot: Snapshot, labels: RawLabels<'_>) {
        let givens = *snapshot.sudoku().givens();
        self.has_marks |= snapshot.sudoku().marks().is_some();
        let details = Details {
            line,
            cells: (!cells::is_plain(&snapshot)).then(|| snapshot.into()),
            id: self.keep(labels.id),
            title: self.keep(labels.title),
            comment: self.keep(labels.comment),
            solution: self.keep(labels.solution),
            attempt: self.keep(labels.attempt),
            source: self.keep(if self.keeps_sources { labels.source } else { "" }),
            header: self.keep(if self.keeps_sources { labels.header } else { "" }),
        };
        self.irregular.push((self.len(), Irregular::Details(details)));
        self.last_line = line;
        self.puzzles.push(givens);
    }

    /// Adds a copy of another batch's record.
    pub(crate) fn push_copy(&mut self, record: Result<Record<'_>, &BadRecord>) {
        match record {
            Ok(record) => self.push(record.line, record.cells(), record.labels()),
            Err(bad) => self.push_bad(bad.clone()),
        }
    }

    /// The last record, found without going through the others.
    pub(crate) fn last(&self) -> Option<Result<Record<'_>, &BadRecord>> {
        let details = match self.irregular.last().filter(|(at, _)| at + 1 == self.len()) {
            None => None,
            Some((_, Irregular::Details(details))) => Some(details),
            Some((_, Irregular::Bad(bad))) => return Some(Err(bad)),
        };
        let line = details.map_or(self.last_line, |details| details.line);
        Some(Ok(Record { givens: self.puzzles.last()?, line, details, text: &self.text }))
    }

    /// Removes the last record. Its text stays until the batch is cleared.
    pub(crate) fn pop(&mut self) {
        let length = self.len();
        match self.irregular.pop_if(|(at, _)| *at + 1 == length) {
            Some((_, Irregular::Bad(_))) => self.bad_records -= 1,
            _ => drop(self.puzzles.pop()),
        }
    }

    /// Gives the last record, which must be a good one, a solution that was written after it as `source`.
    pub(crate) fn add_solution(&mut self, solution: &str, source: &str) {
        let Some(Ok(last)) = self.last() else { return };
        let mut details = Details { line: last.line, ..last.details.cloned().unwrap_or_default() };
        if let Some(before) = last.source().filter(|_| !source.is_empty()) {
            details.source = self.keep(&[before.trim_end_matches('\n'), source].join("\n"));
        }
        details.solution = self.keep(solution);
        let index = self.len() - 1;
        self.irregular.pop_if(|(at, _)| *at == index);
        self.irregular.push((index, Irregular::Details(details)));
    }

    pub(crate) fn push_bad(&mut self, bad: BadRecord) {
        self.irregular.push((self.len(), Irregular::Bad(bad)));
        self.bad_records += 1;
    }

    #[inline]
    fn keep(&mut self, label: &str) -> Range<usize> {
        let start = self.text.len();
        if !label.is_empty() {
            self.text.push_str(label);
        }
        start..self.text.len()
    }
}
