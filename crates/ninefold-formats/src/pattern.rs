//! Reads a pattern of givens.

use ninefold::{Cell, CellSet};

/// Reads 81 symbols, with `.` or `0` for a blank and `x` or a digit for a given. Frames and spaces are skipped.
pub fn read_pattern(text: &str) -> Result<CellSet, String> {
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
