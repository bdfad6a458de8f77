//! Records in columns, under a header that names them.

use std::{collections::HashSet, mem, ops::Range};

use csv_core::{ReadFieldResult, ReaderBuilder};
use ninefold::Cell;

use super::names::{Role, role};
use super::one_line::{Fault, is_long};
use super::text::board_in;
use crate::batch::Labels;
use crate::board::Board;

/// A line that may be a header, and in time the column in which the puzzles have been found.
pub(super) struct Table {
    header: String,
    roles: Vec<Option<Role>>,
    puzzle_column: Option<usize>,
    /// The columns of the cells, if each has one of its own.
    cell_columns: Vec<usize>,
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
        let roles = (0..fields.bounds.len()).map(|column| role(fields.get(column))).collect();
        let is_numbered = |column: &usize| has_cells && fields.get(*column).ends_with(char::is_numeric);
        let cell_columns: Vec<usize> = (0..fields.bounds.len()).filter(is_numbered).take(Cell::COUNT).collect();
        Some(Self { header: header.into(), roles, puzzle_column: cell_columns.first().copied(), cell_columns, fields })
    }

    /// Whether the header has a column for each cell.
    pub(super) fn has_cells(&self) -> bool {
        !self.cell_columns.is_empty()
    }

    /// Whether a record has borne the header out.
    pub(super) fn is_confirmed(&self) -> bool {
        self.puzzle_column.is_some()
    }

    /// Whether the last line was the row of totals that a spreadsheet puts under its columns.
    pub(super) fn is_at_total(&self) -> bool {
        self.is_confirmed() && self.fields.get(0).eq_ignore_ascii_case("total")
    }

    /// Reads the line, unless it is not one of this table's records.
    pub(super) fn record<'a>(&'a mut self, line: &'a str) -> Option<Result<(Board, Labels<'a>), Fault>> {
        self.fields.split(line);
        let (fields, width) = (&self.fields, self.roles.len());
        let columns = |wanted: Role| self.roles.iter().zip(0..).filter(move |(role, _)| **role == Some(wanted));
        let has_grid = |column: &usize| is_long(fields.get(*column));
        if self.puzzle_column.is_none() {
            let named = || columns(Role::Puzzle).chain(columns(Role::Data)).map(|(_, column)| column);
            let unnamed = (0..width).filter(|&column| self.roles[column].is_none());
            (0..width).find(has_grid).filter(|_| width > 1 && fields.bounds.len() + 1 >= width.max(3))?;
            self.puzzle_column = named().chain(unnamed).find(has_grid).or_else(|| named().next());
        }
        let column = self.puzzle_column?;
        let symbol = |&column: &usize| Some(fields.get(column)).filter(|cell| !cell.is_empty()).unwrap_or("0");
        let cells = self.cell_columns.iter().map(symbol).collect::<Vec<_>>().join(" ");
        let text = if cells.is_empty() || fields.bounds.len() < Cell::COUNT { fields.get(column) } else { &cells };
        // A footer, an empty row or a repeated header has no grid in any column, and no digit in this one.
        let is_record = is_long(text) || text.starts_with(|first: char| first.is_ascii_digit() || first == '.');
        let is_ours = fields.bounds.len() >= width.min(2) && fields.bounds.len() < width + 9;
        if !is_ours || self.is_at_total() || !(is_record || (0..width).any(|column| has_grid(&column))) {
            return None;
        }
        let label = |wanted| columns(wanted).next().map_or("", |(_, column)| fields.get(column));
        let [id, title, comment] = [Role::Id, Role::Title, Role::Comment].map(label);
        let labels = Labels { id, title, comment, source: line, header: &self.header };
        let start = fields.bounds.get(column).map_or(line.len(), |(start, _)| *start);
        Some(board_in(text).map(|board| (board, labels)).map_err(|(offset, cause)| (start + offset, cause)))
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
