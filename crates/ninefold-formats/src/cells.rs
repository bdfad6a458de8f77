//! What the readers and writers need to know about a record's cells, whatever its layout.

use ninefold::{Candidates, Cell, Grid, Position, Snapshot};

/// A grid and a player's notes. The notes state bans only if every empty cell has some.
pub(crate) fn with_notes(grid: Grid, notes: Candidates) -> Snapshot {
    if are_complete(&notes, &grid) { Position::with_candidates(grid, &notes).into() } else { grid.into() }
}

/// Whether every empty cell has a note.
pub(crate) fn are_complete(notes: &Candidates, grid: &Grid) -> bool {
    Cell::all().all(|cell| grid.get(cell).is_some() || !notes[cell].is_empty())
}

/// Whether there is nothing but givens.
#[inline]
pub(crate) fn is_plain(snapshot: &Snapshot) -> bool {
    snapshot.sudoku().marks().is_none() && !snapshot.is_played()
}

/// Whether every cell has a given, as in a solution.
#[inline]
pub(crate) fn is_full(snapshot: &Snapshot) -> bool {
    is_filled(snapshot.sudoku().givens()) && is_plain(snapshot)
}

/// Whether no cell is empty. Nearly every puzzle has an empty one among its first 16, which one instruction compares.
#[inline]
pub(crate) fn is_filled(grid: &Grid) -> bool {
    let values = grid.to_values();
    let has_no_zero = |values: &[u8]| values.iter().fold(true, |all, &value| all & (value != 0));
    has_no_zero(&values[..16]) && has_no_zero(&values[16..])
}

/// The givens, with the digits of `filled` as entries in all other cells.
pub(crate) fn with_entries(mut givens: Grid, filled: &Grid) -> Grid {
    for (cell, digit) in filled.digits() {
        if !givens.is_given(cell) {
            givens.set_entry(cell, digit);
        }
    }
    givens
}

/// The givens for which `filled` has another digit.
fn changed_givens<'a>(givens: &'a Grid, filled: &'a Grid) -> impl Iterator<Item = Cell> + 'a {
    (givens.givens() & filled.filled()).iter().filter(|&cell| filled.get(cell) != givens.get(cell))
}

/// Whether a full grid is meant as the puzzle's solution, though it may be wrong. An unrelated grid keeps about one
/// given in nine, and this one keeps seven in eight, or half if something calls it a solution.
pub(crate) fn is_answer(puzzle: &Grid, full: &Grid, is_called_solution: bool) -> bool {
    let (givens, share) = (puzzle.givens().len(), if is_called_solution { 2 } else { 8 });
    (1..Cell::COUNT).contains(&givens) && share * changed_givens(puzzle, full).count() <= givens
}
