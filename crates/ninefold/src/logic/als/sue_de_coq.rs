//! Sue de Coq: cells where a line crosses a box, with more cells in each, that have just enough digits to go round.

use super::found::{Found, emit};
use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, DigitSet, Geometry, House, HouseKind, Layout};
use crate::logic::{Argument, Board, Evidence, Flow, Role, Sink, Technique, Truth};

/// The part of the pattern that lies in only one of its two houses.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Side<L: Layout> {
    pub(crate) house: House,
    pub(crate) cells: L::CellSet,
    pub(crate) digits: DigitSet,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct SueDeCoq<L: Layout> {
    /// Two or more cells in both houses.
    pub(crate) core: L::CellSet,
    pub(crate) digits: DigitSet,
    /// The line, then the box. No digit of the core is in both.
    pub(crate) sides: [Side<L>; 2],
}

impl<L: Layout> SueDeCoq<L> {
    /// The digits that the core and this side are bound to use.
    pub(crate) fn used(&self, side: usize) -> DigitSet {
        self.sides[side].digits | (self.digits - self.sides[1 - side].digits)
    }

    fn cells(&self) -> L::CellSet {
        self.core | self.sides[0].cells | self.sides[1].cells
    }

    fn effect(&self, board: &Board<L>) -> CandidateSet<L> {
        let rest = |side: Side<L>| board.geometry().cells_of(side.house) - side.cells - self.core;
        let [line, block] = [0, 1].map(|side| CandidateSet::product(rest(self.sides[side]), self.used(side)));
        (line | block) & *board.candidates()
    }
}

pub(super) fn find<L: Layout>(board: &Board<L>, sink: Sink<'_, L>) -> Flow {
    let geometry = board.geometry();
    let (mut found, mut in_line, mut in_box) = (Vec::new(), Vec::new(), Vec::new());
    for (line, core) in cores(board) {
        let (digits, Some(first)) = (board.digits_of(core), core.first()) else { continue };
        let spare = L::count(digits.bits()).saturating_sub(core.len());
        if spare < 2
            || !list_sides(board, line, core, &mut in_line)
            || !list_sides(board, geometry.box_of(first), core, &mut in_box)
        {
            continue;
        }
        for &(line, taken) in &in_line {
            for &(block, also_taken) in &in_box {
                let is_apart = !(line.digits & block.digits).intersects(digits) && !line.cells.intersects(block.cells);
                // Cells that all share a house are just a naked subset.
                let is_bent = || geometry.common_houses(core | line.cells | block.cells).is_empty();
                if is_apart && taken + also_taken == spare && is_bent() {
                    let pattern = SueDeCoq { core, digits, sides: [line, block] };
                    let effect = pattern.effect(board);
                    found.extend((!effect.is_empty()).then(|| Found { size: pattern.cells().len(), effect, pattern }));
                }
            }
        }
    }
    emit(Technique::SueDeCoq, found, sink)
}

/// Every choice of two or more empty cells that share a line and a box, with that line.
fn cores<L: Layout>(board: &Board<L>) -> Vec<(House, L::CellSet)> {
    let geometry = board.geometry();
    let mut cores = Vec::with_capacity(128);
    for line in geometry.each_house(HouseKind::Row).chain(geometry.each_house(HouseKind::Column)) {
        let empty = geometry.places_in(board.empty(), line);
        for &crossing in geometry.crossings(line) {
            let choices = submasks(crossing & empty).filter(|&places| L::count(places) >= 2);
            cores.extend(choices.map(|places| (line, geometry.cells_at(line, places))));
        }
    }
    cores
}

/// Every choice of the mask's bits, in ascending order.
fn submasks(mask: u16) -> impl Iterator<Item = u16> {
    // Subtracting the mask adds one, with a carry that skips the bits outside it.
    std::iter::successors(Some(0_u16), move |&bits| (bits != mask).then(|| bits.wrapping_sub(mask) & mask))
}

/// Lists the choices of a house's other cells that must take some of the core's digits, and how many at least.
/// Returns whether there is one.
fn list_sides<L: Layout>(board: &Board<L>, house: House, core: L::CellSet, sides: &mut Vec<(Side<L>, usize)>) -> bool {
    let wanted = board.digits_of(core);
    sides.clear();
    sides.push((Side { house, cells: L::CellSet::EMPTY, digits: DigitSet::EMPTY }, 0));
    for cell in (board.geometry().cells_of(house) & board.empty()) - core {
        for index in 0..sides.len() {
            let (Side { cells, digits, .. }, size) = sides[index];
            let digits = digits | board.digits(cell);
            // The other side needs two of the core's digits.
            if L::count((wanted - digits).bits()) >= 2 {
                sides.push((Side { house, cells: cells | cell, digits }, size + 1));
            }
        }
    }
    sides.retain_mut(|(side, taken)| {
        *taken = taken.saturating_sub(L::count((side.digits - wanted).bits()));
        *taken > 0
    });
    !sides.is_empty()
}

impl<L: Layout> Argument<L> for SueDeCoq<L> {
    fn truths(&self, truths: &mut Vec<Truth<L>>) {
        truths.extend(self.cells().iter().map(Truth::Cell));
    }

    fn draw(&self, board: &Board<L>, evidence: &mut Evidence) {
        evidence.mark_cells(self.core, Role::Pivot);
        evidence.mark_digits(board, self.core, self.used(0) & self.used(1), Role::Pivot);
        for (index, side) in self.sides.into_iter().enumerate() {
            evidence.mark_houses(side.house, Role::Cover);
            evidence.mark_cells(side.cells, Role::set(index));
            evidence.mark_digits(board, side.cells | self.core, side.digits, Role::set(index));
        }
    }
}
