//! Pointing and claiming: a digit whose places in one house all lie in another.

use std::ops::ControlFlow::{self, Continue};

use super::{Argument, Board, Evidence, Flow, Role, Sink, Step, Technique, Truth};
use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, Digit, DigitSet, Geometry, House, HouseKind, Layout};

/// The digit's places in the base all lie in the cover, so the rest of the cover can't hold it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Locked {
    pub(crate) digit: Digit,
    /// A box for pointing, and a line for claiming.
    pub(crate) base: House,
    pub(crate) cover: House,
}

impl Locked {
    /// The cells that can't hold the digit.
    #[inline]
    pub(crate) fn effect<L: Layout>(&self, geometry: &impl Geometry<L>) -> (L::CellSet, DigitSet) {
        (geometry.cells_of(self.cover) - geometry.cells_of(self.base), self.digit.into())
    }
}

/// Visits every pointing, or else claiming, pattern that removes something.
#[inline]
pub(crate) fn each<L: Layout, B>(
    board: &Board<L>,
    technique: Technique,
    visit: impl FnMut(Locked) -> ControlFlow<B>,
) -> ControlFlow<B> {
    each_of(board, board.geometry().digits(), technique, visit)
}

/// As [`each`], for some digits.
#[inline]
pub(super) fn each_of<L: Layout, B>(
    board: &Board<L>,
    digits: DigitSet,
    technique: Technique,
    mut visit: impl FnMut(Locked) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let geometry = board.geometry();
    for digit in digits {
        let cells = board.cells(digit);
        if cells.is_empty() {
            continue;
        }
        for line in [HouseKind::Column, HouseKind::Row] {
            let (base, cover) =
                if technique == Technique::Pointing { (HouseKind::Box, line) } else { (line, HouseKind::Box) };
            for first in geometry.locked_crossings(cells, base, cover) {
                let locked =
                    Locked { digit, base: geometry.house_of(first, base), cover: geometry.house_of(first, cover) };
                if board.places(digit, locked.base).single().is_none() {
                    visit(locked)?;
                }
            }
        }
    }
    Continue(())
}

pub(super) fn find<L: Layout>(board: &Board<L>, technique: Technique, sink: Sink<'_, L>) -> Flow {
    each(board, technique, |locked| sink(Step::clearing(technique, board, locked.effect(board.geometry()), locked)))
}

impl<L: Layout> Argument<L> for Locked {
    fn truths(&self, truths: &mut Vec<Truth<L>>) {
        truths.push(Truth::House(self.base, self.digit));
    }

    fn tolerated(&self, geometry: &L::Geometry) -> CandidateSet<L> {
        CandidateSet::product(geometry.cells_of(self.cover), self.digit)
    }

    fn draw(&self, board: &Board<L>, evidence: &mut Evidence) {
        evidence.mark_houses(self.base, Role::Base);
        evidence.mark_houses(self.cover, Role::Cover);
        evidence.mark_digits(board, board.geometry().cells_of(self.base), self.digit, Role::Base);
    }
}
