//! Grids and candidates as text pictures.

use std::fmt::{self, Write};

use super::{Candidates, Cell, Grid, House, HouseKind, Position};

/// What [`draw`] asks its caller to write next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    /// Borders, padding or a line break.
    Frame(&'a str),
    /// A cell's text, exactly as wide as was promised.
    Cell(Cell),
}

/// Lays out a picture with box borders, in which each column is as wide as its widest cell.
///
/// The caller writes the pieces, so it can colour them. The last line has no line break.
pub fn draw<E>(width: impl Fn(Cell) -> usize, mut write: impl FnMut(Piece<'_>) -> Result<(), E>) -> Result<(), E> {
    let widest = |column: House| column.cells().iter().map(&width).max().unwrap_or(0);
    let widths: Vec<usize> = HouseKind::Column.houses().iter().map(widest).collect();
    let dashes = widths.chunks(3).map(|stack| "-".repeat(stack.iter().sum::<usize>() + 4));
    let rule = format!("+{}+", dashes.collect::<Vec<_>>().join("+"));

    write(Piece::Frame(&rule))?;
    for row in HouseKind::Row.houses() {
        write(Piece::Frame("\n|"))?;
        for (column, cell) in row.cells().iter().enumerate() {
            write(Piece::Frame(" "))?;
            write(Piece::Cell(cell))?;
            let border = if column % 3 == 2 { " |" } else { "" };
            write(Piece::Frame(&(" ".repeat(widths[column] - width(cell)) + border)))?;
        }
        if row.number() % 3 == 0 {
            write(Piece::Frame(&format!("\n{rule}")))?;
        }
    }
    Ok(())
}

fn draw_plain(f: &mut fmt::Formatter<'_>, text: impl Fn(Cell) -> String) -> fmt::Result {
    draw(
        |cell| text(cell).len(),
        |piece| match piece {
            Piece::Frame(frame) => f.write_str(frame),
            Piece::Cell(cell) => f.write_str(&text(cell)),
        },
    )
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.to_line().map(char::from);
        if f.alternate() {
            draw_plain(f, |cell| line[cell.index()].into())
        } else {
            line.into_iter().try_for_each(|symbol| f.write_char(symbol))
        }
    }
}

impl fmt::Display for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw_plain(f, |cell| if self[cell].is_empty() { "!".into() } else { self[cell].to_string() })
    }
}

impl fmt::Display for Position {
    /// The pencil-mark grid of [`Position::all_candidates`].
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.all_candidates().fmt(f)
    }
}
