//! Rectangles in two rows, two columns and two boxes, and the rules that only they have.

use std::ops::ControlFlow::Continue;

use super::loops::UniqueLoop;
use super::rules::{Deduction, UniquenessRule};
use crate::board::{AnyCellSet, AnyGrid, Cell, DigitSet, Geometry, HouseKind, HouseSet, Layout};
use crate::logic::{Board, Flow, Uniqueness};

/// The digits that both ends of each diagonal can hold.
#[inline]
fn shared_digits(diagonals: [[Cell; 2]; 2], digits: impl Fn(Cell) -> DigitSet) -> [DigitSet; 2] {
    diagonals.map(|[one, other]| digits(one) & digits(other))
}

/// Visits the empty rectangles that could end up with just the two digits of one of their corners.
///
/// Corners may lack one of the two only if the givens alone have one solution. Each digit still needs a whole diagonal,
/// so neither is placed in any of the rectangle's houses.
pub(super) fn each_open<L: Layout>(board: &Board<L>, mut visit: impl FnMut(UniqueLoop<L>) -> Flow) -> Flow {
    let geometry = board.geometry();
    let (pairs, may_lack) = (board.bivalue_cells(), board.uniqueness() == Uniqueness::OfGivens);
    for rectangle in geometry.rectangles().iter().filter(|rectangle| rectangle.cells.is_subset(board.empty())) {
        let [one, other] = shared_digits(rectangle.diagonals, |cell| board.digits(cell));
        if one.is_empty() || other.is_empty() {
            continue;
        }
        let mut corners = rectangle.cells & pairs;
        while let Some(corner) = corners.first() {
            let pair = board.digits(corner);
            corners -= pairs - board.cells_of(geometry.digits() - pair);
            let is_whole = pair.is_subset(one & other);
            if is_whole || may_lack && pair.is_subset(one | other) && pair.intersects(one) && pair.intersects(other) {
                visit(UniqueLoop { cells: rectangle.cells, pair })?;
            }
        }
    }
    Continue(())
}

/// Visits the rectangles of two or three entries, and no given, that could end up with just two digits.
pub(super) fn each_avoidable<L: Layout>(board: &Board<L>, mut visit: impl FnMut(UniqueLoop<L>) -> Flow) -> Flow {
    if board.uniqueness() != Uniqueness::OfGivens {
        return Continue(());
    }
    let (grid, entries) = (board.grid(), board.grid().entries());
    let mut digits = L::per_cell(DigitSet::EMPTY);
    board.empty().iter().for_each(|cell| digits[cell.index()] = board.digits(cell));
    entries.iter().for_each(|cell| digits[cell.index()] = grid.get(cell).into_iter().collect());
    for rectangle in board.geometry().rectangles() {
        let [one, other] = shared_digits(rectangle.diagonals, |cell| digits[cell.index()]);
        if one.is_empty() | other.is_empty() || !matches!((rectangle.cells & entries).len(), 2 | 3) {
            continue;
        }
        for first in one {
            for second in other - first {
                visit(UniqueLoop { cells: rectangle.cells, pair: DigitSet::of(first) | second })?;
            }
        }
    }
    Continue(())
}

/// The digits of the pair that have no place in the houses but the rectangle's corners.
fn confined<L: Layout>(board: &Board<L>, rectangle: UniqueLoop<L>, houses: HouseSet) -> DigitSet {
    let outside = board.geometry().cells_of_all(houses) - rectangle.cells;
    rectangle.pair.iter().filter(|&digit| !board.cells(digit).intersects(outside)).collect()
}

/// Type 6: the extras are on a diagonal, and a digit in one end would force itself into the other.
pub(super) fn each_crossed<L: Layout>(
    board: &Board<L>,
    rectangle: UniqueLoop<L>,
    mut visit: impl FnMut(Deduction<L>) -> Flow,
) -> Flow {
    let geometry = board.geometry();
    let ends = rectangle.extras(board).cells;
    if ends.len() != 2 || !geometry.common_houses(ends).is_empty() {
        return Continue(());
    }
    for kind in [HouseKind::Row, HouseKind::Column] {
        let lines = ends.iter().map(|end| geometry.house_of(end, kind)).collect();
        for digit in confined(board, rectangle, lines) {
            Deduction::clearing(board, UniquenessRule::Crossed(lines, digit), ends, digit.into())
                .map_or(Continue(()), &mut visit)?;
        }
    }
    Continue(())
}

/// A digit in the corner opposite one without extras would force the other digit into both of its neighbours.
pub(super) fn each_hidden<L: Layout>(
    board: &Board<L>,
    rectangle: UniqueLoop<L>,
    mut visit: impl FnMut(Deduction<L>) -> Flow,
) -> Flow {
    let crowded = rectangle.extras(board).cells;
    for corner in rectangle.cells.iter().filter(|&corner| (crowded - corner).is_subset(board.geometry().peers(corner)))
    {
        let lines = HouseSet::of(corner.row()) | corner.column();
        for digit in confined(board, rectangle, lines) {
            let rule = UniquenessRule::Cornered(lines, digit);
            Deduction::clearing(board, rule, corner.into(), rectangle.pair - digit).map_or(Continue(()), &mut visit)?;
        }
    }
    Continue(())
}
