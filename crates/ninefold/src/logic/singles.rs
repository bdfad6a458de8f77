//! A cell with one digit left, or a digit with one cell left in a house.

use std::ops::ControlFlow::Continue;

use super::{Argument, Board, Evidence, Flow, Role, Sink, Step, Technique, Truth};
use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, AnyGrid, Candidate, Cell, Digit, Geometry, House, HouseKind, Layout};

/// A digit to place, with the house that forces it if there is one.
#[derive(Clone, Debug)]
pub(super) enum Single {
    FullHouse(Candidate, House),
    Hidden(Candidate, House),
    Naked(Candidate),
}

pub(super) fn find<L: Layout>(board: &Board<L>, technique: Technique, sink: Sink<'_, L>) -> Flow {
    let geometry = board.geometry();
    let mut emit = |single| sink(Step::single(technique, single));
    let only_digit = |cell| Some(Candidate::new(cell, board.digits(cell).single()?));
    match technique {
        Technique::FullHouse => geometry.kinds().try_for_each(|kind| {
            let mut last = geometry.alone_in(board.empty(), kind).iter().filter_map(only_digit);
            last.try_for_each(|last| emit(Single::FullHouse(last, geometry.house_of(last.cell, kind))))
        }),
        Technique::HiddenSingle => {
            for kind in geometry.kinds() {
                for digit in geometry.each_digit() {
                    for cell in geometry.alone_in(board.cells(digit), kind) {
                        emit(Single::Hidden(Candidate::new(cell, digit), geometry.house_of(cell, kind)))?;
                    }
                }
            }
            Continue(())
        }
        _ => board.cells_by_count::<1>()[0].iter().filter_map(only_digit).try_for_each(|one| emit(Single::Naked(one))),
    }
}

/// Places every hidden single that houses of these kinds show now, with no steps. Returns whether there was one.
#[inline(always)]
pub(crate) fn place_hidden<L: Layout, const N: usize>(board: &mut Board<L>, kinds: &[HouseKind; N]) -> bool {
    let before = board.empty();
    for digit in board.geometry().each_digit() {
        let cells = board.cells(digit);
        if !cells.is_empty() {
            let mut alone = L::CellSet::EMPTY;
            for &kind in kinds {
                alone |= board.geometry().alone_in(cells, kind);
            }
            if !alone.is_empty() {
                board.place_in_each(alone, digit);
            }
        }
    }
    board.empty() != before
}

/// As [`place_hidden`], for the naked singles among some cells.
#[inline]
pub(crate) fn place_naked<L: Layout>(board: &mut Board<L>, among: L::CellSet) -> bool {
    let before = board.empty();
    for cell in board.cells_by_count::<1>()[0] & among {
        // On a board with no solution, an earlier single may have taken the cell's last candidate.
        if let Some(digit) = board.digits(cell).first() {
            board.place(Candidate::new(cell, digit));
        }
    }
    board.empty() != before
}

/// Places singles of any kind until there is none.
pub(crate) fn place_all<L: Layout>(board: &mut Board<L>) {
    while !board.empty().is_empty() {
        let has_placed_naked = place_naked(board, board.empty());
        let has_placed_hidden = place_hidden(board, &HouseKind::BOX_FIRST);
        if !has_placed_naked && !has_placed_hidden {
            break;
        }
    }
}

/// The empty cells that are the last of some house.
pub(crate) fn last_cells<L: Layout>(board: &Board<L>) -> L::CellSet {
    board.geometry().alone_in_any_house(board.empty())
}

/// Chooses a few filled cells that rule out the candidates. Returns them, and the candidates that no filled cell
/// rules out.
pub(super) fn reasons<L: Layout>(board: &Board<L>, mut candidates: CandidateSet<L>) -> (L::CellSet, CandidateSet<L>) {
    let mut reasons = L::CellSet::EMPTY;
    for digit in candidates.digits() {
        let blockers;
        (blockers, candidates[digit]) = reasons_for(board, digit, candidates[digit]);
        reasons |= blockers;
    }
    (reasons, candidates)
}

/// [`reasons`] for one digit in some cells.
pub(super) fn reasons_for<L: Layout>(board: &Board<L>, digit: Digit, mut left: L::CellSet) -> (L::CellSet, L::CellSet) {
    let geometry = board.geometry();
    let placed = board.grid().cells_with(digit).iter();
    let if_near = |cell: Cell| L::CellSet::of_if(geometry.peers(cell).intersects(left), cell);
    let (near, mut reasons) = (placed.map(if_near).collect::<L::CellSet>(), L::CellSet::EMPTY);
    // Each round takes the filled cell that rules out the most of what is left.
    let best = |cells: L::CellSet, left: L::CellSet| {
        cells.iter().map(|cell| ((geometry.peers(cell) & left).len(), cell)).max()
    };
    while let Some((1.., cell)) = best(near - reasons, left) {
        reasons.insert(cell);
        left -= geometry.peers(cell);
    }
    (reasons, left)
}

impl Single {
    pub(super) fn candidate(&self) -> Candidate {
        let (Self::FullHouse(candidate, _) | Self::Hidden(candidate, _) | Self::Naked(candidate)) = self;
        *candidate
    }

    fn truth<L: Layout>(&self) -> Truth<L> {
        match *self {
            Self::Hidden(single, house) => Truth::House(house, single.digit),
            _ => Truth::Cell(self.candidate().cell),
        }
    }

    /// What else would have been possible in the empty cells.
    pub(super) fn rivals<L: Layout>(&self, board: &Board<L>) -> CandidateSet<L> {
        let scope = self.truth().scope(board.geometry());
        CandidateSet::from_fn(|digit| (scope[digit] & board.empty()) - board.cells(digit))
    }
}

impl<L: Layout> Argument<L> for Single {
    fn truths(&self, truths: &mut Vec<Truth<L>>) {
        truths.push(self.truth());
    }

    fn draw(&self, board: &Board<L>, evidence: &mut Evidence) {
        if let Self::FullHouse(_, house) | Self::Hidden(_, house) = self {
            evidence.mark_houses(*house, Role::Base);
        }
        evidence.mark_cells([self.candidate().cell], Role::Base);
        if !matches!(self, Self::FullHouse(..)) {
            evidence.mark_cells(reasons(board, self.rivals(board)).0, Role::Reason);
        }
    }
}
