//! A player's entries and candidates, where a record has them in fields of their own.

use ninefold::{Candidates, Cell};

use super::one_line::is_long;
use super::square::Square;
use super::text::board_in;
use crate::Cause;
use crate::board::{Board, changed_givens, with_entries};

/// Adds the entries of a grid, and the bans that a full set of candidates states. Either text may be empty.
pub(super) fn add(mut board: Board, entries: &str, candidates: &str) -> Result<Board, Cause> {
    if is_long(entries) {
        let filled = board_in(entries).map_err(|(_, cause)| cause)?.grid;
        if let Some(cell) = changed_givens(&board.grid, &filled).next() {
            return Err(Cause::ChangedGiven(cell));
        }
        board.grid = with_entries(board.grid, &filled);
    }
    if is_long(candidates) || candidates.matches(',').count() >= Cell::COUNT / 2 {
        let notes = notes_in(candidates).ok_or(Cause::Expected("the candidates of 81 cells"))?;
        // We list a filled cell's own digit, and a player's notes don't.
        let is_ours = notes != Candidates::NONE && board.grid.digits().all(|(cell, digit)| notes[cell].contains(digit));
        board.notes = if is_ours { Board::with_candidates } else { Board::with_notes }(board.grid, notes).notes;
    }
    Ok(board)
}

/// Reads a JSON list with each cell's digits, as a string, a number or a list, or any layout of candidates.
fn notes_in(text: &str) -> Option<Candidates> {
    let Ok(mut cells) = serde_json::from_str::<Vec<serde_json::Value>>(text) else {
        return board_in(text).ok().map(|board| board.puzzle().marks());
    };
    if cells.len() == 9 {
        cells = cells.into_iter().filter_map(|row| row.as_array().cloned()).flatten().collect();
    }
    let square = |cell: &serde_json::Value| Square::of_word(&cell.to_string().replace(['"', '[', ']', ','], ""));
    let squares: Vec<Square> = cells.iter().map(square).collect();
    let is_sound = squares.len() == Cell::COUNT && !squares.contains(&Square::Other);
    is_sound.then(|| Candidates::from_fn(|cell| squares[cell.index()].digits()))
}
