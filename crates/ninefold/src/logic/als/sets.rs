//! Almost locked sets: cells of one house that have one more digit between them than there are cells.

use crate::board::{AnyCellSet, DigitSet, Geometry, House, HouseKind, Layout};
use crate::logic::Board;

/// An almost locked set. If it loses any one of its digits, its cells must hold all the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Als<L: Layout> {
    /// The box, if the cells share both a box and a line.
    pub(crate) house: House,
    pub(crate) cells: L::CellSet,
    pub(crate) digits: DigitSet,
}

/// Every almost locked set, once, the small ones first. A cell with two candidates is the smallest kind.
pub(in crate::logic) fn all<L: Layout>(board: &Board<L>) -> Vec<Als<L>> {
    let geometry = board.geometry();
    // A house's empty cells are numbered from 0. For each choice of them: its digits, and its places in the house.
    let choices = 1 << geometry.size();
    let mut unions = vec![(0u16, 0u16); choices];
    let (mut found, mut starts) = (Vec::with_capacity(512), [0; u16::BITS as usize + 1]);
    for house in geometry.houses() {
        let (mut empty, mut known) = (geometry.places_in(board.empty(), house), 1);
        while empty != 0 {
            let place = empty.trailing_zeros() as usize;
            empty &= empty - 1;
            let own = board.digits(geometry.cell_at(house, place)).bits();
            // Taking an index modulo the length changes nothing, but lets the compiler drop its bounds check.
            for choice in 0..known {
                let (digits, places) = unions[choice % choices];
                let (digits, places) = (digits | own, places | 1 << place);
                unions[(known + choice) % choices] = (digits, places);
                // A set in both a line and a box is listed with the box.
                let is_in_one_box = || geometry.crossings(house).iter().any(|&crossing| places & !crossing == 0);
                if L::count(digits) == L::count(places) + 1 && (house.kind() == HouseKind::Box || !is_in_one_box()) {
                    found.push((house, places, digits));
                    starts[L::count(digits)] += 1;
                }
            }
            known *= 2;
        }
    }
    // A counting sort, by size.
    (1..starts.len()).for_each(|size| starts[size] += starts[size - 1]);
    let mut sets = vec![Als { house: House::at(0), cells: L::CellSet::EMPTY, digits: DigitSet::EMPTY }; found.len()];
    for (house, places, digits) in found {
        let slot = &mut starts[L::count(places)];
        sets[*slot] = Als { house, cells: geometry.cells_at(house, places), digits: DigitSet::from_bits(digits) };
        *slot += 1;
    }
    sets
}
