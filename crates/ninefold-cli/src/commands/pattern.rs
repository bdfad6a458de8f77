//! Reads a pattern of cells, from its own text or from a file.

use std::{fs::File, io::Read};

use ninefold::{Cell, CellSet};

/// Far more than any drawing of 81 cells takes.
const MOST_BYTES: u64 = 64 << 10;

/// A file that exists wins over a pattern of the same spelling.
pub fn read(argument: &str) -> Result<CellSet, String> {
    let Ok(file) = File::open(argument) else {
        return parse(argument).map_err(|cause| format!("it is no readable file, and as a pattern: {cause}"));
    };
    let mut text = String::new();
    file.take(MOST_BYTES).read_to_string(&mut text).map_err(|error| error.to_string())?;
    parse(&text)
}

fn parse(text: &str) -> Result<CellSet, String> {
    let is_frame = |symbol: char| symbol.is_whitespace() || matches!(symbol, '|' | '+' | '-' | '\u{feff}');
    let is_given = |symbol| match symbol {
        '.' | '0' | '_' => Ok(false),
        '1'..='9' | 'x' | 'X' | '*' | '#' => Ok(true),
        _ => Err(format!("expected . or 0 for a blank and x or a digit for a given, found {symbol:?}")),
    };
    let cells = text.chars().filter(|&symbol| !is_frame(symbol)).map(is_given).collect::<Result<Vec<_>, _>>()?;
    if cells.len() != Cell::COUNT {
        return Err(format!("expected 81 cells, found {}", cells.len()));
    }
    Ok(Cell::all().filter(|cell| cells[cell.index()]).collect())
}
