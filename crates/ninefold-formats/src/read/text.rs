//! Plain text, line by line: decides which layout each line belongs to.

use ninefold::{Cell, Grid, GridError, Snapshot};

use super::grids::Grids;
use super::lost::{self, Side};
use super::names::{Role, role};
use super::one_line::{self, Fault};
use super::place::{Place, offset_in};
use super::push::push;
use super::record::{self, LineContent};
use super::row::{self, Scan};
use super::square::is_quote;
use super::table::Table;
use super::{answers, remark, solo};
use crate::batch::RawLabels;
use crate::cells;
use crate::context::Previous;
use crate::limits::MAX_LINE_BYTES;
use crate::{BadRecord, Batch, Cause, Record, SECTION_BREAK};

/// This many lines above the first of a run of records are kept, to be compared with it.
const MOST_LINES_ABOVE: usize = 64;

#[derive(Default)]
pub(super) struct TextParser {
    grids: Grids,
    table: Option<Box<Table>>,
    /// The first line number and the lines of a table's record, while one of its quotes is open.
    quoted: Option<(u64, String)>,
    solo: Option<solo::Save>,
    /// Whether the last record was a line with no title, so that the next line is likely a record too.
    follows_untitled_line: bool,
    /// That line. It is empty for bare cells.
    last_record: String,
    /// The lines since the last record or gap, with their numbers, unless they are the rows of a grid.
    above: Vec<(u64, String)>,
    /// Whether the lines are the one column of a table, which has no titles.
    is_in_column: bool,
    /// How many square brackets are open.
    open_lists: usize,
    /// The line of the first of them.
    list_line: u64,
}

/// Reads the one puzzle that a field, a string or an attribute must hold.
pub(super) fn snapshot_in(text: &str) -> Result<Snapshot, Fault> {
    only_record(text, |record| record.cells(), |snapshot| snapshot)
}

/// What `of_record` makes of the text's one record, or `of_cells` of text that is nothing but cells.
#[inline]
pub(super) fn only_record<T>(
    text: &str,
    of_record: impl FnOnce(Record<'_>) -> T,
    of_cells: impl FnOnce(Snapshot) -> T,
) -> Result<T, Fault> {
    if let Some(grid) = text.as_bytes().try_into().ok().and_then(Grid::from_line) {
        return Ok(of_cells(grid.into()));
    }
    let (mut parser, mut batch) = (TextParser::default(), Batch::default());
    text.lines().zip(1..).for_each(|(line, number)| parser.add_line(number, line, &mut batch));
    parser.flush(&mut batch);
    match batch.records().next() {
        Some(Err(bad)) => Err((if bad.line == 1 { bad.column - 1 } else { 0 }, bad.cause.clone())),
        Some(Ok(record)) if batch.len() == 1 => Ok(of_record(record)),
        Some(Ok(_)) => Err((0, Cause::Ambiguous("there are several puzzles where one is expected"))),
        None if !text.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '.') => {
            Err((0, Cause::missing(text)))
        }
        None => one_line::parse_cells(text).map(of_cells),
    }
}

impl TextParser {
    /// Whether a line of 81 cells would be a bare record, whatever came before it.
    #[inline]
    pub(super) fn is_idle(&self) -> bool {
        self.grids.is_idle() && self.table.is_none() && self.quoted.is_none() && self.solo.is_none()
    }

    /// Whether the next line goes on with a record that has begun.
    pub(super) fn is_in_quotes(&self) -> bool {
        self.quoted.is_some()
    }

    /// Says that a line of bare cells has been read without this parser.
    pub(super) fn note_bare_line(&mut self) {
        self.follows_untitled_line = true;
        self.last_record.clear();
    }

    /// Adds all unfinished records to the batch, since no line will go on with them.
    pub(super) fn flush(&mut self, batch: &mut Batch) {
        if let Some((number, lines)) = self.quoted.take() {
            // The quote never closed, so it was only a character.
            lines.lines().zip(number..).for_each(|(line, number)| self.add_whole_line(number, line, batch));
        }
        self.flush_solo(batch);
        self.grids.flush(batch);
        self.grids.title.clear();
        self.grids.comment.clear();
        self.above.clear();
    }

    /// As [`TextParser::flush`], where the text ends or turns to something else, so that a list left open is cut short.
    pub(super) fn end_section(&mut self, batch: &mut Batch) {
        self.flush(batch);
        if std::mem::take(&mut self.open_lists) > 0 && answers::previous(batch) != Previous::Bad {
            batch.push_bad(
                Place::start_of(self.list_line).bad(Cause::Expected("a ] to close this list, which is cut short")),
            );
        }
    }

    fn flush_solo(&mut self, batch: &mut Batch) {
        if let Some(save) = self.solo.take() {
            push(Place::start_of(save.line), save.snapshot(), RawLabels::default(), batch);
        }
    }

    pub(super) fn add_line(&mut self, number: u64, line: &str, batch: &mut Batch) {
        let flips_quote = || memchr::memchr_iter(b'"', line.as_bytes()).count() % 2 == 1;
        let leaves_quote_open = |table: &Option<_>| table.is_some() && flips_quote() && opens_field(line);
        match self.quoted.take() {
            // A quote that was never closed must not pair with the first one of a later record.
            Some(stray) if self.table.as_mut().is_some_and(|table| table.is_whole_record(line)) => {
                self.quoted = Some(stray);
                self.flush(batch);
                self.add_line(number, line, batch);
            }
            Some((first, mut lines)) => {
                lines.extend(["\n", line]);
                if flips_quote() {
                    return self.add_whole_line(first, &lines, batch);
                }
                let is_runaway = lines.len() > MAX_LINE_BYTES;
                self.quoted = Some((first, lines));
                if is_runaway {
                    self.flush(batch);
                }
            }
            None if leaves_quote_open(&self.table) => self.quoted = Some((number, line.into())),
            None => self.add_whole_line(number, line, batch),
        }
    }

    fn add_whole_line(&mut self, number: u64, line: &str, batch: &mut Batch) {
        let trimmed = line.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{1a}');
        if let Some((key, value)) = solo::field(line) {
            if key == "SAVEFILE" || self.solo.is_none() {
                self.flush(batch);
            }
            return self.solo.get_or_insert_with(|| solo::Save::new(number)).add(key, value);
        }
        self.flush_solo(batch);
        if trimmed.is_empty() && line.matches('\t').count() < 8 {
            self.above.clear();
            return self.grids.add_gap(batch);
        }
        if trimmed.starts_with('#') && trimmed.trim_end() == SECTION_BREAK {
            self.end_section(batch);
            answers::settle(batch);
            return *self = Self::default();
        }
        if let Some(table) = self.table.as_mut().filter(|_| !lost::is_comment_in_table(trimmed)) {
            if let Some((snapshot, labels)) = table.record(line) {
                self.grids.flush(batch);
                self.grids.title.clear();
                return push_line(number, line, snapshot, labels, batch);
            }
            if table.is_at_total() {
                return;
            }
        }
        if lost::is_missing_value(trimmed.trim_end()) && !self.grids.has_rows() && self.open_lists == 0 {
            return self.push_lost(number, line, trimmed, batch);
        }
        if let Some(comment) = trimmed.strip_prefix('#').filter(|_| !lost::starts_with_error(trimmed)) {
            return self.add_comment(line, comment, batch);
        }
        let was_in_list = self.open_lists > 0;
        self.count_brackets(number, trimmed);
        if !self.add_fields(number, line, was_in_list, batch) {
            self.add_other_line(number, line, was_in_list, batch);
        }
    }

    /// A bracket in a title or a comment opens no list, and nor does that of an interval such as `[1, 2)`.
    fn count_brackets(&mut self, number: u64, line: &str) {
        if self.open_lists == 0 {
            let Some(at) = memchr::memchr(b'[', line.as_bytes()) else { return };
            let is_value = at == 0 || line[..at].trim_end().ends_with(['=', '(']);
            if !is_value || line[at + 1..].starts_with(char::is_alphabetic) || line.trim_end().ends_with(')') {
                return;
            }
            self.list_line = number;
        }
        let count = |bracket| memchr::memchr_iter(bracket, line.as_bytes()).count();
        self.open_lists = (self.open_lists + count(b'[')).saturating_sub(count(b']'));
    }

    /// Takes a line with no puzzle: a record that has lost it, a row, a rule, a title or a table's header.
    fn add_other_line(&mut self, number: u64, line: &str, is_in_list: bool, batch: &mut Batch) {
        // The numbers 0 to 80 are a header, though they look like a row.
        let wide_header = (line.len() > 2 * Cell::COUNT).then(|| Table::new(line)).flatten().filter(Table::has_cells);
        let mut scan = wide_header.map_or_else(|| row::scan(line, self.grids.is_in_list()), |_| Scan::Text);
        let is_whole_row = |squares: &row::Squares| squares.len() == 9 || squares.len() == Cell::COUNT;
        let mut is_row = matches!(&scan, Scan::Rows(rows) if rows.iter().all(is_whole_row));
        if let Some((squares, words)) = (!is_row && scan != Scan::Rule).then(|| remark::split(line)).flatten() {
            (scan, is_row) = (Scan::Rows(vec![squares]), true);
            self.grids.add_remark(words);
        }
        let table = (scan == Scan::Text).then(|| Table::new(line)).flatten();
        if self.follows_untitled_line
            && self.grids.is_idle()
            && !is_row
            && !table.as_ref().is_some_and(Table::names_puzzle)
        {
            let cells = line.trim();
            // Eight cells or more may be the first row of a grid, and fewer are what is left of a line.
            let is_stump = cells.len() < 8 && cells.bytes().all(one_line::is_plain_cell);
            let found = self.lost_puzzle(line, &self.last_record, Side::Below, is_in_list);
            if let Some(found) = found.or(is_stump.then_some(cells)) {
                return self.push_lost(number, line, found, batch);
            }
        }
        self.follows_untitled_line = false;
        if is_row {
            self.above.clear();
        } else if self.above.len() < MOST_LINES_ABOVE {
            self.above.push((number, line.into()));
        }
        let records = batch.len();
        match scan {
            Scan::Rule => self.grids.add_decoration(line),
            Scan::Rows(rows) => self.grids.add_rows(number, line, rows, batch),
            Scan::Text => {
                self.grids.add_text(number, line, batch);
                if role(line) == Some(Role::Puzzle) && !line.contains('[') {
                    self.grids.title.clear();
                    self.is_in_column = number == 1 && !line.contains(':');
                }
                self.table = table.map(Box::new).or(self.table.take().filter(|table| table.is_confirmed()));
            }
        }
        // What has been reported as a broken grid must not be reported again.
        if batch.len() > records {
            self.above.retain(|(line, _)| *line == number);
        }
    }

    /// What stands in the place of the puzzle, if `line` is a record like its neighbour.
    fn lost_puzzle<'a>(&self, line: &'a str, neighbour: &str, side: Side, is_in_list: bool) -> Option<&'a str> {
        let is_cell =
            self.is_in_column && role(line).is_none() && !self.grids.follows_gap() && !line.trim_end().ends_with(':');
        let neighbour = if neighbour.is_empty() { "." } else { neighbour };
        match lost::list_item(line) {
            Some(item) if is_in_list || self.open_lists > 0 => Some(item),
            _ if is_cell && lost::is_word(line) && (side == Side::Below || line.starts_with(char::is_lowercase)) => {
                Some(line)
            }
            _ => lost::in_place_of_puzzle(line, neighbour, side),
        }
    }

    fn push_lost(&mut self, number: u64, line: &str, found: &str, batch: &mut Batch) {
        self.grids.flush(batch);
        self.grids.title.clear();
        self.above.clear();
        batch.push_bad(lost_record(number, line, found));
    }

    /// In a `.sdk` file, `#D` gives the title and `#C` a comment.
    fn add_comment(&mut self, line: &str, comment: &str, batch: &mut Batch) {
        self.above.clear();
        self.grids.add_gap(batch);
        self.grids.add_decoration(line);
        let tagged = |tag| comment.strip_prefix(tag).filter(|text: &&str| !text.starts_with(char::is_lowercase));
        match (tagged('D'), tagged('C')) {
            _ if self.grids.has_rows() => {}
            (Some(title), _) => title.trim().clone_into(&mut self.grids.title),
            (_, Some(comment)) => comment.trim().clone_into(&mut self.grids.comment),
            _ => {}
        }
    }

    /// Takes a line that holds a whole puzzle, or is meant to.
    fn add_fields(&mut self, number: u64, line: &str, is_in_list: bool, batch: &mut Batch) -> bool {
        let found = record::find(line);
        if matches!(found, LineContent::Nothing) {
            return false;
        }
        let follows_pair =
            self.follows_untitled_line && batch.last().is_some_and(|last| last.is_ok_and(|last| last.has_solution()));
        self.end_lines_above(line, is_in_list, batch);
        let title = self.grids.title.as_str();
        let with_title = (batch.keeps_sources && !title.is_empty()).then(|| [title, line].join("\n"));
        let labels = RawLabels { title, source: with_title.as_deref().unwrap_or(line), ..RawLabels::default() };
        match found {
            LineContent::Nothing => {}
            LineContent::Full { grid, is_called_solution } => {
                if answers::take(&grid, is_called_solution || answers::is_heading(title), labels.source, batch) {
                    self.grids.title.clear();
                    return true;
                }
                push_line(number, line, Ok(grid.into()), labels, batch);
            }
            LineContent::One { snapshot, id, comment, solution } => {
                // Where lines have a puzzle and its solution, one with a solution alone has lost its puzzle.
                let is_solution = follows_pair && solution.is_empty() && snapshot.as_ref().is_ok_and(cells::is_full);
                match is_solution.then(|| lost::in_place_of_puzzle(line, &self.last_record, Side::Below)).flatten() {
                    Some(found) if !one_line::is_long(found) => batch.push_bad(lost_record(number, line, found)),
                    _ => push_line(
                        number,
                        line,
                        snapshot,
                        RawLabels { id: &id, comment: &comment, solution, ..labels },
                        batch,
                    ),
                }
            }
            LineContent::List(snapshots) => {
                for snapshot in snapshots {
                    if !snapshot.as_ref().is_ok_and(|snapshot| {
                        cells::is_full(snapshot) && answers::take(snapshot.grid(), false, "", batch)
                    }) {
                        push_line(number, line, snapshot, RawLabels { source: "", ..labels }, batch);
                    }
                }
            }
        }
        self.follows_untitled_line = title.is_empty();
        line.clone_into(&mut self.last_record);
        self.grids.title.clear();
        self.grids.comment.clear();
        true
    }

    /// Settles what the lines above a one-line record were: records like it, a grid, or its title.
    fn end_lines_above(&mut self, record: &str, is_in_list: bool, batch: &mut Batch) {
        if self.is_idle() {
            return;
        }
        let as_lost = |(number, line): &(u64, String)| {
            self.lost_puzzle(line, record, Side::Above, is_in_list).map(|found| lost_record(*number, line, found))
        };
        let lost: Vec<BadRecord> = self.above.iter().filter_map(as_lost).collect();
        if !lost.is_empty() && self.grids.row_count() <= lost.len() {
            self.grids.drop_rows();
            self.grids.flush(batch);
            self.grids.title.clear();
            lost.into_iter().for_each(|bad| batch.push_bad(bad));
        }
        self.above.clear();
        self.grids.flush(batch);
        self.table.take_if(|table| !table.is_confirmed());
    }
}

/// `found` is the part of `line` that stands in the place of a puzzle.
fn lost_record(number: u64, line: &str, found: &str) -> BadRecord {
    let cells = found.trim().trim_matches(is_quote);
    let before = Place::start_of(number).after(&line[..offset_in(line, cells)]);
    if !cells.is_empty() && cells.bytes().all(one_line::is_plain_cell) {
        before.after(cells).bad(GridError::Length(cells.len()))
    } else {
        before.bad(Cause::missing(cells))
    }
}

#[inline]
fn push_line(number: u64, line: &str, snapshot: Result<Snapshot, Fault>, labels: RawLabels<'_>, batch: &mut Batch) {
    let offset = snapshot.as_ref().err().map_or(0, |(offset, _)| line.len().min(*offset));
    push(
        Place::start_of(number).after(&line.as_bytes()[..offset]),
        snapshot.map_err(|(_, cause)| cause),
        labels,
        batch,
    );
}

/// Whether the last quote stands at the start of a field, unlike the one in `a 5" grid`.
fn opens_field(line: &str) -> bool {
    line.replace("\"\"", "")
        .rsplit_once('"')
        .is_some_and(|(before, _)| before.is_empty() || before.ends_with([',', ';', '\t']))
}
