//! The fast path, for lines that hold 81 cells and nothing else.

use ninefold::Grid;

use super::answers;
use crate::batch::Batch;
use crate::cells::is_filled;

/// Moves up to `limit` such lines from the start of `text` into `batch`, as records or as their solutions. The first has
/// the number `first`. Returns how many lines and bytes that was.
pub(super) fn scan(text: &[u8], first: u64, limit: usize, batch: &mut Batch) -> (usize, usize) {
    let (mut lines, mut rest) = (0, text);
    while lines < limit
        && let Some((cells, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) = rest.split_first_chunk()
        && let Some(puzzle) = Grid::from_line(cells)
    {
        let is_full = is_filled(&puzzle);
        if !(is_full && answers::take(&puzzle, false, "", batch)) {
            batch.push_bare(first + lines as u64, puzzle);
        }
        (lines, rest) = (lines + 1, after);
        if is_full && batch.context.is_in_doubt() {
            break;
        }
    }
    (lines, text.len() - rest.len())
}
