//! Naked and hidden subsets: as many cells as digits, which use each other up.

use std::ops::ControlFlow::{self, Continue};

use super::{Argument, Board, Evidence, Flow, Role, Sink, Step, Technique, Truth};
use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, Digit, DigitSet, Geometry, House, HouseKind, HouseSet, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SubsetKind {
    /// The cells have no other digits.
    Naked,
    /// The digits have no other cells in the house.
    Hidden,
}

impl SubsetKind {
    /// The digits of each of a house's cells, or else the places of each digit in it.
    #[inline(always)]
    pub(super) fn masks<L: Layout>(self, board: &Board<L>, house: House) -> L::PerDigit<u16> {
        let geometry = board.geometry();
        match self {
            Self::Naked => L::per_digit(|place| {
                // The layout may have room for more places than the house has.
                if place < geometry.size() { board.digits(geometry.cell_at(house, place)).bits() } else { 0 }
            }),
            Self::Hidden => L::per_digit(|index| geometry.places_in(board.cells(Digit::at(index)), house)),
        }
    }
}

/// Some cells of a house, and the same number of digits that must fill them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Subset<L: Layout> {
    pub(crate) kind: SubsetKind,
    pub(crate) house: House,
    pub(crate) cells: L::CellSet,
    pub(crate) digits: DigitSet,
}

impl<L: Layout> Subset<L> {
    /// Some cells, and the digits that they can't hold.
    #[inline]
    pub(crate) fn effect(&self, geometry: &impl Geometry<L>) -> (L::CellSet, DigitSet) {
        match self.kind {
            SubsetKind::Naked => (geometry.cells_of_all(geometry.common_houses(self.cells)) - self.cells, self.digits),
            SubsetKind::Hidden => (self.cells, geometry.digits() - self.digits),
        }
    }
}

/// Visits every choice of `size` masks that have `size` bits between them, as the chosen indices and those bits.
///
/// This is the search behind naked and hidden subsets and basic fish. It leaves out masks of one bit, and choices that
/// are two smaller ones side by side.
#[inline]
pub(super) fn each_locked_set<L: Layout, B>(
    masks: &L::PerDigit<u16>,
    size: usize,
    mut visit: impl FnMut(u16, u16) -> ControlFlow<B>,
) -> ControlFlow<B> {
    /// Adds each mask of `rest` in turn to those that are `chosen`, whose bits make up `union`.
    fn extend<L: Layout, B>(
        masks: &L::PerDigit<u16>,
        size: usize,
        (chosen, union): (u16, u16),
        mut rest: u16,
        visit: &mut impl FnMut(u16, u16) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let taken = L::count(chosen) + 1;
        while L::count(rest) + taken > size {
            let index = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            let (chosen, union) = (chosen | 1 << index, union | masks[index]);
            if taken == size && L::count(union) == size && (size < 4 || !falls_apart::<L>(masks, chosen)) {
                visit(chosen, union)?;
            } else if taken < size && L::count(union) <= size {
                extend::<L, B>(masks, size, (chosen, union), rest, visit)?;
            }
        }
        Continue(())
    }
    let fitting =
        (0..L::MAX_DIGITS).fold(0, |set, index| set | u16::from((2..=size).contains(&L::count(masks[index]))) << index);
    if L::count(fitting) < size { Continue(()) } else { extend::<L, B>(masks, size, (0, 0), fitting, &mut visit) }
}

/// Whether the chosen masks form two groups that share no bit.
#[cold]
fn falls_apart<L: Layout>(masks: &L::PerDigit<u16>, chosen: u16) -> bool {
    let members = || (0..L::MAX_DIGITS).filter(|index| chosen >> index & 1 != 0).map(|index| masks[index]);
    let join = |bits: u16, mask: u16| if bits == 0 || bits & mask != 0 { bits | mask } else { bits };
    // The first mask takes in all that touch it. One pass for each member is enough to reach the whole group.
    let joined = members().fold(0, |bits, _| members().fold(bits, join));
    members().any(|mask| mask & joined == 0)
}

/// Visits every subset that removes something, in the houses that have at least `fewest_empty` empty cells.
#[inline]
pub(crate) fn each<L: Layout, B>(
    board: &Board<L>,
    kind: SubsetKind,
    size: usize,
    fewest_empty: usize,
    visit: impl FnMut(Subset<L>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    each_in(board, board.geometry().houses(), kind, size, fewest_empty, visit)
}

/// As [`each`], in some houses.
#[inline]
pub(super) fn each_in<L: Layout, B>(
    board: &Board<L>,
    houses: HouseSet,
    kind: SubsetKind,
    size: usize,
    fewest_empty: usize,
    mut visit: impl FnMut(Subset<L>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let geometry = board.geometry();
    // Columns come before rows here.
    for house_kind in geometry.kinds().map(HouseKind::transposed) {
        if !houses.intersects(house_kind.houses()) {
            continue;
        }
        for house in geometry.each_house(house_kind).filter(|&house| houses.contains(house)) {
            if L::count(geometry.places_in(board.empty(), house)) < fewest_empty {
                continue;
            }
            each_locked_set::<L, B>(&kind.masks(board, house), size, |chosen, union| {
                let (places, digits) = if kind == SubsetKind::Naked { (chosen, union) } else { (union, chosen) };
                let subset = Subset {
                    kind,
                    house,
                    cells: geometry.cells_at(house, places),
                    digits: DigitSet::from_bits(digits),
                };
                let (cells, digits) = subset.effect(geometry);
                if board.cells_of(digits).intersects(cells) { visit(subset) } else { Continue(()) }
            })?;
        }
    }
    Continue(())
}

pub(super) fn find<L: Layout>(board: &Board<L>, technique: Technique, sink: Sink<'_, L>) -> Flow {
    let (kind, size) = match technique {
        Technique::NakedPair => (SubsetKind::Naked, 2),
        Technique::NakedTriple => (SubsetKind::Naked, 3),
        Technique::NakedQuad => (SubsetKind::Naked, 4),
        Technique::NakedQuint => (SubsetKind::Naked, 5),
        Technique::HiddenPair => (SubsetKind::Hidden, 2),
        Technique::HiddenTriple => (SubsetKind::Hidden, 3),
        _ => (SubsetKind::Hidden, 4),
    };
    each(board, kind, size, size, |subset| {
        sink(Step::clearing(technique, board, subset.effect(board.geometry()), subset))
    })
}

impl<L: Layout> Argument<L> for Subset<L> {
    fn truths(&self, truths: &mut Vec<Truth<L>>) {
        match self.kind {
            SubsetKind::Naked => truths.extend(self.cells.iter().map(Truth::Cell)),
            SubsetKind::Hidden => truths.extend(self.digits.iter().map(|digit| Truth::House(self.house, digit))),
        }
    }

    fn tolerated(&self, _: &L::Geometry) -> CandidateSet<L> {
        CandidateSet::product(self.cells, self.digits)
    }

    fn draw(&self, board: &Board<L>, evidence: &mut Evidence) {
        match self.kind {
            SubsetKind::Naked => evidence.mark_houses(board.geometry().common_houses(self.cells), Role::Cover),
            SubsetKind::Hidden => evidence.mark_houses(self.house, Role::Base),
        }
        evidence.mark_cells(self.cells, Role::Base);
        evidence.mark_digits(board, self.cells, self.digits, Role::Base);
    }
}
