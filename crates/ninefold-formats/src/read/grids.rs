//! Gathers the lines of grids, with the title above each and the sections that may follow it.

use ninefold::{Cell, GridError, Position, Snapshot};

use super::answers;
use super::block::{self, Block, Row};
use super::place::Place;
use super::push::push;
use super::remark;
use super::row::{Squares, count_written, leaves_list_open};
use crate::batch::RawLabels;
use crate::cells::{self, with_entries, with_notes};
use crate::context::Previous;
use crate::{BadRecord, Batch, Cause};

/// A run of rows with nothing between its grids is parsed in pieces of about this many bytes.
const MOST_LOGGED: usize = 256 << 10;

/// What the next grid is, as a heading in brackets has said.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Section {
    #[default]
    None,
    Puzzle,
    State,
    PencilMarks,
    Solution,
    /// The colours of the cells, which say nothing of the puzzle.
    Colours,
}

/// A grid that later grids may add entries or candidates to.
struct PendingGrid {
    line: u64,
    snapshot: Snapshot,
    title: String,
    comment: String,
    solution: String,
    source: String,
    /// Simple Sudoku copies givens, entries and candidates as three grids in starred frames, with no headings.
    is_starred: bool,
}

/// Too few rows, which a line of words has ended. The rest of their grid may come after that line.
struct Fragment {
    rows: usize,
    bad: BadRecord,
}

#[derive(Default)]
pub(super) struct Grids {
    /// The lines since the last record.
    log: String,
    rows: Vec<Row>,
    follows_gap: bool,
    /// Whether a `[` is open, so that a row may go on over several lines.
    is_in_list: bool,
    is_row_open: bool,
    section: Section,
    held: Option<PendingGrid>,
    fragment: Option<Fragment>,
    /// The fault of the last line of words, if it is really a row with a word in it and touches the gathered rows.
    slip: Option<BadRecord>,
    /// The words after rows, each with the index of its row.
    remarks: Vec<(usize, String)>,
    pub(super) title: String,
    pub(super) comment: String,
}

impl Grids {
    /// Whether nothing waits for the next line.
    #[inline]
    pub(super) fn is_idle(&self) -> bool {
        self.log.is_empty() && self.held.is_none() && self.fragment.is_none()
    }

    pub(super) fn is_in_list(&self) -> bool {
        self.is_in_list
    }

    pub(super) fn has_rows(&self) -> bool {
        !self.rows.is_empty()
    }

    pub(super) fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// Whether the last line was empty.
    pub(super) fn follows_gap(&self) -> bool {
        self.follows_gap
    }

    /// Forgets the gathered rows, which have turned out to be something else.
    pub(super) fn drop_rows(&mut self) {
        self.rows.clear();
        self.fragment = None;
    }

    /// Takes the words after a row as the grid's comment.
    pub(super) fn add_remark(&mut self, words: &str) {
        self.remarks.push((self.rows.len(), words.into()));
    }

    /// Takes a line that has no cells.
    pub(super) fn add_decoration(&mut self, text: &str) {
        if self.rows.is_empty() && self.log.len() > MOST_LOGGED {
            self.log.clear();
        }
        self.log.extend([text, "\n"]);
        if let Some(is_open) = leaves_list_open(text) {
            (self.is_in_list, self.is_row_open) = (is_open, false);
        }
    }

    /// Takes an empty line, which ends a grid only if it has all its rows.
    pub(super) fn add_gap(&mut self, batch: &mut Batch) {
        if (self.rows.len() >= 9 && !self.is_short_of_rows()) || block::are_three_bands(&self.rows) {
            self.close(batch);
        }
        if self.rows.is_empty() && self.fragment.as_ref().is_none_or(|fragment| fragment.rows >= 8) {
            self.release_fragment(batch);
            self.slip = None;
        }
        self.follows_gap = true;
    }

    /// Whether a ruler or rules have been counted as rows, and the grid itself is not whole yet.
    fn is_short_of_rows(&self) -> bool {
        let has_digit = |row: &&Row| row.squares.iter().any(|(_, square)| !square.digits().is_empty());
        self.rows.len() < 18
            && self.rows.iter().filter(has_digit).count() < 9
            && block::split(&self.rows, &self.log).iter().any(Result::is_err)
    }

    /// Takes a line of words, which ends any grid and may be the title of the next.
    pub(super) fn add_text(&mut self, line: u64, text: &str, batch: &mut Batch) {
        let is_in_grid = (1..9).contains(&self.rows.len()) && !self.follows_gap;
        let slip = remark::slip(text).map(|(offset, word)| {
            Place::start_of(line).after(&text[..offset]).bad(Cause::Cell(word.chars().take(20).collect()))
        });
        if is_in_grid && slip.is_some() {
            self.slip = slip;
            self.close(batch);
            return self.add_decoration(text);
        }
        self.close(batch);
        self.slip = slip;
        let name = text.trim().strip_prefix('[').and_then(|name| name.strip_suffix(']')).map(str::to_ascii_lowercase);
        self.section = match name.as_deref() {
            Some("puzzle") => Section::Puzzle,
            Some("state") => Section::State,
            Some("pencilmarks") => Section::PencilMarks,
            Some("solution") => Section::Solution,
            Some("colours" | "colors") => Section::Colours,
            _ => Section::None,
        };
        let title = text.trim_matches(|symbol: char| symbol.is_whitespace() || ",;\"#".contains(symbol));
        // Source code and a row of column names are no titles.
        let is_code = title.ends_with(['[', '{', '(', '='])
            || title.split([',', ';', '\t', ' ']).filter(|name| name.len() < 3).count() >= 9;
        if self.section == Section::None && !is_code && (self.title.is_empty() || self.follows_gap) {
            title.clone_into(&mut self.title);
        }
        self.follows_gap = false;
        self.add_decoration(text);
        self.is_in_list &= text.trim_end().ends_with('[');
    }

    pub(super) fn add_rows(&mut self, line: u64, text: &str, rows: Vec<Squares>, batch: &mut Batch) {
        let is_whole = |squares: &Squares| squares.len() >= Cell::COUNT && count_written(squares) == Cell::COUNT;
        let is_one_line =
            rows.len() >= 9 || rows.iter().any(|squares| squares.len() == Cell::COUNT || is_whole(squares));
        if is_one_line {
            self.close(batch);
        }
        let span = self.log.len()..self.log.len() + text.len();
        let mut goes_on = self.is_row_open && !text.trim_start().starts_with('[');
        self.add_decoration(text);
        for mut squares in rows {
            if squares.len() != Cell::COUNT && is_whole(&squares) {
                squares.retain(|(_, square)| square.is_written());
            }
            let follows_gap = std::mem::take(&mut self.follows_gap);
            let mut row = Row { line, span: span.clone(), squares, follows_gap };
            if std::mem::take(&mut goes_on)
                && let Some(mut start) = self.rows.pop()
            {
                start.squares.append(&mut row.squares);
                row = start;
            }
            self.is_row_open = self.is_in_list && row.squares.len() != 9 && row.squares.len() < Cell::COUNT;
            if row.squares.len() == Cell::COUNT {
                let ninth =
                    |squares: &[_]| Row { squares: squares.into(), span: row.span.clone(), follows_gap: false, ..row };
                self.rows.extend(row.squares.chunks(9).map(ninth));
            } else {
                self.rows.push(row);
            }
        }
        let is_long = self.log.len() > MOST_LOGGED * if self.rows.len().is_multiple_of(9) { 1 } else { 2 };
        if is_one_line || is_long || (leaves_list_open(text).is_some() && text.contains("]]")) {
            self.close(batch);
        }
    }

    /// Adds everything that waits to the batch, and forgets all but the title.
    pub(super) fn flush(&mut self, batch: &mut Batch) {
        self.close(batch);
        self.release(batch);
        self.release_fragment(batch);
        self.log.clear();
        (self.slip, self.section, self.is_in_list) = (None, Section::None, false);
        self.follows_gap = false;
    }

    fn release(&mut self, batch: &mut Batch) {
        if let Some(PendingGrid { line, snapshot, title, comment, solution, source, .. }) = self.held.take() {
            let labels = RawLabels {
                title: &title,
                comment: &comment,
                solution: &solution,
                source: &source,
                ..RawLabels::default()
            };
            push(Place::start_of(line), Ok(snapshot), labels, batch);
        }
    }

    fn release_fragment(&mut self, batch: &mut Batch) {
        if let Some(fragment) = self.fragment.take() {
            batch.push_bad(fragment.bad);
        }
    }

    /// Takes the fault of `rows` rows. Those on both sides of a line of words are one record, if one grid has room for them.
    fn add_fault(&mut self, mut bad: BadRecord, rows: usize, section: Section, batch: &mut Batch) {
        // A broken section spoils the puzzle that it belongs to.
        self.held.take_if(|_| !matches!(section, Section::None | Section::Puzzle));
        self.release(batch);
        if let Some(slip) =
            self.slip.take().filter(|_| matches!(bad.cause, Cause::Grid(GridError::Rows(..9) | GridError::Length(9))))
        {
            bad = slip;
        }
        match &mut self.fragment {
            Some(fragment) if fragment.rows + rows <= 9 => fragment.rows = 9,
            _ => {
                self.release_fragment(batch);
                self.fragment = Some(Fragment { rows, bad });
            }
        }
        if self.fragment.as_ref().is_some_and(|fragment| fragment.rows >= 9) {
            self.release_fragment(batch);
        }
    }

    /// Turns the rows gathered so far into records.
    fn close(&mut self, batch: &mut Batch) {
        if self.rows.is_empty() {
            return;
        }
        let (rows, log) = (std::mem::take(&mut self.rows), std::mem::take(&mut self.log));
        // The next grid is likely to be as large as this one.
        self.rows.reserve(9);
        self.log.reserve(log.len().min(MOST_LOGGED));
        let remarks = std::mem::take(&mut self.remarks);
        let (section, mut start) = (std::mem::take(&mut self.section), 0);
        self.is_row_open = false;
        let mut blocks = block::split(&rows, &log).into_iter().peekable();
        let first_row = blocks.peek().map(|block| block.as_ref().map_or(0, |block| block.rows[0].span.start));
        if self.title.is_empty() && first_row.is_none_or(|first| first > rows[0].span.start) {
            rows[0].as_title(&log).clone_into(&mut self.title);
        }
        if first_row.is_none() {
            self.log = log;
            return;
        }
        let is_one_record = blocks.len() == 1;
        while let Some(block) = blocks.next() {
            let end = block.as_ref().ok().filter(|_| blocks.peek().is_some()).map(|block| block.rows[8].span.end + 1);
            let source = &log[start..end.unwrap_or(log.len()).max(start)];
            start = end.unwrap_or(start);
            if let Ok(block) = &block {
                self.release_fragment(batch);
                let lines = block.rows[0].line..=block.rows[8].line;
                for (_, words) in
                    remarks.iter().filter(|(row, _)| rows.get(*row).is_some_and(|row| lines.contains(&row.line)))
                {
                    self.comment.extend([if self.comment.is_empty() { "" } else { " " }, words]);
                }
            }
            if let Err(bad) = block.and_then(|block| self.add_block(&block, section, source, &log, batch)) {
                self.add_fault(bad, if is_one_record { rows.len() } else { 9 }, section, batch);
            }
            self.slip = None;
            self.title.clear();
            self.comment.clear();
        }
    }

    fn add_block(
        &mut self,
        block: &Block<'_>,
        section: Section,
        source: &str,
        log: &str,
        batch: &mut Batch,
    ) -> Result<(), BadRecord> {
        match (&mut self.held, section) {
            (_, Section::Colours) => return Ok(()),
            // The message about a broken puzzle stands for its sections too.
            (None, Section::State | Section::PencilMarks | Section::Solution)
                if answers::previous(batch) == Previous::Bad =>
            {
                return Ok(());
            }
            (None, Section::PencilMarks) => {
                return Err(block.bad(log, Cause::Expected("a [Puzzle] section above this one")));
            }
            (None, Section::State) if answers::previous(batch) != Previous::Settled => {
                return Err(block.bad(log, Cause::Expected("a [Puzzle] section above this one")));
            }
            (Some(held), Section::Solution) => {
                held.solution = block.snapshot(log)?.grid().to_string();
                held.source.push_str(source);
                return Ok(());
            }
            (Some(held), Section::PencilMarks) => {
                held.snapshot = with_notes(*held.snapshot.grid(), block.marks());
                held.source.push_str(source);
                return Ok(());
            }
            _ => {}
        }
        let snapshot = block.snapshot(log)?;
        if let Some(held) = self.held.as_mut().filter(|held| held.is_starred || section == Section::State) {
            if let Some(played) = played(&held.snapshot, &snapshot) {
                held.snapshot = played;
                held.source.push_str(source);
                return Ok(());
            } else if section == Section::State {
                return Err(block.bad(log, Cause::Expected("a state that keeps every given of the puzzle")));
            }
        }
        self.release(batch);
        let is_called_solution = section == Section::Solution || answers::is_heading(&self.title);
        if section != Section::Puzzle
            && cells::is_full(&snapshot)
            && answers::take(snapshot.grid(), is_called_solution, source, batch)
        {
            return Ok(());
        }
        let is_starred = source.contains('*') && source.contains("*-----------*");
        let (title, comment) = (std::mem::take(&mut self.title), std::mem::take(&mut self.comment));
        let (line, solution, source) = (block.rows[0].line, String::new(), source.into());
        self.held = Some(PendingGrid { line, snapshot, title, comment, solution, source, is_starred });
        if section == Section::None && !is_starred {
            self.release(batch);
        }
        Ok(())
    }
}

/// The snapshot with what `later` adds to it, if that is the same puzzle further on.
fn played(snapshot: &Snapshot, later: &Snapshot) -> Option<Snapshot> {
    let givens = snapshot.grid().puzzle();
    if !givens.digits().all(|(cell, digit)| later.grid().get(cell) == Some(digit)) {
        return None;
    }
    if let Some(marks) = later.sudoku().marks() {
        return Some(Position::with_candidates(*snapshot.grid(), marks).into());
    }
    Some(with_entries(givens, later.grid()).into())
}
