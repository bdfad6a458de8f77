//! The games that GNOME Sudoku saves: JSON with a list of the cells that hold a digit or notes.

use ninefold::{Candidates, Cell, Digit, Grid};
use serde::Deserialize;

use crate::Cause;
use crate::board::Board;

#[derive(Deserialize)]
struct SavedCell {
    /// The row and the column, from 0.
    position: [usize; 2],
    value: u8,
    fixed: bool,
    #[serde(default)]
    earmarks: Vec<u8>,
}

/// Reads the value of the key `cells`, unless it is another program's.
pub(super) fn parse(cells: &str) -> Option<Result<Board, Cause>> {
    let is_ours = cells.contains("\"position\"") && cells.contains("\"fixed\"");
    is_ours.then(|| board(cells).ok_or(Cause::Expected("a position and a digit for each cell of GNOME Sudoku's save")))
}

fn board(cells: &str) -> Option<Board> {
    let (mut grid, mut notes) = (Grid::EMPTY, Candidates::NONE);
    for SavedCell { position: [row, column], value, fixed, earmarks } in serde_json::from_str::<Vec<_>>(cells).ok()? {
        let cell = Cell::new(row, column)?;
        notes[cell] = earmarks.into_iter().map(Digit::new).collect::<Option<_>>()?;
        match (value, fixed) {
            (0, _) => {}
            (_, true) => grid.set_given(cell, Digit::new(value)?),
            (_, false) => grid.set_entry(cell, Digit::new(value)?),
        }
    }
    Some(Board::with_notes(grid, notes))
}
