//! The links, game IDs and saved positions of other programs.

use ninefold::{Candidates, Cell, Digit, DigitSet, Grid, Position, Snapshot};

use super::one_line::{Fault, parse_cells};
use super::place::offset_in;
use super::square::{Square, whole_grid_of};
use super::{rules, solo};
use crate::Cause;
use crate::cells::with_notes;

/// Reads a line that is one of the known codes. A link with 81 plain cells is not: it is a field like any other.
pub(super) fn parse(line: &str) -> Option<Result<Snapshot, Fault>> {
    let text = line.trim();
    let within =
        |part: &str, snapshot: Result<Snapshot, Cause>| snapshot.map_err(|cause| (offset_in(line, part), cause));
    if let Some(fields) =
        text.strip_prefix(':').filter(|fields| fields.bytes().take_while(u8::is_ascii_digit).count() == 4)
    {
        return Some(hodoku(line, fields));
    }
    if let Some(snapshot) = solo::parse(text) {
        return Some(within(text, snapshot));
    }
    if let Some(cause) = rules::of_code(text) {
        return Some(within(text, Err(cause)));
    }
    let parameter = |key: &str| {
        let mut pairs = text.split_once('?')?.1.split(['&', '#', ' ']);
        pairs.find_map(|pair| pair.strip_prefix(key)).filter(|code| code.contains(char::is_alphabetic))
    };
    let is_bare_code = text.starts_with("S9B") && text.len() > Cell::COUNT && !text.contains(' ');
    if let Some(code) = parameter("bd=").or(is_bare_code.then_some(text)) {
        let fault = Cause::Expected("81 digits or 162 letters and digits in SudokuWiki's code");
        return Some(within(code, sudokuwiki(code).ok_or(fault)));
    }
    if let Some(code) = parameter("s=").filter(|_| text.contains("sudokuexchange")) {
        return Some(within(code, sudoku_exchange(code)));
    }
    let is_stored = text.contains("sudoku.coach/") && text.contains("/s/");
    is_stored.then(|| within(text, Err(Cause::Expected("a link with the puzzle in it; this one needs its server"))))
}

/// `:technique:digits:grid:deleted:…`, where each deleted candidate is its digit, row and column.
fn hodoku(line: &str, fields: &str) -> Result<Snapshot, Fault> {
    let mut fields = fields.split(':').skip(2);
    let cells = fields.next().ok_or((line.len(), Cause::Expected("a grid in the third field")))?;
    let snapshot = parse_cells(cells).map_err(|(offset, cause)| (offset_in(line, cells) + offset, cause))?;
    let mut position = Position::new(*snapshot.grid());
    for triple in fields.next().unwrap_or_default().split_whitespace() {
        let digits: Option<Vec<Digit>> = triple.chars().map(Digit::from_char).collect();
        let Some(&[digit, row, column]) = digits.as_deref() else {
            return Err((offset_in(line, triple), Cause::Expected("a candidate as its digit, row and column")));
        };
        Cell::new(row.index(), column.index()).into_iter().for_each(|cell| position.ban(cell, digit));
    }
    Ok(if position.has_bans() {
        Position::with_candidates(*snapshot.grid(), &position.all_candidates()).into()
    } else {
        snapshot
    })
}

/// Symbol number n of `0-9A-Za-x` is the digit n % 10, and then n / 10 blanks.
fn sudoku_exchange(code: &str) -> Result<Snapshot, Cause> {
    let mut squares = Vec::new();
    for symbol in code.chars() {
        let number = ('0'..='9').chain('A'..='Z').chain('a'..='x').position(|known| known == symbol);
        let number = number.ok_or(Cause::Expected("only the digits and the letters A to Z and a to x after s="))?;
        squares.push(Digit::new((number % 10) as u8).map_or(Square::EMPTY, Square::Given));
        squares.extend(std::iter::repeat_n(Square::EMPTY, number / 10));
    }
    Ok(whole_grid_of(squares)?.into())
}

/// Two symbols a cell. In base 32 they are twice the candidates' mask, plus 1 for a given. After `S9B`, in base 36,
/// they are a given, or an entry plus 9, or the mask plus 18.
fn sudokuwiki(code: &str) -> Option<Snapshot> {
    let (code, base) = code.strip_prefix("S9B").map_or((code, 32), |code| (code, 36));
    let (mut grid, mut notes) = (Grid::EMPTY, Candidates::NONE);
    for cell in Cell::all() {
        let number = u16::from_str_radix(code.get(2 * cell.index()..)?.get(..2)?, base).ok()?;
        let digits = DigitSet::from_bits(number / 2);
        match (base, number) {
            (32, _) if number % 2 == 1 => grid.set_given(cell, digits.single()?),
            (32, _) => notes[cell] = digits,
            (_, 0) => {}
            (_, 1..=9) => grid.set_given(cell, Digit::new(number as u8)?),
            (_, 10..=18) => grid.set_entry(cell, Digit::new(number as u8 - 9)?),
            _ => notes[cell] = Some(number - 18).filter(|mask| mask >> 9 == 0).map(DigitSet::from_bits)?,
        }
    }
    (code.len() == 2 * Cell::COUNT).then(|| with_notes(grid, notes))
}

/// OpenSudoku's `version: N`, a line break, and `value|notes|editable|` for each cell. Version 4 has two kinds of
/// notes, for the corners and the centre, and version 5 has one more field after those.
pub(super) fn open_sudoku(data: &str) -> Option<Snapshot> {
    let (version, cells) = data.strip_prefix("version:")?.trim_start().split_once(char::is_whitespace)?;
    let mut fields = Vec::with_capacity(5 * Cell::COUNT);
    fields
        .extend(cells.as_bytes().split(|&byte| byte == b'|').map(<[u8]>::trim_ascii).filter(|field| !field.is_empty()));
    let width = version.parse::<usize>().ok().filter(|version| (1..=5).contains(version))?.max(3);
    if fields.len() != width * Cell::COUNT {
        return None;
    }
    let digits_of = |note: &[u8]| match (note, version) {
        (b"-", _) => Some(DigitSet::EMPTY),
        (_, "1") => note.iter().filter(|&&byte| byte != b',').map(|&byte| Digit::from_char(byte.into())).collect(),
        (b"0", _) => Some(DigitSet::EMPTY),
        _ => str::from_utf8(note).ok()?.parse::<u16>().ok().filter(|mask| mask >> 9 == 0).map(DigitSet::from_bits),
    };
    let (mut grid, mut notes) = (Grid::EMPTY, Candidates::NONE);
    for (cell, fields) in Cell::all().zip(fields.chunks(width)) {
        let [value, ref middle @ .., editable] = *fields else { return None };
        for note in middle.iter().take(2) {
            notes[cell] |= digits_of(note)?;
        }
        match (value, editable) {
            (b"0", b"0" | b"1") => {}
            (&[value], b"0") => grid.set_given(cell, Digit::from_char(value.into())?),
            (&[value], b"1") => grid.set_entry(cell, Digit::from_char(value.into())?),
            _ => return None,
        }
    }
    Some(with_notes(grid, notes))
}
