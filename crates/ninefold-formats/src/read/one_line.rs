//! A record on one line: a field of 81 cells, or of 729 candidates, amid other text.

use std::{borrow::Cow, ops::Range};

use ninefold::{Candidates, Cell, Digit, DigitSet, Grid, GridError, Snapshot, Sudoku};

use super::square::{Square, grid_of, is_bar, is_quote};
use crate::Cause;
use crate::cells;

const SUKAKU_SYMBOLS: usize = Cell::COUNT * Digit::COUNT;

/// A byte offset in a line, and what is wrong there.
pub(super) type Fault = (usize, Cause);

/// Whether the text has enough cells in it to be meant as a whole puzzle.
pub(super) fn is_long(text: &str) -> bool {
    let is_cell = |symbol: &char| *symbol != ' ' && Square::of_symbol(*symbol) != Square::Other;
    let Some(start) = text.as_bytes().get(..=Cell::COUNT / 2) else { return false };
    all_bytes(start, is_plain_cell) || text.chars().filter(is_cell).nth(Cell::COUNT / 2).is_some()
}

/// Whether the byte is a digit or a dot.
#[inline]
pub(super) fn is_plain_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b'.')
}

/// As [`Iterator::all`], with no early exit, so that the loop is vectorised.
#[inline]
pub(super) fn all_bytes(text: impl AsRef<[u8]>, test: impl Fn(u8) -> bool) -> bool {
    text.as_ref().iter().fold(true, |all, &byte| all & test(byte))
}

/// A stretch of a line that is meant as a puzzle or a solution.
pub(super) struct Field {
    pub(super) span: Range<usize>,
    pub(super) snapshot: Result<Snapshot, Fault>,
}

impl Field {
    /// Whether no cell is blank. A malformed field counts, so that a damaged solution does not spoil its puzzle.
    pub(super) fn is_full(&self, line: &str) -> bool {
        match &self.snapshot {
            Ok(snapshot) => cells::is_full(snapshot),
            Err(_) => all_bytes(&line[self.span.clone()], |byte| matches!(byte, b'1'..=b'9')),
        }
    }
}

/// The fields of a line, up to the `#` that follows one.
pub(super) fn fields(line: &str) -> impl Iterator<Item = Field> {
    let (mut start, mut has_field) = (0, false);
    std::iter::from_fn(move || {
        while line.len() - start >= "6E+78".len() {
            let rest = &line[start..];
            let (length, bare) = bare_field(rest).unzip();
            let length = length.or_else(|| rest.find(is_separator)).unwrap_or(rest.len());
            if length == 0 {
                // A `#` just inside a quote starts a value such as `#N/A`, and no comment.
                let is_comment = has_field && rest.starts_with('#') && !line[..start].ends_with(is_quote);
                let separator = rest.chars().next().filter(|_| !is_comment)?;
                start += separator.len_utf8();
                continue;
            }
            let span = start..start + length;
            start = span.end;
            if let Some(snapshot) = bare.map(Ok).or_else(|| parse(&rest[..length])) {
                has_field = true;
                return Some(Field { snapshot: snapshot.map_err(|(at, cause)| (span.start + at, cause)), span });
            }
        }
        None
    })
}

/// The fast path for a first word of nothing but digits and dots: its length and its snapshot.
#[inline]
fn bare_field(text: &str) -> Option<(usize, Snapshot)> {
    let ends_at = |length: usize| text[length..].chars().next().is_none_or(is_separator);
    let grid = Grid::from_line(text.as_bytes().first_chunk()?)?;
    if ends_at(Cell::COUNT) {
        return Some((Cell::COUNT, grid.into()));
    }
    let marks = bare_marks(text.as_bytes().first_chunk()?).filter(|_| ends_at(SUKAKU_SYMBOLS))?;
    Some((SUKAKU_SYMBOLS, Sudoku::from_marks(marks).into()))
}

/// The candidates, if each symbol is a dot, a zero or the digit of its place.
fn bare_marks(symbols: &[u8; SUKAKU_SYMBOLS]) -> Option<Candidates> {
    let (cells, mut is_sound) = (symbols.as_chunks::<{ Digit::COUNT }>().0, true);
    let mut marks = Candidates::NONE;
    for (cell, symbols) in Cell::all().zip(cells) {
        let mut bits = 0;
        for (place, (&symbol, digit)) in symbols.iter().zip(b'1'..=b'9').enumerate() {
            bits |= u16::from(symbol == digit) << place;
            is_sound &= (symbol == digit) | (symbol == b'.') | (symbol == b'0');
        }
        marks[cell] = DigitSet::from_bits(bits);
    }
    is_sound.then_some(marks)
}

#[inline]
fn is_separator(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | ':' | '=' | '#' | '/' | '&' | '\\' | '[' | ']' | '(' | ')' | '{' | '}' | '<' | '>')
        || symbol.is_whitespace()
        || is_bar(symbol)
        || is_quote(symbol)
}

/// Reads a word, unless it is not meant as a puzzle.
fn parse(word: &str) -> Option<Result<Snapshot, Fault>> {
    if word.contains(['e', 'E']) && word.parse::<f64>().is_ok_and(|number| (1e50..1e81).contains(&number)) {
        let has_exponent = word.contains('+') || word.len() < Cell::COUNT / 2;
        if has_exponent && (word.contains('.') || word.contains('+')) {
            return Some(Err((0, Cause::Rounded)));
        }
    }
    if !is_long(word) && !has_letters_for_cells(word) {
        return None;
    }
    let squares = squares(word);
    let count = |test: fn(Square) -> bool| squares.iter().filter(|(_, square)| test(*square)).count();
    // A hash has more letters than any slip of the fingers brings, and a rule has no digit.
    let is_rule = !word.contains(char::is_alphanumeric) && !word.bytes().all(|byte| byte == b'.');
    let size = [12, 16, 25].into_iter().find(|size| size * size == squares.len());
    let is_wordy = count(|square| square == Square::Other) > squares.len() / 8 && !has_letters_for_cells(word);
    if is_rule || (size.is_none() && is_wordy) {
        return None;
    }
    Some(size.map_or_else(|| snapshot(word, &squares), |size| Err((0, Cause::Size(size)))))
}

/// Whether the word is as long as a puzzle, and has too few different symbols to be prose, a name or a key. That is so
/// where some other symbol stands for the blanks, or letters for the digits.
fn has_letters_for_cells(word: &str) -> bool {
    const MOST_SYMBOLS: usize = Digit::COUNT + 3;
    if word.len() < Cell::COUNT - Digit::COUNT {
        return false;
    }
    let mut symbols: Vec<char> = word.chars().collect();
    symbols.sort_unstable();
    symbols.dedup();
    (3..=MOST_SYMBOLS).contains(&symbols.len())
}

/// Reads text in which every symbol must be a cell.
pub(super) fn parse_cells(text: &str) -> Result<Snapshot, Fault> {
    snapshot(text, &squares(text))
}

/// The cells and their offsets. A `+` before a digit makes it an entry.
fn squares(word: &str) -> Vec<(usize, Square)> {
    let (mut symbols, mut squares) = (word.char_indices().peekable(), Vec::with_capacity(word.len()));
    while let Some((offset, symbol)) = symbols.next() {
        let entry = symbols.next_if(|(_, next)| symbol == '+' && Digit::from_char(*next).is_some());
        let entry = entry.and_then(|(_, digit)| Digit::from_char(digit)).map(Square::Entry);
        squares.push((offset, entry.unwrap_or_else(|| Square::of_symbol(symbol))));
    }
    squares
}

fn snapshot(word: &str, squares: &[(usize, Square)]) -> Result<Snapshot, Fault> {
    let symbol_fault = |offset: usize| {
        let found = word[offset..].chars().next().unwrap_or_default();
        (offset, GridError::Symbol { offset, found }.into())
    };
    // Among dots or zeros, any other blank is a slip.
    let has_dots = word.contains(['.', '0']);
    let is_stray = |square| match square {
        Square::Blank(symbol) => has_dots && !matches!(symbol, '.' | '0'),
        square => square == Square::Other,
    };
    if let Some(&(offset, _)) = squares.iter().find(|(_, square)| is_stray(*square)) {
        return Err(symbol_fault(offset));
    }
    let offset_of = |square: usize| squares.get(square).map_or(word.len(), |(at, _)| *at);
    match squares.len() {
        Cell::COUNT => Ok(grid_of(squares.iter().map(|(_, square)| *square)).into()),
        SUKAKU_SYMBOLS => {
            let mut marks = Candidates::NONE;
            let slots = Cell::all().flat_map(|cell| Digit::all().map(move |digit| (cell, digit)));
            for ((cell, digit), &(offset, square)) in slots.zip(squares) {
                if !square.digits().is_subset(digit.into()) {
                    return Err((offset, Cause::Expected("each of 729 candidates in the place of its digit")));
                }
                marks[cell] |= square.digits();
            }
            Ok(Sudoku::from_marks(marks).into())
        }
        count if count.abs_diff(SUKAKU_SYMBOLS) <= Digit::COUNT => {
            Err((offset_of(SUKAKU_SYMBOLS), Cause::SukakuLength(count)))
        }
        count => Err((offset_of(Cell::COUNT), GridError::Length(count).into())),
    }
}

/// The text in `span`, without solutions and the punctuation at its ends.
pub(super) fn label<'a>(line: &'a str, mut span: Range<usize>, solution: Option<&Range<usize>>) -> Cow<'a, str> {
    let trim = |span: Range<usize>| {
        let is_edge = |symbol: char| symbol.is_whitespace() || is_bar(symbol) || ",;:#\"'".contains(symbol);
        let text = line[span].trim_start_matches(is_edge).trim_end_matches(|end| end == '=' || is_edge(end));
        if text.chars().all(is_separator) { "" } else { text }
    };
    let mut before = "";
    if let Some(solution) = solution.filter(|solution| span.contains(&solution.start)) {
        before = trim(span.start..solution.start);
        span.start = solution.end;
    }
    // A comment is kept to its last character.
    let after = line[span.clone()].trim_start().strip_prefix('#').map_or_else(|| trim(span), str::trim);
    match (before, after) {
        ("", text) | (text, "") => text.into(),
        _ => format!("{before} {after}").into(),
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, seq::IndexedRandom};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    #[test]
    fn a_bare_field_is_read_as_any_word_is() {
        let (mut rng, mut taken) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
        for length in [Cell::COUNT, SUKAKU_SYMBOLS].repeat(200) {
            let symbol = |place: usize| match rng.random_range(0..2 * length) {
                0 => *['5', 'x', 'é'].choose(&mut rng).unwrap(),
                draw => ['.', '0', char::from(b'1' + (place % 9) as u8)][draw % 3],
            };
            let word: String = (0..length).map(symbol).collect();
            if let Some((found, snapshot)) = bare_field(&format!("{word},rest")) {
                assert_eq!((found, Some(Ok(snapshot))), (length, parse(&word)));
                taken += 1;
            }
        }
        assert!((200..400).contains(&taken), "{taken}");
    }
}
