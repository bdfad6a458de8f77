//! Records in columns, under a header that names them.

use std::{collections::HashSet, mem, ops::Range};

use csv_core::{ReadFieldResult, ReaderBuilder};
use ninefold::{Cell, Grid, Snapshot};

use super::names::{Role, find_attempt, role};
use super::one_line::{Fault, is_long};
use super::rules;
use super::text::snapshot_in;
use super::variants::Rule;
use super::{answers, lost, progress};
use crate::batch::RawLabels;
use crate::cells;

/// A line that may be a header, and in time the column in which the puzzles have been found.
pub(super) struct Table {
    header: String,
    roles: Vec<Option<Role>>,
    puzzle_column: Option<usize>,
    /// The columns of the cells, if each has one of its own.
    cell_columns: Vec<usize>,
    /// The columns that may state a rule, with their names.
    rules: Vec<(usize, String, Rule)>,
    /// Whether any column adds to the puzzle or may refuse it. Most tables have none, and are read faster for it.
    has_extras: bool,
    fields: Fields,
}

/// The fields of one line, without their quotes.
struct Fields {
    reader: csv_core::Reader,
    delimiter: u8,
    text: String,
    /// For each field, where it starts in the line and where it lies in `text`.
    bounds: Vec<(usize, Range<usize>)>,
}

impl Fields {
    fn new(delimiter: u8) -> Self {
        Self {
            reader: ReaderBuilder::new().delimiter(delimiter).build(),
            delimiter,
            text: String::new(),
            bounds: Vec::new(),
        }
    }

    fn split(&mut self, line: &str) {
        self.bounds.clear();
        if memchr::memchr(b'"', line.as_bytes()).is_some() || line.starts_with('\u{feff}') {
            return self.unquote(line);
        }
        line.clone_into(&mut self.text);
        let mut start = 0;
        for end in memchr::memchr_iter(self.delimiter, line.as_bytes()).chain([line.len()]) {
            self.bounds.push((start, start..end));
            start = end + 1;
        }
    }

    /// Splits any line, a byte at a time.
    fn unquote(&mut self, line: &str) {
        self.reader.reset();
        let mut text = mem::take(&mut self.text).into_bytes();
        text.clear();
        text.resize(line.len() + 1, 0);
        let (mut start, mut read, mut field) = (0, 0, 0..0);
        loop {
            let (result, taken, given) = self.reader.read_field(&line.as_bytes()[read..], &mut text[field.end..]);
            (read, field.end) = (read + taken, field.end + given);
            if result == ReadFieldResult::InputEmpty {
                continue;
            }
            self.bounds.push((start, field.clone()));
            (start, field.start) = (read, field.end);
            if result != (ReadFieldResult::Field { record_end: false }) {
                // Only ASCII has been taken out, so it is still UTF-8.
                return self.text = String::from_utf8(text).unwrap_or_default();
            }
        }
    }

    fn get(&self, column: usize) -> &str {
        let text =
            self.bounds.get(column).and_then(|(_, field)| self.text.get(field.clone())).unwrap_or_default().trim();
        // This is how a spreadsheet is told that a field is text.
        text.strip_prefix('\'').unwrap_or(text)
    }
}

impl Table {
    /// A table, if the line names a column that we know, or one for each cell.
    pub(super) fn new(header: &str) -> Option<Self> {
        let delimiter = *b"|\t;,".iter().max_by_key(|&&delimiter| header.matches(char::from(delimiter)).count())?;
        let names = || header.split(char::from(delimiter));
        let has_cells = names().count() >= Cell::COUNT && names().collect::<HashSet<_>>().len() >= Cell::COUNT;
        // The reader takes microseconds to build, which a title over every grid would multiply.
        if !has_cells {
            names().find_map(role)?;
        }
        let mut fields = Fields::new(delimiter);
        fields.split(header);
        let mut roles: Vec<_> = (0..fields.bounds.len()).map(|column| role(fields.get(column))).collect();
        find_attempt(roles.iter_mut().zip(0..).map(|(role, column)| (fields.get(column), role)));
        let is_numbered = |column: &usize| has_cells && fields.get(*column).ends_with(char::is_numeric);
        let cell_columns: Vec<usize> = (0..fields.bounds.len()).filter(is_numbered).take(Cell::COUNT).collect();
        let as_rule = |(role, column): (&Option<Role>, usize)| match role {
            Some(Role::Rule(rule)) => Some((column, fields.get(column).to_owned(), *rule)),
            _ => None,
        };
        let rules = roles.iter().zip(0..).filter_map(as_rule).collect();
        let is_extra =
            |role: &Role| matches!(role, Role::Marks | Role::Entries | Role::Candidates | Role::Size | Role::Rule(_));
        let (has_extras, puzzle_column) = (roles.iter().flatten().any(is_extra), cell_columns.first().copied());
        Some(Self { header: header.into(), roles, puzzle_column, cell_columns, rules, has_extras, fields })
    }

    /// Whether the header has a column for each cell.
    pub(super) fn has_cells(&self) -> bool {
        !self.cell_columns.is_empty()
    }

    /// Whether a record has confirmed the header.
    pub(super) fn is_confirmed(&self) -> bool {
        self.puzzle_column.is_some()
    }

    /// Whether the last line was a row of totals.
    pub(super) fn is_at_total(&self) -> bool {
        self.is_confirmed() && lost::is_total(self.fields.get(0))
    }

    /// Whether the header has a name for the puzzles, and not merely some word that we know.
    pub(super) fn names_puzzle(&self) -> bool {
        self.columns(Role::Puzzle).chain(self.columns(Role::Data)).next().is_some()
    }

    /// Whether the line has all its fields and a puzzle, so that it can't be the middle of a quoted text.
    pub(super) fn is_whole_record(&mut self, line: &str) -> bool {
        self.fields.split(line);
        let is_cells = |column| is_long(self.fields.get(column));
        self.roles.len() > 1
            && self.fields.bounds.len() == self.roles.len()
            && (0..self.roles.len()).any(is_cells)
            && line.matches('"').count().is_multiple_of(2)
    }

    fn columns(&self, wanted: Role) -> impl Iterator<Item = usize> {
        self.roles.iter().zip(0..).filter(move |(role, _)| **role == Some(wanted)).map(|(_, column)| column)
    }

    /// The first field of this role that is not empty, other than the puzzle's.
    #[inline]
    fn field(&self, wanted: Role) -> &str {
        let others = self.columns(wanted).filter(|&column| Some(column) != self.puzzle_column);
        others.map(|column| self.fields.get(column)).find(|text| !text.is_empty()).unwrap_or_default()
    }

    fn has_grid(&self, column: usize) -> bool {
        is_long(self.fields.get(column))
    }

    /// The columns whose names may mean a puzzle, likeliest first.
    fn grid_columns(&self) -> impl Iterator<Item = usize> {
        Role::GRIDS.into_iter().flat_map(|role| self.columns(role))
    }

    /// The puzzles' column, if the current line confirms the header: it has a grid, and lacks at most a last field.
    fn find_puzzle_column(&self) -> Option<usize> {
        let (count, width) = (self.fields.bounds.len(), self.roles.len());
        if width < 2 || count < (width - 1).max(2) || !(0..width).any(|column| self.has_grid(column)) {
            return None;
        }
        let first_named = self.grid_columns().next();
        let is_solution = |column: usize| self.fields.get(column).bytes().all(|byte| matches!(byte, b'1'..=b'9'));
        let unnamed = (0..width).filter(|&column| self.roles[column].is_none());
        let unnamed = unnamed.filter(|&column| first_named.is_none() || !is_solution(column));
        self.grid_columns().chain(unnamed).find(|&column| self.has_grid(column)).or(first_named)
    }

    /// Reads the line, unless it is not one of this table's records.
    pub(super) fn record<'a>(&'a mut self, line: &'a str) -> Option<(Result<Snapshot, Fault>, RawLabels<'a>)> {
        self.fields.split(line);
        let (count, width) = (self.fields.bounds.len(), self.roles.len());
        if self.puzzle_column.is_none() {
            self.puzzle_column = self.find_puzzle_column();
        }
        let column = self.puzzle_column.or_else(|| self.grid_columns().next().filter(|_| self.is_plainly_header()))?;
        let symbol = |&column: &usize| Some(self.fields.get(column)).filter(|cell| !cell.is_empty()).unwrap_or("0");
        let cells = self.cell_columns.iter().map(symbol).collect::<Vec<_>>().join(" ");
        let text = if cells.is_empty() || count < Cell::COUNT { self.fields.get(column) } else { &cells };
        // Nine more fields than the header has are the cells of a grid's row.
        let is_grid_row = count >= width + 9;
        let has_puzzle = count >= width.min(2) && is_long(text);
        if is_grid_row || !(has_puzzle || self.has_lost_puzzle(column)) {
            return None;
        }
        let start = self.fields.bounds.get(column).map_or(line.len(), |(start, _)| *start);
        let snapshot = self.snapshot(text).map_err(|(offset, cause)| (start + offset, cause));
        if snapshot.as_ref().is_ok_and(|snapshot| cells::is_full(snapshot) && self.has_puzzle_of(snapshot.grid())) {
            return None;
        }
        // A sum of puzzles is a long number too, but its digits clash.
        let is_puzzle = |snapshot: &Snapshot| !cells::is_full(snapshot) && snapshot.grid().clashes().is_empty();
        if self.is_at_total() && !snapshot.as_ref().is_ok_and(is_puzzle) {
            return None;
        }
        Some((snapshot, self.labels(line)))
    }

    /// For each label, the first of its fields that is not empty.
    fn labels<'a>(&'a self, line: &'a str) -> RawLabels<'a> {
        let mut labels = RawLabels { source: line, header: &self.header, ..RawLabels::default() };
        for (column, role) in self.roles.iter().enumerate().rev() {
            let label = match role {
                Some(Role::Id) => &mut labels.id,
                Some(Role::Title) => &mut labels.title,
                Some(Role::Comment) => &mut labels.comment,
                Some(Role::Solution) => &mut labels.solution,
                Some(Role::Attempt) => &mut labels.attempt,
                _ => continue,
            };
            let text = self.fields.get(column);
            let text = match role {
                Some(Role::Solution) => answers::solution_in(text),
                Some(Role::Attempt) => answers::attempt_in(text),
                _ => text,
            };
            if !text.is_empty() && Some(column) != self.puzzle_column {
                *label = text;
            }
        }
        labels
    }

    /// The puzzle in `text`, with what the line's other fields add to it.
    fn snapshot(&self, text: &str) -> Result<Snapshot, Fault> {
        if !self.has_extras {
            return snapshot_in(text);
        }
        let signs = self.rules.iter().filter_map(|(column, name, rule)| rule.sign(name, self.fields.get(*column)));
        let sign = signs.min_by_key(|sign| !sign.is_sure());
        let text = Some(self.field(Role::Marks)).filter(|marks| is_long(marks)).unwrap_or(text);
        let snapshot = snapshot_in(text)
            .map_err(|fault| rules::other_size(self.field(Role::Size)).map_or(fault, |size| (0, size)))?;
        let played = progress::add(snapshot, self.field(Role::Entries), self.field(Role::Candidates));
        rules::screened(played, sign.as_ref()).map_err(|cause| (0, cause))
    }

    /// Whether the header is one even before a puzzle has confirmed it, so that the first rows may have lost theirs.
    /// A title such as `Puzzle,7` in the first row of a sheet is not.
    fn is_plainly_header(&self) -> bool {
        let (width, known) = (self.roles.len(), self.roles.iter().flatten().count());
        let is_padded = self.header.trim_end_matches(' ').ends_with(char::from(self.fields.delimiter));
        let is_named = known > 1 || (self.columns(Role::Puzzle).next().is_some() && width < 9 && !is_padded);
        width > 1 && self.fields.bounds.len() == width && is_named
    }

    /// Whether the line is a record, though it has no puzzle in `column`. An empty row, another header and a line of
    /// prose under the table are not.
    fn has_lost_puzzle(&self, column: usize) -> bool {
        let fields = || (0..self.fields.bounds.len()).map(|column| self.fields.get(column));
        let is_rule = |text: &str| text.bytes().all(|byte| b"-:=+".contains(&byte));
        if self.fields.bounds.len() == 1 {
            let text = self.fields.get(0);
            return text.len() < Cell::COUNT / 2
                && !text.contains(' ')
                && text.starts_with(|first: char| first.is_ascii_digit());
        }
        let has_number = fields().any(|text| text.starts_with(|first: char| first.is_ascii_digit() || first == '.'));
        let is_vacant = self.fields.get(column).is_empty() || lost::is_missing_value(self.fields.get(column));
        let names_puzzle = fields().any(|text| matches!(role(text), Some(Role::Puzzle | Role::Data)));
        let is_same_header = fields().map(role).eq(self.roles.iter().copied());
        let is_header = is_same_header || (names_puzzle && !has_number && !is_vacant);
        !is_header && !fields().all(is_rule)
    }

    /// Whether another column has the puzzle that `full` solves, as happens where a file with no header was appended.
    fn has_puzzle_of(&self, full: &Grid) -> bool {
        let grid = |column| Grid::from_line(self.fields.get(column).as_bytes().try_into().ok()?);
        (0..self.roles.len()).filter_map(grid).any(|puzzle| cells::is_answer(&puzzle, full, false))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_without_quotes_is_split_as_the_full_reader_splits_it() {
        let seen = |fields: &Fields| -> Vec<_> {
            fields.bounds.iter().zip(0..).map(|((start, _), column)| (*start, fields.get(column).to_owned())).collect()
        };
        for line in ["", ",", "a", "a,", ",a", " é ,, 'b;c ,\t,d", "1,2,3,,,"] {
            let (mut quick, mut full) = (Fields::new(b','), Fields::new(b','));
            quick.split(line);
            full.unquote(line);
            assert_eq!(seen(&quick), seen(&full), "{line:?}");
        }
    }
}
