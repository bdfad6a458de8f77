//! Aligned exclusion: of all the ways to fill two or three cells, strike out those that would empty a common peer.
//!
//! The two or three cells are the *base*, and the common peers are its *excluders*. If a common peer has only the
//! candidates 1 and 2, for example, the base can't hold both of those. A candidate that no remaining way uses is
//! removed.

use std::ops::ControlFlow::{self, Continue};

use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, Candidate, Cell, Digit, DigitSet, Geometry, Layout};
use crate::logic::{Argument, Board, Evidence, Flow, Role, Sink, Step, Technique, Truth};

/// Ways to fill two cells. Bit 9a + b stands for digit a in the first and digit b in the second.
///
/// ```text
/// bit      80 .. 72   ..   17 .. 9    8 .. 0
/// first        9      ..      2          1
/// second    9 .. 1    ..    9 .. 1    9 .. 1
/// ```
type Ways = u128;

/// Bit 9a for every digit a: the ways in which the second cell has the digit 1.
const FIRST_OF_EACH: Ways = ((1 << 81) - 1) / 0x1ff;
/// Bit 9a + a for every digit a: the ways in which both cells have the same digit.
const SAME_DIGIT: Ways = ((1 << 90) - 1) / 0x3ff;

/// The answers of [`spread`] and of [`using`], for every set of digits.
static TABLES: ([Ways; 512], [Ways; 512]) = {
    let (mut spread, mut using, mut digits) = ([0; 512], [0; 512], 1usize);
    while digits < 512 {
        let (low, rest) = (digits.trailing_zeros(), digits & (digits - 1));
        spread[digits] = spread[rest] | 1 << (9 * low);
        let with_low = 0x1ff << (9 * low) | FIRST_OF_EACH << low;
        using[digits] = if rest == 0 { with_low } else { with_low & using[rest] };
        digits += 1;
    }
    (spread, using)
};

/// Bit 9a for each digit a of the set. Multiplying this by the bits of a second set gives every way to take one digit
/// from each.
#[inline(always)]
fn spread(digits: DigitSet) -> Ways {
    TABLES.0[usize::from(digits.bits()) % 512]
}

/// The ways that use all of these digits, and so would empty a common peer that has no others.
#[inline(always)]
fn using(digits: DigitSet) -> Ways {
    TABLES.1[usize::from(digits.bits()) % 512]
}

/// The digits that some way gives to the first cell, in the form of [`spread`], and those that some way gives to the
/// second.
#[inline(always)]
fn used(ways: Ways) -> (Ways, DigitSet) {
    let fold = |bits: Ways, step: u32| bits | bits >> step | bits >> (2 * step);
    (fold(fold(ways, 1), 3) & FIRST_OF_EACH, DigitSet::from_bits(fold(fold(ways, 27), 9) as u16))
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Exclusion<L: Layout> {
    pub(crate) base: L::CellSet,
    /// Common peers of the base cells that have no more candidates than there are base cells.
    pub(crate) excluders: L::CellSet,
    /// The candidates of the base cells that no way of filling them uses.
    pub(crate) removed: CandidateSet<L>,
}

/// Why a way of filling the base cells fails.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Failure {
    /// Two of them see each other and have the same digit.
    Repeats,
    /// It would take every candidate of this common peer.
    Empties(Cell),
}

/// Visits each exclusion of `size` base cells, two or three, that removes something.
///
/// Three bounds keep the search to a small part of the 85,320 triples of cells. The base must have at least two
/// excluders. No base cell may be or see a naked single, which should be placed first. A third base cell must see one
/// of the other two, and have at most three candidates.
///
/// Explanations take the first exclusion, so the order is fixed. The first two cells are ordered by the later of them
/// and then by the earlier, row by row. The third goes through the box, row and column of the earlier, and then those
/// of the later.
#[inline]
pub(crate) fn each<L: Layout, B>(
    board: &Board<L>,
    size: usize,
    mut visit: impl FnMut(Exclusion<L>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let geometry = board.geometry();
    // The ways to fill two cells fit in their bits only with up to nine digits.
    if geometry.size() > 9 {
        return Continue(());
    }
    let [lone, pairs, triples] = board.cells_by_count();
    let small = if size == 2 { pairs } else { pairs | triples };
    let bases = board.empty() - lone.iter().map(|cell| geometry.peers(cell) | cell).collect::<L::CellSet>();
    for second in bases {
        for first in seeing_two(geometry, geometry.peers(second) & small) & bases & L::CellSet::before(second) {
            let excluders = geometry.peers(first) & geometry.peers(second) & small;
            let pair = BasePair::new(board, first, second);
            if size == 2 {
                let ways = excluders.iter().fold(pair.ways, |ways, cell| ways & !using(board.digits(cell)));
                if used(ways) != pair.digits {
                    visit(pair.exclusion(board, ways, excluders))?;
                }
                continue;
            }
            let thirds = seeing_two(geometry, excluders) & pair.new_thirds(geometry, small) & bases;
            let mut fruitful: L::CellSet =
                thirds.iter().filter(|&third| pair.excludes_with(board, third, excluders)).collect();
            while let Some(third) = pair.first_peer(geometry, fruitful) {
                fruitful.remove(third);
                let (ways, idle) = pair.ways_with(board, third, excluders);
                let mut exclusion = pair.exclusion(board, ways, excluders & geometry.peers(third));
                exclusion.base.insert(third);
                exclusion.removed |= CandidateSet::product(third, idle);
                visit(exclusion)?;
            }
        }
    }
    Continue(())
}

/// The cells that see at least two of these.
#[inline(always)]
fn seeing_two<L: Layout>(geometry: &impl Geometry<L>, cells: L::CellSet) -> L::CellSet {
    L::CellSet::in_two_of(cells.iter().map(|cell| geometry.peers(cell)))
}

/// The first two base cells.
struct BasePair {
    cells: [Cell; 2],
    /// The candidates of the two cells, in the form that [`used`] returns.
    digits: (Ways, DigitSet),
    ways: Ways,
}

impl BasePair {
    #[inline(always)]
    fn new<L: Layout>(board: &Board<L>, first: Cell, second: Cell) -> Self {
        let digits = (spread(board.digits(first)), board.digits(second));
        let ways = (digits.0 * Ways::from(digits.1.bits()))
            & !if board.geometry().sees(first, second) { SAME_DIGIT } else { 0 };
        Self { cells: [first, second], digits, ways }
    }

    /// The cells that may complete the base. A cell is left out if the same three cells have been tried in another
    /// order.
    #[inline(always)]
    fn new_thirds<L: Layout>(&self, geometry: &impl Geometry<L>, small: L::CellSet) -> L::CellSet {
        let [first, second] = self.cells;
        let met = |cell: Cell| match (small.contains(cell), geometry.sees(first, second)) {
            (false, _) => L::CellSet::EMPTY,
            (true, false) => L::CellSet::before(cell) & geometry.peers(cell),
            (true, true) => L::CellSet::before(cell),
        };
        ((geometry.peers(first) | geometry.peers(second)) & small) - first - second - met(first) - met(second)
    }

    fn first_peer<L: Layout>(&self, geometry: &impl Geometry<L>, among: L::CellSet) -> Option<Cell> {
        among.first()?;
        let houses = |cell: Cell| geometry.kinds().map(move |kind| geometry.house_of(cell, kind));
        self.cells.into_iter().flat_map(houses).find_map(|house| (geometry.cells_of(house) & among).first())
    }

    /// The ways that go with some digit of a third cell, and the digits of that cell that go with no way.
    #[inline(always)]
    fn ways_with<L: Layout>(&self, board: &Board<L>, third: Cell, excluders: L::CellSet) -> (Ways, DigitSet) {
        let geometry = board.geometry();
        let own = board.digits(third);
        let mut rest = own.iter();
        let first = rest.next().unwrap_or(Digit::at(0));
        // A cell with two digits has its first twice, which saves a branch.
        let digits = [first, rest.next().unwrap_or(first), rest.next().unwrap_or(first)];
        let [sees_first, sees_second] = self.cells.map(|cell| if geometry.sees(third, cell) { Ways::MAX } else { 0 });
        let mut failed = digits.map(|digit| {
            let (in_first, in_second) = REPEATS[digit.index()];
            in_first & sees_first | in_second & sees_second
        });
        for excluder in excluders & geometry.peers(third) {
            (0..3).for_each(|index| failed[index] |= using(board.digits(excluder) - digits[index]));
        }
        let idle = (0..3).filter(|&index| self.ways & !failed[index] == 0).map(|index| digits[index]).collect();
        (self.ways & !(failed[0] & failed[1] & failed[2]), idle)
    }

    #[inline(always)]
    fn excludes_with<L: Layout>(&self, board: &Board<L>, third: Cell, excluders: L::CellSet) -> bool {
        let (ways, idle) = self.ways_with(board, third, excluders);
        !idle.is_empty() || used(ways) != self.digits
    }

    fn exclusion<L: Layout>(&self, board: &Board<L>, ways: Ways, excluders: L::CellSet) -> Exclusion<L> {
        let ([first, second], (firsts, seconds)) = (self.cells, used(ways));
        let idle: DigitSet = board.digits(first).iter().filter(|&digit| firsts & spread(digit.into()) == 0).collect();
        let removed = CandidateSet::product(first, idle) | CandidateSet::product(second, self.digits.1 - seconds);
        Exclusion { base: L::CellSet::of(first) | second, excluders, removed }
    }
}

/// For each digit, the ways that have it in the first cell, and those that have it in the second.
static REPEATS: [(Ways, Ways); 9] = {
    let (mut repeats, mut digit) = ([(0, 0); 9], 0);
    while digit < 9 {
        repeats[digit] = (0x1ff << (9 * digit), FIRST_OF_EACH << digit);
        digit += 1;
    }
    repeats
};

impl<L: Layout> Exclusion<L> {
    /// Each way to fill the other base cells once `target` is placed, and why it fails.
    pub(crate) fn cases(&self, board: &Board<L>, target: Candidate) -> Vec<(Vec<Candidate>, Failure)> {
        let mut ways = vec![Vec::new()];
        for cell in self.base - target.cell {
            let longer = |way: Vec<Candidate>| {
                board.digits(cell).iter().map(move |digit| [&way[..], &[Candidate::new(cell, digit)]].concat())
            };
            ways = ways.into_iter().flat_map(longer).collect();
        }
        let failure = |way: &[Candidate]| {
            let all = || way.iter().chain([&target]);
            if all().any(|&one| way.iter().any(|&other| board.geometry().excludes(one, other))) {
                return Some(Failure::Repeats);
            }
            let digits: DigitSet = all().map(|candidate| candidate.digit).collect();
            self.excluders.iter().find(|&cell| board.digits(cell).is_subset(digits)).map(Failure::Empties)
        };
        ways.into_iter().filter_map(|way| failure(&way).map(|failure| (way, failure))).collect()
    }
}

pub(super) fn find<L: Layout>(board: &Board<L>, sink: Sink<'_, L>) -> Flow {
    [2, 3].into_iter().try_for_each(|size| {
        each(board, size, |exclusion| {
            let cases = exclusion.removed.iter().flat_map(|target| exclusion.cases(board, target));
            let emptied = cases.filter_map(|case| if let Failure::Empties(cell) = case.1 { Some(cell) } else { None });
            let excluders: L::CellSet = emptied.collect();
            // If no excluder is needed, the base cells hold a naked pair.
            if excluders.is_empty() {
                return Continue(());
            }
            sink(Step::eliminating(
                Technique::AlignedExclusion,
                exclusion.removed,
                Exclusion { excluders, ..exclusion },
            ))
        })
    })
}

impl<L: Layout> Argument<L> for Exclusion<L> {
    fn truths(&self, truths: &mut Vec<Truth<L>>) {
        truths.extend((self.base | self.excluders).iter().map(Truth::Cell));
    }

    fn draw(&self, board: &Board<L>, evidence: &mut Evidence) {
        evidence.mark_cells(self.base, Role::Pivot);
        evidence.mark_cells(self.excluders, Role::Base);
        evidence.mark_digits(board, self.excluders, board.geometry().digits(), Role::Base);
    }
}

#[cfg(test)]
mod tests;
