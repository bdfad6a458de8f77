//! The plain-text formats.

use ninefold::{Candidates, Cell, Digit, Grid, HouseKind, Position};

use super::Document;

pub(super) fn line(document: &Document<'_>) -> String {
    let mut line = String::from_utf8_lossy(&document.position.grid().puzzle().to_line()).into_owned();
    let texts = [document.id, document.title, document.comment].into_iter().flatten();
    for (separator, text) in [" # ", " ", " "].into_iter().zip(texts) {
        line.extend([separator, text]);
    }
    line
}

/// Nine lines, with `between` between the cells of each.
fn rows(between: &str, text: impl Fn(Cell) -> String) -> Vec<String> {
    let row = |row: ninefold::House| row.cells().iter().map(&text).collect::<Vec<_>>().join(between);
    HouseKind::Row.houses().iter().map(row).collect()
}

fn digit_rows(grid: &Grid) -> Vec<String> {
    rows("", |cell| grid.get(cell).map_or('.', Digit::to_char).into())
}

pub(super) fn sdk(document: &Document<'_>) -> String {
    let (position, grid) = (&document.position, document.position.grid());
    let headers = [("#D ", document.title), ("#C ", document.comment)];
    let mut lines: Vec<String> = headers.into_iter().filter_map(|(key, text)| Some([key, text?].concat())).collect();
    if grid.entries().is_empty() && !position.has_bans() {
        lines.extend(digit_rows(grid));
        return lines.join("\n");
    }
    let marks = position.has_bans().then(|| rows(",", |cell| position.candidates(cell).to_string()));
    let sections =
        [("[Puzzle]", Some(digit_rows(&grid.puzzle()))), ("[State]", Some(digit_rows(grid))), ("[PencilMarks]", marks)];
    for (name, rows) in sections.into_iter().filter_map(|(name, rows)| Some((name, rows?))) {
        lines.push(name.into());
        lines.extend(rows);
    }
    lines.join("\n")
}

pub(super) fn simple_sudoku(givens: &Grid) -> String {
    let rows: Vec<_> = digit_rows(givens).iter().map(|row| [&row[..3], &row[3..6], &row[6..]].join("|")).collect();
    rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join("\n-----------\n")
}

/// Nine characters a cell: each digit, or `.` where it is no candidate.
pub fn sukaku(marks: &Candidates) -> String {
    let of_cell = |cell| Digit::all().map(move |digit| if marks[cell].contains(digit) { digit.to_char() } else { '.' });
    Cell::all().flat_map(of_cell).collect()
}

pub(super) fn hodoku(position: &Position) -> String {
    let (grid, unbanned) = (position.grid(), Position::new(*position.grid()));
    let mut deleted = Vec::new();
    for cell in Cell::all() {
        let (row, column) = (cell.row().number(), cell.column().number());
        let digits = unbanned.candidates(cell) - position.candidates(cell);
        deleted.extend(digits.iter().map(|digit| format!("{digit}{row}{column}")));
    }
    let cells = Cell::all().map(|cell| match grid.get(cell) {
        None => ".".into(),
        Some(digit) => format!("{}{digit}", if grid.is_given(cell) { "" } else { "+" }),
    });
    format!(":0000:x:{}:{}:::", cells.collect::<String>(), deleted.join(" "))
}
