//! Almost locked sets: cells of one house that have one more digit between them than there are cells.

use crate::board::{CellSet, DigitSet, House, HouseKind, count};
use crate::logic::Board;

/// If it loses any one of its digits, it holds all the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Als {
    /// The box, if the cells share both a box and a line.
    pub(crate) house: House,
    pub(crate) cells: CellSet,
    pub(crate) digits: DigitSet,
}

/// Every almost locked set, once, the small ones first. A cell with two candidates is the smallest kind.
pub(in crate::logic) fn all(board: &Board) -> Vec<Als> {
    // A house's empty cells are numbered from 0. For each choice of them: its digits, and its places in the house.
    let mut unions = [(0u16, 0u16); 512];
    let (mut found, mut starts) = (Vec::with_capacity(512), [0; 11]);
    for house in House::all() {
        let (mut empty, mut known) = (board.empty().places_in(house), 1);
        while empty != 0 {
            let place = empty.trailing_zeros() as usize;
            empty &= empty - 1;
            let own = board.digits(house.cell(place)).bits();
            for choice in 0..known {
                let (digits, places) = (unions[choice % 512].0 | own, unions[choice % 512].1 | 1 << place);
                unions[(known + choice) % 512] = (digits, places);
                let is_in_one_box = [0o007, 0o070, 0o700].into_iter().any(|third: u16| places & !third == 0);
                if count(digits) == count(places) + 1 && (house.kind() == HouseKind::Box || !is_in_one_box) {
                    found.push((house, places, digits));
                    starts[count(digits)] += 1;
                }
            }
            known *= 2;
        }
    }
    // A counting sort, by size.
    (1..starts.len()).for_each(|size| starts[size] += starts[size - 1]);
    let mut sets = vec![Als { house: House::at(0), cells: CellSet::EMPTY, digits: DigitSet::EMPTY }; found.len()];
    for (house, places, digits) in found {
        let slot = &mut starts[count(places)];
        sets[*slot] = Als { house, cells: house.cells_at(places), digits: DigitSet::from_bits(digits) };
        *slot += 1;
    }
    sets
}
