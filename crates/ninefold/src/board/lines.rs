//! What a set of cells does in all houses of a kind at once, by arithmetic on its bits.
//!
//! ```text
//! the bit of each cell      FIRST_COLUMN          FIRST_BOX             BOX_CORNERS
//!  0  1  2  ..  8           x . . . . . . . .     x x x . . . . . .     x . . x . . x . .
//!  9 10 11  .. 17           x . . . . . . . .     x x x . . . . . .     . . . . . . . . .
//! 18 19 20  .. 26           x . . . . . . . .     x x x . . . . . .     . . . . . . . . .
//! 27 28 29  .. 35           x . . . . . . . .     . . . . . . . . .     x . . x . . x . .
//! ```

use super::{CellSet, House, HouseKind};

/// `count` bits, `step` apart, from bit 0.
const fn every(step: u32, count: u32) -> u128 {
    ((1 << (step * count)) - 1) / ((1 << step) - 1)
}

const FIRST_COLUMN: u128 = every(9, 9);
const LAST_COLUMN: u128 = FIRST_COLUMN << 8;
const FIRST_BOX: u128 = every(1, 3) * every(9, 3);
const BOX_CORNERS: u128 = every(3, 3) * every(27, 3);

/// The bits set in at least one, and in at least two, of three places that lie `step` apart.
#[inline(always)]
fn fold((once, twice): (u128, u128), step: u32) -> (u128, u128) {
    let (second, third) = (once >> step, once >> (2 * step));
    (once | second | third, twice | twice >> step | twice >> (2 * step) | once & second | (once | second) & third)
}

/// The number of bits in nine. Plain x86-64 has no instruction for it.
#[inline(always)]
pub(crate) fn count(mask: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let (mut counts, mut mask) = ([0; 512], 0);
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    COUNTS[usize::from(mask) % 512].into()
}

impl CellSet {
    /// The members that share their house of this kind with no other member.
    #[inline(always)]
    pub(super) fn alone_in(self, kind: HouseKind) -> Self {
        let bits = self.bits();
        let crowded = match kind {
            HouseKind::Row => {
                // The last column stops each row's borrow, and then catches its carry.
                let but_first = bits & ((bits | LAST_COLUMN) - FIRST_COLUMN);
                let rows = (((but_first & !LAST_COLUMN) + (LAST_COLUMN - FIRST_COLUMN)) | but_first) & LAST_COLUMN;
                rows | (rows - (rows >> 8))
            }
            HouseKind::Column => (fold(fold((bits, 0), 27), 9).1 & 0x1ff) * FIRST_COLUMN,
            HouseKind::Box => (fold(fold((bits, 0), 9), 1).1 & BOX_CORNERS) * FIRST_BOX,
        };
        Self::from_bits(bits & !crowded)
    }

    /// The first cell of each mini-row, or else mini-column, that has a member.
    #[inline(always)]
    pub(super) fn mini_lines(self, kind: HouseKind) -> Self {
        let (step, firsts) = if kind == HouseKind::Row { (1, every(3, 27)) } else { (9, 0x1ff * every(27, 3)) };
        Self::from_bits(fold((self.bits(), 0), step).0 & firsts)
    }

    /// The members in a house, as nine bits in the order of its cells.
    #[inline(always)]
    pub(super) fn places_in(self, house: House) -> u16 {
        let bits = self.bits() >> house.cell(0).index();
        match house.kind() {
            HouseKind::Row => bits as u16 & 0x1ff,
            HouseKind::Column => {
                // The product gathers bits 0, 9, …, 63 in the top byte.
                let eight = (bits as u64 & FIRST_COLUMN as u64).wrapping_mul(every(8, 8) as u64) >> 56;
                eight as u16 | (bits >> 64) as u16 & 0x100
            }
            HouseKind::Box => (bits & 0o7 | bits >> 6 & 0o70 | bits >> 12 & 0o700) as u16,
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::board::{Classic, Geometry};

    #[test]
    fn the_arithmetic_agrees_with_counting() {
        let mut random = rand_xoshiro::SplitMix64::seed_from_u64(1);
        for _ in 0..500 {
            let cells = CellSet::from_bits(random.random::<u128>() & random.random::<u128>() & random.random::<u128>());
            for kind in HouseKind::ALL {
                let alone = cells.iter().filter(|cell| (cell.house(kind).cells() & cells).len() == 1);
                assert_eq!(cells.alone_in(kind), alone.collect());
            }
            for house in House::all() {
                assert_eq!(Classic.cells_at(house, cells.places_in(house)), house.cells() & cells);
            }
        }
    }
}
