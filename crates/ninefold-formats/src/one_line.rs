//! The layout with one puzzle a line: 81 cells, then perhaps a separator and a comment.

use std::borrow::Cow;

use ninefold::{Cell, Grid, GridError};

use crate::{Batch, Cause};

/// Besides white space, what may set a comment apart from the last cell.
const SEPARATORS: [char; 5] = ['#', ',', ';', ':', '|'];

/// Whether some text is more likely a puzzle, even a mistyped one, than the name of a file.
///
/// ```
/// use ninefold_formats::looks_like_puzzle;
///
/// assert!(looks_like_puzzle("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....4l9"));
/// assert!(!looks_like_puzzle("../puzzles/2024.01.31.txt"));
/// ```
pub fn looks_like_puzzle(text: &str) -> bool {
    const SMALLEST_GRID: usize = 4 * 4;
    let cells = text.bytes().filter(is_cell).count();
    cells > Cell::COUNT / 2 || (cells == text.len() && cells >= SMALLEST_GRID)
}

fn is_cell(byte: &u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'.')
}

/// The fast path: moves up to `limit` leading lines that hold 81 cells and nothing else into `batch`.
/// Returns how many lines and bytes that was.
pub(crate) fn scan_bare_lines(text: &[u8], first: u64, limit: usize, batch: &mut Batch) -> (usize, usize) {
    let (mut lines, mut rest) = (0, text);
    while lines < limit
        && let Some((cells, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) = rest.split_first_chunk()
        && let Some(puzzle) = Grid::from_line(cells)
    {
        batch.push_bare(first + lines as u64, puzzle);
        (lines, rest) = (lines + 1, after);
    }
    (lines, text.len() - rest.len())
}

/// Whether the line is neither blank nor a comment.
pub(crate) fn is_record(line: &[u8]) -> bool {
    !matches!(line.trim_ascii_start(), [] | [b'#', ..])
}

/// The puzzle and its comment, which may be empty; or the column and cause of the first fault.
pub(crate) fn parse(line: &[u8]) -> Result<(Grid, Cow<'_, str>), (usize, Cause)> {
    let record = line.trim_ascii_start();
    if let Some((cells, rest)) = record.split_first_chunk()
        && rest.first().is_none_or(|&byte| is_separator(byte.into()))
        && let Some(puzzle) = Grid::from_line(cells)
    {
        return Ok((puzzle, comment(rest)));
    }
    let (offset, cause) = find_fault(record);
    // Only ASCII comes before a fault, so bytes and characters count the same.
    Err((line.len() - record.len() + offset + 1, cause))
}

fn is_separator(symbol: char) -> bool {
    symbol.is_ascii_whitespace() || SEPARATORS.contains(&symbol)
}

/// A comment in another encoding is no reason to refuse its puzzle.
fn comment(rest: &[u8]) -> Cow<'_, str> {
    let text = match rest.trim_ascii() {
        [first, text @ ..] if is_separator((*first).into()) => text.trim_ascii_start(),
        text => text,
    };
    String::from_utf8_lossy(text)
}

/// The offset and cause of the fault in a record that [`parse`] refuses.
fn find_fault(record: &[u8]) -> (usize, Cause) {
    let cells = record.iter().take_while(|byte| is_cell(byte)).count();
    let wrong_length = (cells.min(Cell::COUNT), GridError::Length(cells).into());
    let Some(rest) = record[cells..].utf8_chunks().next().filter(|_| cells <= Cell::COUNT) else { return wrong_length };

    // A separator followed by more cells is a slip within the puzzle, unless those make a grid of their own.
    let cells_after = record[cells + 1..].iter().take_while(|byte| is_cell(byte)).count();
    let ends_puzzle = cells > 0 && (cells_after == 0 || cells_after == Cell::COUNT);
    match rest.valid().chars().next() {
        None => (cells, Cause::Encoding(record[cells])),
        Some(found) if cells == Cell::COUNT => (cells, Cause::NoSeparator(found)),
        Some(found) if is_separator(found) && ends_puzzle => wrong_length,
        Some(found) => (cells, GridError::Symbol { offset: cells, found }.into()),
    }
}
