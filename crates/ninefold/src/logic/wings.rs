//! XY-Wing and XYZ-Wing: whichever digit a pivot takes, it or one of two pincers holds the same digit.

use std::ops::ControlFlow::{self, Continue};

use super::{Argument, Board, Evidence, Flow, Role, Sink, Step, Strength, Technique, Truth};
use crate::board::{AnyCellSet, Candidate, Cell, Digit, DigitSet, Geometry, Layout};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wing<L: Layout> {
    pub(super) pivot: Cell,
    /// Each pincer, with the digit that only it and the pivot have.
    pub(super) pincers: [Candidate; 2],
    pub(super) digit: Digit,
    /// The cells of the three that have `digit`.
    pub(super) holders: L::CellSet,
}

impl<L: Layout> Wing<L> {
    /// The cells that can't hold the digit.
    #[inline]
    pub(crate) fn effect(&self, geometry: &impl Geometry<L>) -> (L::CellSet, DigitSet) {
        (geometry.common_peers(self.holders), self.digit.into())
    }
}

/// Visits every XY-Wing, or else XYZ-Wing, that removes something.
#[inline]
pub(crate) fn each<L: Layout, B>(
    board: &Board<L>,
    technique: Technique,
    mut visit: impl FnMut(Wing<L>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let geometry = board.geometry();
    let [_, pairs, triples] = board.cells_by_count();
    for pivot in if technique == Technique::XyWing { pairs } else { triples } {
        let mut near = geometry.peers(pivot) & pairs;
        for first in near {
            near.remove(first);
            let (own, one) = (board.digits(pivot), board.digits(first));
            let Some(missing) = (own - one).single() else { continue };
            for second in near & board.cells(missing) {
                let other = board.digits(second);
                let Some(digit) = (one & other).single().filter(|&digit| own - digit == one ^ other) else { continue };
                let (Some(x), Some(y)) = ((one - digit).first(), (other - digit).first()) else { continue };
                let holders = (L::CellSet::of(pivot) | first | second) & board.cells(digit);
                let wing =
                    Wing { pivot, pincers: [Candidate::new(first, x), Candidate::new(second, y)], digit, holders };
                // Three cells in one house are a naked triple.
                if wing.effect(geometry).0.intersects(board.cells(digit))
                    && geometry.common_houses(holders | pivot).is_empty()
                {
                    visit(wing)?;
                }
            }
        }
    }
    Continue(())
}

pub(super) fn find<L: Layout>(board: &Board<L>, technique: Technique, sink: Sink<'_, L>) -> Flow {
    each(board, technique, |wing| sink(Step::clearing(technique, board, wing.effect(board.geometry()), wing)))
}

impl<L: Layout> Argument<L> for Wing<L> {
    fn truths(&self, truths: &mut Vec<Truth<L>>) {
        truths.extend((self.holders | self.pivot).iter().map(Truth::Cell));
    }

    fn draw(&self, board: &Board<L>, evidence: &mut Evidence) {
        evidence.mark_cells([self.pivot], Role::Pivot);
        evidence.mark_cells(self.holders - self.pivot, Role::Base);
        evidence.mark_digits(board, self.holders, self.digit, Role::Base);
        for pincer in self.pincers {
            let case = Candidate::new(self.pivot, pincer.digit);
            evidence.mark_candidates([case], Role::Pivot);
            evidence.mark_candidates([pincer], Role::Off);
            evidence.link([case], Strength::Weak, [pincer]);
            evidence.link([pincer], Strength::Strong, [Candidate::new(pincer.cell, self.digit)]);
        }
    }
}
