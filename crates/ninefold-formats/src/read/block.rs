//! Makes grids of a run of rows, by deciding which rows and columns are only margins, rulers or headings.

use std::ops::Range;

use ninefold::{Candidates, Cell, GridError, Snapshot, Sudoku};

use super::place::Place;
use super::row::{Squares, count_written, is_date, is_ruler};
use super::square::{Square, grid_of, is_bar};
use crate::cells::with_notes;
use crate::{BadRecord, Cause};

/// A line with this many cells is meant as a puzzle, though of the smallest size.
const SMALLEST_PUZZLE: usize = 16;

const MARGINS: Cause =
    Cause::Ambiguous("there are empty rows or columns on both sides of the grid; mark blanks with 0");

/// A line, or a list in brackets, that seems to be part of a grid.
pub(super) struct Row {
    pub(super) line: u64,
    /// Where its line is in the log of recent lines.
    pub(super) span: Range<usize>,
    pub(super) squares: Squares,
    /// Whether an empty line comes before it.
    pub(super) follows_gap: bool,
}

impl Row {
    fn cells(&self) -> impl DoubleEndedIterator<Item = Square> + Clone {
        self.squares.iter().map(|(_, square)| *square)
    }

    /// The blank symbol, if the row is nothing else and so may be a rule or an empty row of a spreadsheet.
    fn filler(&self) -> Option<Square> {
        let first = self.cells().find(|square| square.is_written()).unwrap_or(Square::EMPTY);
        (self.cells().all(Square::is_blank) && !first.is_dot()).then_some(first)
    }

    /// Whether it is a good row that may yet be the column numbers or a date.
    fn may_be_heading(&self, log: &str) -> bool {
        is_ruler(self.cells().filter(|square| square.is_written())) || is_date(&log[self.span.clone()])
    }

    /// Its text, if it can stand above a grid as its title. A number or a date can, and column numbers can't.
    pub(super) fn as_title<'a>(&self, log: &'a str) -> &'a str {
        let text = log[self.span.clone()].trim();
        if text.contains(char::is_numeric) && self.squares.len() != 9 && !text.contains(',') { text } else { "" }
    }

    /// Whether it is no good row, and too short to be a puzzle.
    fn is_scrap(&self) -> bool {
        let written = count_written(&self.squares);
        (self.squares.len() != 9 || self.cells().any(|square| square == Square::Other)) && written < SMALLEST_PUZZLE
    }

    fn bad(&self, log: &str, offset: usize, cause: impl Into<Cause>) -> BadRecord {
        let line = &log.as_bytes()[self.span.clone()];
        Place::start_of(self.line).after(&line[..offset.min(line.len())]).bad(cause)
    }

    fn bad_cell(&self, log: &str, offset: usize) -> BadRecord {
        let rest = log[self.span.clone()].get(offset..).unwrap_or_default();
        let next = self.squares.iter().find(|(at, _)| *at > offset).and_then(|(at, _)| rest.get(..at - offset));
        let word = next.unwrap_or(rest).trim_end_matches(|end: char| is_bar(end) || " \t,;\"']".contains(end));
        self.bad(log, offset, Cause::Cell(word.chars().take(20).collect()))
    }

    fn bad_length(&self, log: &str) -> BadRecord {
        let (cause, last) = match self.squares.len() {
            16 => (Cause::Size(4), 0),
            36 => (Cause::Size(6), 0),
            count @ SMALLEST_PUZZLE.. => (GridError::Length(count).into(), Cell::COUNT),
            count => (Cause::RowLength(count), 9),
        };
        self.bad(log, self.squares.get(last).map_or(usize::MAX, |(offset, _)| *offset), cause)
    }
}

/// Nine rows of nine.
pub(super) struct Block<'a> {
    pub(super) rows: Vec<&'a Row>,
    squares: Squares,
}

impl Block<'_> {
    /// Each cell's digits, whatever they stand for.
    pub(super) fn marks(&self) -> Candidates {
        Candidates::from_fn(|cell| self.squares[cell.index()].1.digits())
    }

    pub(super) fn bad(&self, log: &str, cause: Cause) -> BadRecord {
        self.rows[0].bad(log, 0, cause)
    }

    pub(super) fn snapshot(&self, log: &str) -> Result<Snapshot, BadRecord> {
        let grid = grid_of(self.squares.iter().map(|(_, square)| *square));
        let Some(marked) = self.squares.iter().position(|(_, square)| matches!(square, Square::Marks(_))) else {
            return Ok(grid.into());
        };
        if !grid.entries().is_empty() {
            Ok(with_notes(grid, self.marks()))
        } else if self.squares.iter().any(|(_, square)| square.is_blank()) {
            // A grid of candidates has no blank, so this is a number above 9.
            Err(self.rows[marked / 9].bad_cell(log, self.squares[marked].0))
        } else {
            Ok(Sudoku::from_marks(self.marks()).into())
        }
    }
}

/// The grids and bad records in a run of rows. Rows that are only a heading give neither.
pub(super) fn split<'a>(mut rows: &'a [Row], log: &str) -> Vec<Result<Block<'a>, BadRecord>> {
    let mut found = Vec::new();
    while !rows.is_empty() {
        let first_gap = rows.iter().skip(1).position(|row| row.follows_gap).map(|index| index + 1);
        let first_gap = first_gap.filter(|_| !are_three_bands(rows));
        let whole = grid_rows(rows, log).ok().filter(|kept| kept.len() == 9 || first_gap.is_none());
        // Empty lines may stand within a grid, but in too long a run they part a broken grid from the next.
        let (part, rest) = rows.split_at(first_gap.filter(|_| whole.is_none() && rows.len() > 9).unwrap_or(rows.len()));
        match whole.map_or_else(|| grid_rows(part, log), Ok) {
            Ok(kept) => found.extend(kept.chunks(9).map(|nine| block(nine, log))),
            Err(cause) => found.extend(fault(part, log, cause).map(Err)),
        }
        rows = rest;
    }
    found
}

/// Whether the rows are one grid with empty lines between its bands, even if a row is missing or doubled.
pub(super) fn are_three_bands(rows: &[Row]) -> bool {
    let mut bands = rows.chunk_by(|_, next| !next.follows_gap).map(<[Row]>::len);
    (8..=10).contains(&rows.len())
        && rows.iter().all(|row| row.squares.len() >= 8)
        && bands.clone().count() == 3
        && bands.all(|band| (2..=4).contains(&band))
}

/// The rows that are cells, if they number nine or a multiple.
fn grid_rows<'a>(rows: &'a [Row], log: &str) -> Result<Vec<&'a Row>, Cause> {
    let solid = || rows.iter().filter(|row| row.filler().is_none());
    if solid().count() == rows.len() && rows.len().is_multiple_of(9) {
        return Ok(rows.iter().collect());
    }
    let rows = without_rules(rows);
    let solids: Vec<usize> = (0..rows.len()).filter(|&index| rows[index].filler().is_none()).collect();
    let widths = || solid().map(|row| row.squares.len());
    let is_usual = |row: &Row| 2 * widths().filter(|&width| width == row.squares.len()).count() > solids.len();
    let is_extra =
        |&index: &usize| rows[index].may_be_heading(log) || (rows[index].is_scrap() && !is_usual(rows[index]));

    let mut failure = GridError::Rows(rows.len()).into();
    // How many rows to drop at each end, likeliest first.
    for (head, tail) in [(0, 0), (1, 0), (0, 1), (2, 0), (1, 1), (3, 0), (2, 1)] {
        let Some(kept) = solids.get(head..solids.len().saturating_sub(tail)).filter(|kept| !kept.is_empty()) else {
            continue;
        };
        let (above, below) = (&solids[..head], &solids[head + kept.len()..]);
        if !above.iter().chain(below).all(is_extra) {
            continue;
        }
        if kept.len().is_multiple_of(9) {
            return Ok(kept.iter().map(|&index| rows[index]).collect());
        }
        // An empty row must not make up for a malformed one.
        if above.iter().chain(below).all(|&index| rows[index].may_be_heading(log)) {
            let rest = &rows[above.last().map_or(0, |index| index + 1)..below.first().map_or(rows.len(), |&end| end)];
            match window(rest.len(), |index| rest[index].filler().is_some()) {
                _ if rest.len().is_multiple_of(9) && rest.len() - kept.len() < 9 => return Ok(rest.into()),
                Some(Ok(nine)) => return Ok(rest[nine].into()),
                Some(Err(cause)) => failure = cause,
                None => {}
            }
        }
    }
    Err(failure)
}

/// A row of nothing but one blank symbol is a rule, unless the other rows use that symbol for their blanks.
fn without_rules(rows: &[Row]) -> Vec<&Row> {
    let mut blanks = Vec::new();
    for square in rows.iter().filter(|row| row.filler().is_none()).flat_map(Row::cells) {
        if square.is_blank() && !blanks.contains(&square) {
            blanks.push(square);
        }
    }
    rows.iter().filter(|row| row.filler().is_none_or(|blank| blanks.contains(&blank))).collect()
}

/// The nine places in a row that hold every field that is not empty.
fn window(length: usize, is_void: impl Fn(usize) -> bool) -> Option<Result<Range<usize>, Cause>> {
    let latest = (0..length).position(|index| !is_void(index)).unwrap_or(0).min(length.checked_sub(9)?);
    let earliest = (0..length).rposition(|index| !is_void(index)).unwrap_or(0).saturating_sub(8);
    (earliest <= latest).then(|| if earliest == latest { Ok(latest..latest + 9) } else { Err(MARGINS) })
}

/// Cuts nine rows down to their nine columns.
fn block<'a>(rows: &[&'a Row], log: &str) -> Result<Block<'a>, BadRecord> {
    let mut cells: Vec<&[(usize, Square)]> = rows.iter().map(|row| &row.squares[..]).collect();
    let is_label = |row: &&Row| log[row.span.clone()].trim_start().starts_with(|first: char| first.is_alphabetic());
    let firsts = cells.iter().map(|cells| cells.first().map_or(Square::EMPTY, |(_, square)| *square));
    let is_lettered = firsts.clone().all(|square| square == Square::Other) && rows.iter().all(is_label);
    if cells.iter().all(|cells| cells.len() > 9) && (is_lettered || is_ruler(firsts)) {
        cells.iter_mut().for_each(|cells| *cells = &cells[1..]);
    }

    let is_written = |(_, square): &(usize, Square)| square.is_written();
    let width = cells[0].len();
    if cells.iter().all(|cells| count_written(cells) == 9) {
        let mut squares = cells.concat();
        squares.retain(is_written);
        return checked(Block { rows: rows.into(), squares }, log);
    }
    if cells.iter().all(|cells| cells.len() == width)
        && let Some(nine) = window(width, |column| !cells.iter().any(|cells| is_written(&cells[column])))
    {
        let nine = nine.map_err(|cause| rows[0].bad(log, 0, cause))?;
        let squares = cells.iter().flat_map(|cells| &cells[nine.clone()]).copied().collect();
        return checked(Block { rows: rows.into(), squares }, log);
    }
    let is_usual = |length| 2 * cells.iter().filter(|cells| cells.len() == length).count() > 9;
    let odd = cells.iter().position(|cells| cells.len() != 9 && !is_usual(cells.len()));
    Err(rows[odd.or_else(|| cells.iter().position(|cells| cells.len() != 9)).unwrap_or(0)].bad_length(log))
}

fn checked<'a>(block: Block<'a>, log: &str) -> Result<Block<'a>, BadRecord> {
    match block.squares.iter().position(|(_, square)| *square == Square::Other) {
        Some(index) => Err(block.rows[index / 9].bad_cell(log, block.squares[index].0)),
        None => Ok(block),
    }
}

/// Says what is wrong with rows that make no grid, unless they are too few or too short to be meant as one.
fn fault(rows: &[Row], log: &str, cause: Cause) -> Option<BadRecord> {
    let solid: Vec<&Row> = rows.iter().filter(|row| row.filler().is_none() && !row.may_be_heading(log)).collect();
    let first = solid.first()?;
    let has_blanks = |row: &Row| row.cells().filter(|square| square.is_dot()).count() > 3;
    let is_meant = |row: &&Row| {
        let written = count_written(&row.squares);
        written >= 9 || has_blanks(row) || (written > 1 && !row.is_scrap())
    };
    if solid.len() < 3 && !solid.iter().any(is_meant) {
        return None;
    }
    let width = first.squares.len();
    let is_square = solid.iter().all(|row| row.squares.len() == width) && rows.len().abs_diff(width) <= width / 4;
    Some(match solid.iter().find(|row| row.squares.len() != 9) {
        Some(_) if is_square && matches!(width, 4 | 6 | 8 | 12 | 16 | 25) => first.bad(log, 0, Cause::Size(width)),
        Some(row) if solid.len() == 1 && width < SMALLEST_PUZZLE => row.bad(log, usize::MAX, GridError::Length(width)),
        Some(row) if cause != MARGINS && solid.iter().any(|row| row.squares.len() != 10) => row.bad_length(log),
        _ => first.bad(log, 0, cause),
    })
}
