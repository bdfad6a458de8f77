//! Recognises the deadly pattern that some guardians prevent.

use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, AnyGrid, Geometry, House, Layout};
use crate::logic::{Board, Evidence, Role, Uniqueness};

/// The pattern that is left if no guardian is true, as two digits for each of its cells.
///
/// Each of its digits lies twice in every house that has it. So if a solution used the pattern, giving each cell its
/// other digit would make a second solution.
pub(super) fn pattern<L: Layout>(
    guardians: &CandidateSet<L>,
    board: &Board<L>,
    evidence: &Evidence,
) -> Option<CandidateSet<L>> {
    let (grid, unguarded) = (board.grid(), *board.candidates() - *guardians);
    let shaded: L::CellSet =
        evidence.cells.iter().filter(|mark| mark.role != Role::Reason).map(|mark| mark.at).collect();
    let (open, filled) = (guardians.cells() & board.empty(), (guardians.cells() | shaded) - board.empty());
    let mut digits = (unguarded & CandidateSet::product(open, board.digits_of(open))).digits();
    filled.iter().filter_map(|cell| grid.get(cell)).for_each(|digit| digits.insert(digit));

    let is_sound = |pattern: &CandidateSet<L>| match board.uniqueness() {
        Uniqueness::Unknown => false,
        Uniqueness::OfCandidates => (*pattern - *board.candidates()).is_empty(),
        Uniqueness::OfGivens => !pattern.cells().intersects(grid.givens()),
    };
    // A rectangle or loop has the same two digits throughout. A BUG takes in every empty cell.
    let readings = [(open | filled, CandidateSet::product(open | filled, digits)), (board.empty(), unguarded)];
    readings
        .into_iter()
        .find(|(cells, pattern)| is_deadly(board.geometry(), *cells, pattern) && is_sound(pattern))
        .map(|found| found.1)
}

fn is_deadly<L: Layout>(geometry: &impl Geometry<L>, cells: L::CellSet, pattern: &CandidateSet<L>) -> bool {
    let is_paired = |house: House| {
        geometry.each_digit().all(|digit| matches!((pattern[digit] & geometry.cells_of(house)).len(), 0 | 2))
    };
    !cells.is_empty()
        && cells.iter().all(|cell| pattern.digits_in(cell).len() == 2)
        && geometry.houses().iter().all(is_paired)
}
