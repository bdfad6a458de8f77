//! X-Wing, Swordfish and Jellyfish: the subset search, with a digit's lines in place of a house's cells.

use std::ops::ControlFlow::{self, Continue};

use crate::board::{AnyCellSet, Digit, DigitSet, Geometry, HouseKind, HouseSet, Layout};
use crate::logic::{Board, subsets};

#[derive(Clone, Copy, Debug)]
pub(crate) struct BasicFish {
    pub(crate) digit: Digit,
    pub(crate) bases: HouseSet,
    pub(crate) covers: HouseSet,
}

impl BasicFish {
    /// The cells that can't hold the digit.
    #[inline]
    pub(crate) fn effect<L: Layout>(&self, geometry: &impl Geometry<L>) -> (L::CellSet, DigitSet) {
        (geometry.cells_of_all(self.covers) - geometry.cells_of_all(self.bases), self.digit.into())
    }
}

/// Visits every fish of this many lines that removes something.
#[inline]
pub(crate) fn each<L: Layout, B>(
    board: &Board<L>,
    size: usize,
    visit: impl FnMut(BasicFish) -> ControlFlow<B>,
) -> ControlFlow<B> {
    each_of(board, board.geometry().digits(), size, visit)
}

/// As [`each`], for some digits.
#[inline]
pub(crate) fn each_of<L: Layout, B>(
    board: &Board<L>,
    digits: DigitSet,
    size: usize,
    mut visit: impl FnMut(BasicFish) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let geometry = board.geometry();
    for (base, cover) in [(HouseKind::Column, HouseKind::Row), (HouseKind::Row, HouseKind::Column)] {
        for digit in digits.iter().filter(|&digit| !board.cells(digit).is_empty()) {
            let masks = L::per_digit(|offset| {
                if offset < geometry.size() { geometry.places_in(board.cells(digit), base.house(offset)) } else { 0 }
            });
            subsets::each_locked_set::<L, B>(&masks, size, |chosen, union| {
                let fish = BasicFish { digit, bases: base.houses_at(chosen), covers: cover.houses_at(union) };
                if fish.effect(geometry).0.intersects(board.cells(digit)) { visit(fish) } else { Continue(()) }
            })?;
        }
    }
    Continue(())
}
