//! How things look on a terminal. Colours are always written here, and stripped by the console where unwanted.

use std::borrow::Cow;
use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::sync::LazyLock;

use anstyle::{AnsiColor, Style};
use ninefold::board::{Piece, draw};
use ninefold::{Candidates, Cell, CellSet, Grid};
use ninefold_formats::{Record, is_control};

use super::prose;

pub(super) const FRAME: Style = Style::new().dimmed();
const GIVEN: Style = Style::new().bold();
const ENTRY: Style = AnsiColor::Cyan.on_default();
const WRONG: Style = AnsiColor::Red.on_default().bold();

/// The grid with box borders, and any caption below it.
pub fn picture(grid: &Grid, caption: &str) -> String {
    marked_picture(grid, CellSet::EMPTY, caption)
}

/// Draws a [`picture`] with a star after each marked cell, so that the marks show without colour too.
pub fn marked_picture(grid: &Grid, marked: CellSet, caption: &str) -> String {
    let (symbols, wrong) = (grid.to_line(), marked | grid.clashes());
    let picture = paint(
        |cell| 1 + star(marked, cell).len(),
        |cell| {
            let style = if wrong.contains(cell) { WRONG } else { digit_style(grid, cell).unwrap_or(FRAME) };
            let star = star(marked, cell);
            format!("{style}{}{star}{style:#}", char::from(symbols[cell.index()]))
        },
    );
    if caption.is_empty() { picture } else { format!("{picture}\n{caption}") }
}

/// Draws a [`marked_picture`] without its colours, which take most of its time.
pub fn plain_picture(grid: &Grid, marked: CellSet, caption: &str) -> String {
    let (symbols, mut picture) = (grid.to_line(), String::with_capacity(1024));
    let write = |piece: Piece<'_>| match piece {
        Piece::Frame(frame) => picture.write_str(frame),
        Piece::Cell(cell) => {
            picture.write_char(symbols[cell.index()].into())?;
            picture.write_str(star(marked, cell))
        }
    };
    draw(|cell| 1 + star(marked, cell).len(), write).expect("a string takes any text");
    picture + "\n" + caption
}

/// What follows a cell's symbol.
fn star(marked: CellSet, cell: Cell) -> &'static str {
    match (marked.is_empty(), marked.contains(cell)) {
        (true, _) => "",
        (_, true) => "*",
        (_, false) => " ",
    }
}

/// The pencil-mark grid.
pub fn candidate_picture(grid: &Grid, marks: &Candidates) -> String {
    prose::with_width_note(paint(
        |cell| marks[cell].len().max(1),
        |cell| {
            let mut text = if marks[cell].is_empty() { format!("{WRONG}!{WRONG:#}") } else { String::new() };
            for digit in marks[cell] {
                let style = digit_style(grid, cell).unwrap_or_default();
                write!(text, "{style}{digit}{style:#}").expect("a string takes any text");
            }
            text
        },
    ))
}

pub(super) fn digit_style(grid: &Grid, cell: Cell) -> Option<Style> {
    grid.get(cell).map(|_| if grid.is_given(cell) { GIVEN } else { ENTRY })
}

pub(super) fn paint(width: impl Fn(Cell) -> usize, text: impl Fn(Cell) -> String) -> String {
    let mut picture = String::new();
    let write = |piece: Piece<'_>| match piece {
        Piece::Frame(padding) if padding.trim().is_empty() => picture.write_str(padding),
        Piece::Frame(frame) => write!(picture, "{FRAME}{frame}{FRAME:#}"),
        Piece::Cell(cell) => picture.write_str(&text(cell)),
    };
    draw(width, write).expect("a string takes any text");
    picture
}

/// A broken puzzle with its faults marked, and the short form of its diagnosis.
pub fn diagnosis(puzzle: ninefold::Puzzle<'_>) -> String {
    let diagnosis = ninefold::Diagnosis::of(puzzle);
    let caption = prose::wrap(&format!("{diagnosis}\n`ninefold check` says more."));
    marked_picture(&puzzle.givens(), diagnosis.faulty_cells(), &caption)
}

/// The record's id, title and comment, if it has any.
pub fn labels(record: Record<'_>) -> Option<String> {
    let labels: Vec<&str> = [record.id(), record.title(), record.comment()].into_iter().flatten().collect();
    (!labels.is_empty()).then(|| printable(&labels.join(" ")))
}

/// A line for standard error.
pub fn error(message: &str) -> String {
    format!("{WRONG}error:{WRONG:#} {}\n", printable(message))
}

/// Works like [`printable`], but line breaks stay.
pub fn printable_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

/// The text with its control characters spelt out, as in `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut printable = String::with_capacity(text.len());
    for symbol in text.chars() {
        if is_control(symbol) { printable.extend(symbol.escape_default()) } else { printable.push(symbol) }
    }
    printable
}

/// An input's own text for standard output, which is changed only if a terminal would obey its control characters.
pub fn as_it_came(text: &str) -> Cow<'_, str> {
    static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
    if *IS_TERMINAL { printable_lines(text).into() } else { text.into() }
}
