//! A fish of any family, and what follows from it.

use crate::board::{AnyCellSet, Digit, Geometry, HouseSet, Layout};
use crate::logic::{Argument, Board, Evidence, Role, Truth};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fish {
    pub(crate) digit: Digit,
    pub(crate) bases: HouseSet,
    pub(crate) covers: HouseSet,
}

/// The cells that lie in two of the houses, or in three.
pub(crate) fn overlap<L: Layout>(geometry: &impl Geometry<L>, houses: HouseSet) -> L::CellSet {
    L::CellSet::in_two_of(houses.iter().map(|house| geometry.cells_of(house)))
}

impl Fish {
    /// The digit's places in the bases.
    pub(crate) fn places<L: Layout>(&self, board: &Board<L>) -> L::CellSet {
        board.cells(self.digit) & board.geometry().cells_of_all(self.bases)
    }

    /// The places that lie in no cover, or that would serve two bases at once.
    pub(crate) fn fins<L: Layout>(&self, board: &Board<L>) -> L::CellSet {
        let geometry = board.geometry();
        let places = self.places(board);
        (places - geometry.cells_of_all(self.covers)) | (places & overlap(geometry, self.bases))
    }

    /// The cells that lose the digit. A place in two covers is one of them, since it would use up both.
    pub(super) fn targets<L: Layout>(&self, board: &Board<L>) -> L::CellSet {
        let geometry = board.geometry();
        let cleared =
            (geometry.cells_of_all(self.covers) - geometry.cells_of_all(self.bases)) | overlap(geometry, self.covers);
        cleared & board.cells(self.digit) & geometry.common_peers(self.fins(board))
    }
}

impl<L: Layout> Argument<L> for Fish {
    fn truths(&self, truths: &mut Vec<Truth<L>>) {
        truths.extend(self.bases.iter().map(|base| Truth::House(base, self.digit)));
    }

    fn draw(&self, board: &Board<L>, evidence: &mut Evidence) {
        let fins = self.fins(board);
        evidence.mark_houses(self.bases, Role::Base);
        evidence.mark_houses(self.covers, Role::Cover);
        evidence.mark_digits(board, self.places(board) - fins, self.digit, Role::Base);
        evidence.mark_digits(board, fins, self.digit, Role::Extra);
    }
}
