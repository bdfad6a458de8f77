//! X-Wing, Swordfish and Jellyfish: the subset search, with a digit's lines in place of a house's cells.

use std::ops::ControlFlow::{self, Continue};

use crate::board::{CellSet, Digit, DigitSet, HouseKind, HouseSet};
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
    pub(crate) fn effect(&self) -> (CellSet, DigitSet) {
        (self.covers.cells() - self.bases.cells(), self.digit.into())
    }
}

/// Visits every fish of this many lines that removes something.
#[inline]
pub(crate) fn each<B>(board: &Board, size: usize, visit: impl FnMut(BasicFish) -> ControlFlow<B>) -> ControlFlow<B> {
    each_of(board, DigitSet::ALL, size, visit)
}

/// As [`each`], for some digits.
#[inline]
pub(crate) fn each_of<B>(
    board: &Board,
    digits: DigitSet,
    size: usize,
    mut visit: impl FnMut(BasicFish) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for (base, cover) in [(HouseKind::Column, HouseKind::Row), (HouseKind::Row, HouseKind::Column)] {
        for digit in digits.iter().filter(|&digit| !board.cells(digit).is_empty()) {
            let masks = std::array::from_fn(|offset| board.cells(digit).places_in(base.house(offset)));
            subsets::each_locked_set(&masks, size, |chosen, union| {
                let fish = BasicFish { digit, bases: base.houses_at(chosen), covers: cover.houses_at(union) };
                if fish.effect().0.intersects(board.cells(digit)) { visit(fish) } else { Continue(()) }
            })?;
        }
    }
    Continue(())
}
