//! The bivalue universal grave: two candidates in every empty cell, and two places for every digit that a house lacks.

use std::ops::ControlFlow::{self, Continue};

use super::rules::{Deduction, Extras, UniquenessRule};
use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, DigitSet, Geometry, Layout};
use crate::logic::Board;

/// The most digits in a naked subset of type 3.
const LARGEST_SET: usize = 6;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Bug<L: Layout> {
    /// The candidates without which the board would be a grave.
    pub(crate) extras: CandidateSet<L>,
}

impl<L: Layout> Bug<L> {
    /// The board's grave, if some cell sees all of its extras.
    ///
    /// The extras are read off the houses, so that no combinations of them need trying. Each must be its digit's only
    /// place with three or more candidates, in some house where that digit does not have two places. A grave whose
    /// extras can't be told in this way is missed.
    pub(crate) fn of(board: &Board<L>) -> Option<Self> {
        let geometry = board.geometry();
        let crowded = board.empty() - board.bivalue_cells();
        if crowded.is_empty() || geometry.common_peers(crowded).is_empty() {
            return None;
        }
        let is_even = |places: u32| matches!(places, 0 | 2);
        let mut extras = CandidateSet::<L>::EMPTY;
        for digit in geometry.each_digit() {
            let count = |cells: L::CellSet, house| geometry.places_in(cells, house).count_ones();
            let cells = board.cells(digit);
            let uneven = geometry.houses().iter().filter(|&house| !is_even(count(cells, house)));
            extras[digit] = uneven.filter_map(|house| (cells & crowded & geometry.cells_of(house)).single()).collect();
            if !geometry.houses().iter().all(|house| is_even(count(cells - extras[digit], house))) {
                return None;
            }
        }
        crowded.iter().all(|cell| (board.digits(cell) - extras.digits_in(cell)).len() == 2).then_some(Self { extras })
    }

    /// Visits the deductions, the simplest types first: 1, 2 and 4, and then 3 by house and then by size.
    pub(crate) fn each_deduction<B>(
        &self,
        board: &Board<L>,
        mut visit: impl FnMut(Deduction<L>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let geometry = board.geometry();
        let extras = Extras::<L> { cells: self.extras.cells(), digits: self.extras.digits() };
        let deadly =
            |digits: DigitSet| (CandidateSet::product(extras.cells, digits) & *board.candidates()) - self.extras;
        if extras.cells.len() == 1 {
            return visit(Deduction { rule: UniquenessRule::OneCell, eliminations: deadly(geometry.digits()) });
        }
        extras.one_digit(board).map_or(Continue(()), &mut visit)?;
        let shared =
            extras.cells.iter().fold(geometry.digits() - extras.digits, |digits, cell| digits & board.digits(cell));
        if let (2, Some(digit), Some(house)) = (extras.cells.len(), shared.single(), extras.houses(geometry).next()) {
            visit(Deduction {
                rule: UniquenessRule::Locked(house.into(), digit),
                eliminations: deadly(geometry.digits() - shared),
            })?;
        }
        for house in extras.houses(geometry).filter(|_| extras.digits.len() > 1) {
            (2..=LARGEST_SET).try_for_each(|size| extras.each_naked(board, (house, size), &mut visit))?;
        }
        Continue(())
    }
}
