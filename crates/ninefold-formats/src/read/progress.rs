//! A player's entries and candidates, where a record has them in fields of their own.

use ninefold::{Candidates, Cell, Position, Snapshot};

use super::one_line::is_long;
use super::square::Square;
use super::text::snapshot_in;
use crate::Cause;
use crate::cells::are_complete;

/// Adds the entries of a grid, and the bans that a full set of candidates states. Either text may be empty.
pub(super) fn add(mut snapshot: Snapshot, entries: &str, candidates: &str) -> Result<Snapshot, Cause> {
    if is_long(entries) {
        let filled = *snapshot_in(entries).map_err(|(_, cause)| cause)?.grid();
        let mut position = snapshot.position();
        for (cell, digit) in filled.digits().filter(|&(cell, digit)| snapshot.grid().get(cell) != Some(digit)) {
            position.place(cell, digit).map_err(|_| Cause::ChangedGiven(cell))?;
        }
        snapshot.set_position(position);
    }
    if is_long(candidates) || candidates.matches(',').count() >= Cell::COUNT / 2 {
        let notes = notes_in(candidates).ok_or(Cause::Expected("the candidates of 81 cells"))?;
        let grid = *snapshot.grid();
        // Our own files list a filled cell's digit, and a player's notes don't. In ours, a cell may have no candidate.
        let is_ours = notes != Candidates::NONE && grid.digits().all(|(cell, digit)| notes[cell].contains(digit));
        let states_bans = is_ours || are_complete(&notes, &grid);
        let mut position = Position::with_candidates(grid, if states_bans { &notes } else { &Candidates::ALL });
        // The puzzle's own marks hold too, so that erasing an entry can't bring back a candidate that they lack.
        let start = snapshot.sudoku().start();
        Cell::all().for_each(|cell| position.ban(cell, start.bans(cell)));
        snapshot.set_position(position);
    }
    Ok(snapshot)
}

/// Reads a JSON list with each cell's digits, as a string, a number or a list, or any layout of candidates.
fn notes_in(text: &str) -> Option<Candidates> {
    let Ok(mut cells) = serde_json::from_str::<Vec<serde_json::Value>>(text) else {
        return snapshot_in(text).ok().map(|snapshot| snapshot.sudoku().puzzle().marks());
    };
    if cells.len() == 9 {
        cells = cells.into_iter().filter_map(|row| row.as_array().cloned()).flatten().collect();
    }
    let square = |cell: &serde_json::Value| Square::of_word(&cell.to_string().replace(['"', '[', ']', ','], ""));
    let squares: Vec<Square> = cells.iter().map(square).collect();
    let is_sound = squares.len() == Cell::COUNT && !squares.contains(&Square::Other);
    is_sound.then(|| Candidates::from_fn(|cell| squares[cell.index()].digits()))
}
