//! The plain-text formats.

use ninefold::{Candidates, Cell, Digit, Grid, Position, Snapshot};

use crate::cells;

/// The id, the title and the comment.
pub(super) fn texts(snapshot: &Snapshot) -> [Option<&str>; 3] {
    let labels = snapshot.labels();
    [&labels.id, &labels.title, &labels.comment].map(Option::as_deref)
}

/// Whether the position has bans. Most records are bare givens, whose position is not worked out for this.
pub(super) fn has_bans(snapshot: &Snapshot) -> bool {
    !cells::is_plain(snapshot) && snapshot.position().has_bans()
}

pub(super) fn line(snapshot: &Snapshot) -> String {
    let mut line = snapshot.sudoku().givens().to_string();
    let texts = texts(snapshot).into_iter().flatten();
    for (separator, text) in [" # ", " ", " "].into_iter().zip(texts) {
        line.extend([separator, text]);
    }
    line
}

/// Adds the grid's 81 symbols, with whatever `before` gives for the number of each one that starts a box's row.
fn add_digits(text: &mut String, grid: &Grid, before: impl Fn(usize) -> &'static str) {
    let line = grid.to_string();
    text.reserve(2 * Cell::COUNT);
    for start in (0..Cell::COUNT).step_by(3) {
        text.push_str(if start == 0 { "" } else { before(start) });
        text.push_str(&line[start..start + 3]);
    }
}

fn add_rows(text: &mut String, grid: &Grid) {
    add_digits(text, grid, |start| if start % 9 == 0 { "\n" } else { "" });
}

pub(super) fn sdk(snapshot: &Snapshot) -> String {
    let (position, grid, mut text) = (snapshot.position(), snapshot.grid(), String::new());
    let [_, title, comment] = texts(snapshot);
    for (key, value) in [("#D ", title), ("#C ", comment)] {
        text.extend(value.into_iter().flat_map(|value| [key, value, "\n"]));
    }
    if !grid.entries().is_empty() || position.has_bans() {
        text += "[Puzzle]\n";
        add_rows(&mut text, &grid.puzzle());
        text += "\n[State]\n";
    }
    add_rows(&mut text, grid);
    if position.has_bans() {
        text += "\n[PencilMarks]";
        for cell in Cell::all() {
            text.push(if cell.column().offset() == 0 { '\n' } else { ',' });
            text.extend(position.candidates(cell).iter().map(Digit::to_char));
        }
    }
    text
}

pub(super) fn simple_sudoku(givens: &Grid) -> String {
    let mut text = String::new();
    add_digits(&mut text, givens, |start| match (start % 27, start % 9) {
        (0, _) => "\n-----------\n",
        (_, 0) => "\n",
        _ => "|",
    });
    text
}

/// Nine characters a cell: each digit, or `.` where it is no candidate.
pub fn sukaku(marks: &Candidates) -> String {
    let mut symbols = vec![[b'.'; Digit::COUNT]; Cell::COUNT];
    for (cell, symbols) in Cell::all().zip(&mut symbols) {
        for (digit, symbol) in Digit::all().zip(symbols) {
            *symbol += u8::from(marks[cell].contains(digit)) * (digit.to_char() as u8 - b'.');
        }
    }
    String::from_utf8(symbols.into_flattened()).expect("digits and dots")
}

pub(super) fn hodoku(position: &Position) -> String {
    let (grid, mut deleted) = (position.grid(), Vec::new());
    if position.has_bans() {
        let unbanned = Position::new(*grid);
        for cell in Cell::all() {
            let (row, column) = (cell.row().number(), cell.column().number());
            let digits = unbanned.candidates(cell) - position.candidates(cell);
            deleted.extend(digits.iter().map(|digit| format!("{digit}{row}{column}")));
        }
    }
    let mut cells = grid.to_string();
    grid.entries().iter().enumerate().for_each(|(signs, cell)| cells.insert(cell.index() + signs, '+'));
    [":0000:x:", &cells, ":", &deleted.join(" "), ":::"].concat()
}
