//! Plain text, line by line: decides which layout each line belongs to.

use ninefold::{Cell, Grid, GridError};

use super::codes;
use super::grids::Grids;
use super::names::{Role, role};
use super::one_line::{self, Fault};
use super::place::Place;
use super::record::{self, Found};
use super::row::{self, Scan};
use super::table::Table;
use crate::batch::Labels;
use crate::board::Board;
use crate::limits::MAX_LINE_BYTES;
use crate::{Batch, Cause};

#[derive(Default)]
pub(super) struct Text {
    grids: Grids,
    table: Option<Box<Table>>,
    /// The first line number and the lines of a table's record, while one of its quotes is open.
    quoted: Option<(u64, String)>,
    /// The kind of puzzle that a saved game of Solo has announced.
    solo_parameters: String,
    /// Whether the last record was a line with no title, so that a few digits are a stump and not the next title.
    pub(super) follows_untitled_line: bool,
}

/// Reads the one puzzle that a field, a string or an attribute must hold.
pub(super) fn board_in(text: &str) -> Result<Board, Fault> {
    if let Some(grid) = text.as_bytes().try_into().ok().and_then(Grid::from_line) {
        return Ok(grid.into());
    }
    let (mut parser, mut batch) = (Text::default(), Batch::default());
    text.lines().zip(1..).for_each(|(line, number)| parser.add_line(number, line, &mut batch));
    parser.flush(&mut batch);
    match batch.records().next() {
        Some(Err(bad)) => Err((if bad.line == 1 { bad.column - 1 } else { 0 }, bad.cause.clone())),
        Some(Ok(record)) if batch.len() == 1 => Ok(record.to_board()),
        Some(Ok(_)) => Err((0, Cause::Ambiguous("there are several puzzles where one is expected"))),
        None => one_line::parse_cells(text),
    }
}

impl Text {
    /// Whether a line of 81 cells would be a bare record, whatever came before it.
    #[inline]
    pub(super) fn is_idle(&self) -> bool {
        self.grids.is_idle() && self.table.is_none() && self.quoted.is_none()
    }

    /// Whether the next line goes on with a record that has begun.
    pub(super) fn is_in_quotes(&self) -> bool {
        self.quoted.is_some()
    }

    /// Adds all unfinished records to the batch, since no line will follow them.
    pub(super) fn flush(&mut self, batch: &mut Batch) {
        if let Some((number, lines)) = self.quoted.take() {
            // The quote never closed, so it was only a character.
            lines.lines().zip(number..).for_each(|(line, number)| self.add_whole_line(number, line, batch));
        }
        self.grids.flush(batch);
        self.grids.title.clear();
        self.grids.comment.clear();
    }

    pub(super) fn add_line(&mut self, number: u64, line: &str, batch: &mut Batch) {
        let flips_quote = || memchr::memchr_iter(b'"', line.as_bytes()).count() % 2 == 1;
        match self.quoted.take() {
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
            None if self.table.is_some() && flips_quote() && opens_field(line) => {
                self.quoted = Some((number, line.into()))
            }
            None => self.add_whole_line(number, line, batch),
        }
    }

    fn add_whole_line(&mut self, number: u64, line: &str, batch: &mut Batch) {
        let trimmed = line.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{1a}');
        if trimmed.is_empty() && line.matches('\t').count() < 8 {
            return self.grids.add_gap(batch);
        }
        if let Some(record) =
            self.table.as_mut().filter(|_| !trimmed.starts_with("# ")).and_then(|table| table.record(line))
        {
            self.grids.flush(batch);
            self.grids.title.clear();
            return match record {
                Ok((board, labels)) => batch.push(number, board, labels),
                Err(fault) => push_fault(number, line, fault, batch),
            };
        }
        if self.table.as_ref().is_some_and(|table| table.is_at_total()) && !trimmed.starts_with("# ") {
            return;
        }
        if let Some(comment) = trimmed.strip_prefix('#') {
            return self.add_comment(line, comment, batch);
        }
        if self.add_saved_solo(number, line, batch) || self.add_fields(number, line, batch) {
            return;
        }
        let is_stump = trimmed.len() < 8 && trimmed.bytes().all(one_line::is_plain_cell);
        if is_stump && self.follows_untitled_line && self.grids.is_idle() {
            return push_fault(number, line, (line.len(), GridError::Length(trimmed.len()).into()), batch);
        }
        self.follows_untitled_line = false;
        self.add_grid_line(number, line, batch);
    }

    /// Takes a line that is no record by itself: a row, a rule, a title or a table's header.
    fn add_grid_line(&mut self, number: u64, line: &str, batch: &mut Batch) {
        // The numbers 0 to 80 are a header, though they look like a row.
        let wide_header = (line.len() > 2 * Cell::COUNT).then(|| Table::new(line)).flatten().filter(Table::has_cells);
        match wide_header.map_or_else(|| row::scan(line, self.grids.is_in_list()), |_| Scan::Text) {
            Scan::Rule => self.grids.add_decoration(line),
            Scan::Rows(rows) => self.grids.add_rows(number, line, rows, batch),
            Scan::Text => {
                self.grids.add_text(line, batch);
                let table = Table::new(line).map(Box::new);
                if role(line) == Some(Role::Puzzle) && !line.contains('[') {
                    self.grids.title.clear();
                }
                self.table = table.or(self.table.take().filter(|table| table.is_confirmed()));
            }
        }
    }

    /// In a `.sdk` file, `#D` gives the title and `#C` a comment.
    fn add_comment(&mut self, line: &str, comment: &str, batch: &mut Batch) {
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

    /// Takes a line of a game that Solo saved: a key of eight characters, a length and a value.
    fn add_saved_solo(&mut self, number: u64, line: &str, batch: &mut Batch) -> bool {
        let Some((key, rest)) = line.split_at_checked(8).filter(|(_, rest)| rest.starts_with(':')) else {
            return false;
        };
        let Some((length, value)) = rest[1..].split_once(':') else { return false };
        if length.parse() != Ok(value.len()) || !key.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b' ')) {
            return false;
        }
        match key.trim_end() {
            "PARAMS" | "CPARAMS" => value.clone_into(&mut self.solo_parameters),
            "DESC" => {
                let source = format!("{}:{value}", self.solo_parameters);
                let board = codes::solo(&self.solo_parameters, value).map_err(|cause| (0, cause));
                self.push(number, line, board, Labels { source: &source, ..Labels::default() }, batch);
            }
            _ => {}
        }
        true
    }

    /// Takes a line that holds a whole puzzle, or is meant to.
    fn add_fields(&mut self, number: u64, line: &str, batch: &mut Batch) -> bool {
        let labels = Labels { source: line, ..Labels::default() };
        match record::find(line) {
            Found::Nothing => return false,
            Found::Solution => {}
            Found::One { board, id, comment } => {
                self.push(number, line, board, Labels { id: &id, comment: &comment, ..labels }, batch)
            }
            Found::List(boards) => {
                boards.into_iter().for_each(|board| self.push(number, line, board, Labels::default(), batch))
            }
        }
        true
    }

    fn push(&mut self, number: u64, line: &str, board: Result<Board, Fault>, labels: Labels<'_>, batch: &mut Batch) {
        if !self.is_idle() {
            self.grids.flush(batch);
            self.table.take_if(|table| !table.is_confirmed());
        }
        self.follows_untitled_line = self.grids.title.is_empty();
        match board {
            Ok(board) => batch.push(number, board, Labels { title: &self.grids.title, ..labels }),
            Err(fault) => push_fault(number, line, fault, batch),
        }
        self.grids.title.clear();
        self.grids.comment.clear();
    }
}

fn push_fault(number: u64, line: &str, (offset, cause): Fault, batch: &mut Batch) {
    batch.push_bad(Place::start_of(number).after(&line.as_bytes()[..offset.min(line.len())]).bad(cause));
}

/// Whether the last quote stands at the start of a field, unlike the one in `a 5" grid`.
fn opens_field(line: &str) -> bool {
    line.replace("\"\"", "")
        .rsplit_once('"')
        .is_some_and(|(before, _)| before.is_empty() || before.ends_with([',', ';', '\t']))
}
