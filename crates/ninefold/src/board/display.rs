//! Grids and candidates as text pictures.

use std::{convert::Infallible, fmt};

use super::{Candidates, Cell, Digit, Grid, HouseKind, Position};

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
    const PADDED_BORDER: &str = "         |";
    const SPACES: &str = PADDED_BORDER.split_at(8).0;
    let widths: [usize; 9] = std::array::from_fn(|column| {
        (0..9).map(|row| width(HouseKind::Column.house(column).cell(row))).max().unwrap_or(0)
    });
    let mut rule = String::from("\n+");
    for stack in widths.chunks(3) {
        rule.extend(std::iter::repeat_n('-', stack.iter().sum::<usize>() + 4).chain(['+']));
    }

    write(Piece::Frame(&rule[1..]))?;
    for row in HouseKind::Row.houses() {
        write(Piece::Frame("\n|"))?;
        for (column, cell) in row.cells().iter().enumerate() {
            write(Piece::Frame(" "))?;
            write(Piece::Cell(cell))?;
            let mut padding = widths[column] - width(cell);
            while padding > SPACES.len() {
                write(Piece::Frame(SPACES))?;
                padding -= SPACES.len();
            }
            let end = &PADDED_BORDER
                [SPACES.len() - padding..if column % 3 == 2 { PADDED_BORDER.len() } else { SPACES.len() }];
            if !end.is_empty() {
                write(Piece::Frame(end))?;
            }
        }
        if row.number() % 3 == 0 {
            write(Piece::Frame(&rule))?;
        }
    }
    Ok(())
}

/// The picture is put together first, since a formatter is slow to take many small pieces.
fn draw_plain(
    f: &mut fmt::Formatter<'_>,
    width: impl Fn(Cell) -> usize,
    add: impl Fn(Cell, &mut String),
) -> fmt::Result {
    let mut text = String::with_capacity(1024);
    let Ok(()) = draw::<Infallible>(width, |piece| {
        match piece {
            Piece::Frame(frame) => text.push_str(frame),
            Piece::Cell(cell) => add(cell, &mut text),
        }
        Ok(())
    });
    f.write_str(&text)
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.to_line();
        if f.alternate() {
            draw_plain(f, |_| 1, |cell, text| text.push(line[cell.index()].into()))
        } else {
            f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)
        }
    }
}

impl fmt::Display for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let add = |cell, text: &mut String| match self[cell] {
            none if none.is_empty() => text.push('!'),
            digits => text.extend(digits.iter().map(Digit::to_char)),
        };
        let widths: [usize; Cell::COUNT] = std::array::from_fn(|index| self[Cell::at(index)].len().max(1));
        draw_plain(f, |cell| widths[cell.index()], add)
    }
}

impl fmt::Display for Position {
    /// The pencil-mark grid of [`Position::all_candidates`].
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.all_candidates().fmt(f)
    }
}
