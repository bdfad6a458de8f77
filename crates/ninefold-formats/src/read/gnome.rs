//! The games that GNOME Sudoku saves: JSON with a list of the cells that hold a digit or notes.

use ninefold::{Candidates, Cell, Digit, Grid, Snapshot};
use serde::Deserialize;

use crate::Cause;
use crate::cells::with_notes;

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
pub(super) fn parse(cells: &str) -> Option<Result<Snapshot, Cause>> {
    let is_ours = cells.contains("\"position\"") && cells.contains("\"fixed\"");
    is_ours
        .then(|| snapshot(cells).ok_or(Cause::Expected("a position and a digit for each cell of GNOME Sudoku's save")))
}

fn snapshot(cells: &str) -> Option<Snapshot> {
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
    Some(with_notes(grid, notes))
}
