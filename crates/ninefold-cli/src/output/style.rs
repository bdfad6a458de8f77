//! How things look on a terminal. Colours are always written here, and stripped by the console where unwanted.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use ninefold::Grid;
use ninefold::board::{Piece, draw};

const FRAME: Style = Style::new().dimmed();
const GIVEN: Style = Style::new().bold();
const ENTRY: Style = AnsiColor::Cyan.on_default();
const WRONG: Style = AnsiColor::Red.on_default().bold();

/// The grid with box borders, and a caption below it.
pub fn picture(grid: &Grid, caption: &str) -> String {
    let (symbols, clashes) = (grid.to_line(), grid.clashes());
    let mut picture = String::new();
    let paint = |piece: Piece<'_>| match piece {
        Piece::Frame(padding) if padding.trim().is_empty() => picture.write_str(padding),
        Piece::Frame(frame) => write!(picture, "{FRAME}{frame}{FRAME:#}"),
        Piece::Cell(cell) => {
            let style = match grid.get(cell) {
                None => FRAME,
                Some(_) if clashes.contains(cell) => WRONG,
                Some(_) if grid.is_given(cell) => GIVEN,
                Some(_) => ENTRY,
            };
            write!(picture, "{style}{}{style:#}", char::from(symbols[cell.index()]))
        }
    };
    draw(|_| 1, paint).expect("a string takes any text");
    format!("{picture}\n{caption}")
}

/// A line for standard error.
pub fn error(message: &str) -> String {
    format!("{WRONG}error:{WRONG:#} {}\n", printable(message))
}

/// The text with its control characters spelt out, as in `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut printable = String::with_capacity(text.len());
    for symbol in text.chars() {
        if is_control(symbol) { printable.extend(symbol.escape_default()) } else { printable.push(symbol) }
    }
    printable
}

/// Whether a terminal might obey the character instead of showing it. That includes those that reorder text.
pub(super) fn is_control(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
