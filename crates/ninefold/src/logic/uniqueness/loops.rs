//! Loops of cells that share two digits, with two cells in each house that they touch.
//!
//! If such a loop held only those two digits, they could swap places all round it, and the puzzle would have two
//! solutions. So one of its cells must hold another of its candidates, which are called its *extras*.

use std::ops::ControlFlow::{self, Continue};

use super::rules::{Deduction, Extras, UniquenessRule};
use crate::board::{AnyCellSet, Cell, DigitSet, Geometry, Layout};
use crate::logic::Board;

/// The most cells that the walks from one start enter. Only a board with hardly any digit placed comes near it.
const MOST_MOVES: u32 = 5_000;

/// A unique loop. One of four cells is a rectangle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct UniqueLoop<L: Layout> {
    pub(crate) cells: L::CellSet,
    pub(crate) pair: DigitSet,
}

impl<L: Layout> UniqueLoop<L> {
    #[inline]
    pub(crate) fn extras(self, board: &Board<L>) -> Extras<L> {
        let cells = self.cells.iter().filter(|&cell| !board.digits(cell).is_subset(self.pair)).collect();
        Extras { cells, digits: board.digits_of(cells) - self.pair }
    }

    /// The deduction of type 1, where just one cell has extras, or of type 2, where all the extras are one digit.
    pub(super) fn direct_deduction(self, board: &Board<L>) -> Option<Deduction<L>> {
        let extras = self.extras(board);
        match extras.cells.single() {
            Some(_) => Deduction::clearing(board, UniquenessRule::OneCell, extras.cells, self.pair),
            None => extras.one_digit(board),
        }
    }

    /// Visits the deductions of types 1 to 4, in that order. Subsets come by size, then by house, the naked first.
    ///
    /// A naked subset takes up at most half of a house's empty cells, and a hidden one less than half, because a larger
    /// subset is the complement of a smaller one.
    pub(crate) fn each_deduction<B>(
        self,
        board: &Board<L>,
        mut visit: impl FnMut(Deduction<L>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let geometry = board.geometry();
        self.direct_deduction(board).map_or(Continue(()), &mut visit)?;
        let extras = self.extras(board);
        if extras.cells.len() != 2 || geometry.common_houses(extras.cells).is_empty() {
            return Continue(());
        }
        for size in (2..=4).filter(|_| extras.digits.single().is_none()) {
            for house in extras.houses(geometry) {
                let empty = L::count(geometry.places_in(board.empty(), house));
                if 2 * size <= empty {
                    extras.each_naked(board, (house, size), &mut visit)?;
                }
                if 2 * size < empty {
                    extras.each_hidden(board, self.pair, (house, size), &mut visit)?;
                }
            }
        }
        for digit in self.pair {
            if let Some(house) =
                extras.houses(geometry).find(|&house| board.places(digit, house).is_subset(extras.cells))
            {
                let rule = UniquenessRule::Locked(house.into(), digit);
                Deduction::clearing(board, rule, extras.cells, self.pair - digit).map_or(Continue(()), &mut visit)?;
            }
        }
        Continue(())
    }
}

/// Visits each loop of four cells or more once. Loops are ordered by their first cell with two candidates, and from
/// each cell the walk tries its box, then its row and then its column. Explanations break ties by this order.
///
/// Every cell has both digits, and one has no other. At most two have extras, unless those are all one digit.
#[inline]
pub(crate) fn each<L: Layout, B>(
    board: &Board<L>,
    mut visit: impl FnMut(UniqueLoop<L>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let geometry = board.geometry();
    let [_, pairs, triples] = board.cells_by_count();
    for start in pairs {
        let pair = board.digits(start);
        let both = pair.iter().fold(geometry.cells(), |cells, digit| cells & board.cells(digit));
        // The loops through earlier starts have been visited.
        let earlier = pairs & L::CellSet::before(start);
        if let Some(room) = room_around(geometry, start, both - earlier) {
            let (plain, found) = (room & pairs, Vec::new());
            let mut walk = LoopSearch { board, start, pair, room, plain, triples, found, moves_left: MOST_MOVES };
            walk.enter(start, Trail::default(), &mut visit)?;
        }
    }
    Continue(())
}

/// The cells that a loop through `start` may use, or `None` if there can be no such loop. A loop has two cells in each
/// of its houses, so cells that are alone in a house are dropped until none is.
#[inline]
fn room_around<L: Layout>(geometry: &impl Geometry<L>, start: Cell, mut cells: L::CellSet) -> Option<L::CellSet> {
    while cells.contains(start) {
        let alone = geometry.alone_in_any_house(cells);
        if alone.is_empty() {
            return Some(cells);
        }
        cells -= alone;
    }
    None
}

struct LoopSearch<'a, L: Layout> {
    board: &'a Board<L>,
    start: Cell,
    pair: DigitSet,
    /// The cells that a loop may use.
    room: L::CellSet,
    /// Those of them without extras.
    plain: L::CellSet,
    /// The cells with three candidates.
    triples: L::CellSet,
    found: Vec<L::CellSet>,
    moves_left: u32,
}

/// The cells walked so far. They take the two digits in turn.
#[derive(Clone, Copy, Default)]
struct Trail<L: Layout> {
    cells: L::CellSet,
    /// The cells in the houses of those that take the next digit, and of those that take the other.
    seen: [L::CellSet; 2],
    extra_cells: u8,
    extra_digits: DigitSet,
}

impl<L: Layout> LoopSearch<'_, L> {
    /// Adds the cell to the trail, and visits every loop that the trail can still become.
    fn enter<B>(
        &mut self,
        cell: Cell,
        before: Trail<L>,
        visit: &mut impl FnMut(UniqueLoop<L>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let geometry = self.board.geometry();
        let Some(moves_left) = self.moves_left.checked_sub(1) else { return Continue(()) };
        self.moves_left = moves_left;
        let trail = Trail::<L> {
            cells: before.cells | cell,
            seen: [before.seen[1], before.seen[0] | geometry.peers(cell) | cell],
            extra_cells: before.extra_cells + u8::from(!self.plain.contains(cell)),
            extra_digits: before.extra_digits | (self.board.digits(cell) - self.pair),
        };
        // The loop is closed when every house that it touches has one cell for each of the two digits.
        if trail.seen[0] == trail.seen[1] && geometry.alone_in_any_house(trail.cells).is_empty() {
            if geometry.sees(cell, self.start) && !self.found.contains(&trail.cells) {
                self.found.push(trail.cells);
                visit(UniqueLoop { cells: trail.cells, pair: self.pair })?;
            }
            return Continue(());
        }
        let allowed = match trail.extra_digits.single() {
            _ if trail.extra_cells < 2 => self.room,
            Some(digit) => self.plain | self.room & self.triples & self.board.cells(digit),
            None => self.plain,
        };
        let mut options = allowed - trail.cells - trail.seen[0];
        for kind in geometry.kinds() {
            let near = options & geometry.cells_around(cell, kind);
            options -= near;
            near.iter().try_for_each(|next| self.enter(next, trail, visit))?;
        }
        Continue(())
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::board::{CellSet, Digit, Grid, House, HouseKind};
    use crate::logic::Uniqueness;

    /// Adds to `found` every loop that goes on from the path, with no pruning.
    fn plain_walk(board: &Board, pair: DigitSet, path: &mut Vec<Cell>, found: &mut Vec<CellSet>) {
        let last = path[path.len() - 1];
        let [even, odd]: [CellSet; 2] = [0, 1].map(|skipped| path.iter().skip(skipped).step_by(2).copied().collect());
        let counts = || House::all().map(|house| [even, odd].map(|cells| (cells & house.cells()).len()));
        if counts().flatten().any(|count| count > 1) {
            return;
        }
        let extras = UniqueLoop { cells: even | odd, pair }.extras(board);
        let is_closed = counts().all(|[even, odd]| even == odd) && last.sees(path[0]);
        if is_closed && (extras.cells.len() <= 2 || extras.digits.len() == 1) && !found.contains(&(even | odd)) {
            found.push(even | odd);
        }
        for next in HouseKind::BOX_FIRST.into_iter().flat_map(|kind| last.house(kind).cells()) {
            if pair.is_subset(board.digits(next)) && !path.contains(&next) {
                path.push(next);
                plain_walk(board, pair, path, found);
                path.pop();
            }
        }
    }

    #[test]
    fn the_pruned_walk_meets_the_same_loops_in_the_same_order() {
        let (mut random, mut long_loops) = (rand_xoshiro::SplitMix64::seed_from_u64(1), 0);
        let pair = DigitSet::of(Digit::at(0)) | Digit::at(1);
        for _ in 0..20 {
            let mut board = Board::from_grid(&Grid::EMPTY, Uniqueness::OfCandidates);
            for cell in Cell::all() {
                let kept = [0b11, 0b111, 0b1011].get(random.random_range(0..11)).unwrap_or(&0b11100);
                board.remove_all(cell.into(), !DigitSet::from_bits(*kept));
            }
            let (mut expected, mut found) = (Vec::new(), Vec::new());
            board.bivalue_cells().iter().for_each(|start| plain_walk(&board, pair, &mut vec![start], &mut expected));
            let _ = each::<_, ()>(&board, |ring| {
                found.push(ring.cells);
                Continue(())
            });
            assert_eq!(found, expected);
            long_loops += found.iter().filter(|cells| cells.len() > 4).count();
        }
        assert!(long_loops > 0);
    }
}
