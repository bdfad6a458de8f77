//! What follows when one of a deadly pattern's extras must be true.

use std::ops::ControlFlow::{self, Continue};

use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, Digit, DigitSet, Geometry, House, HouseSet, Layout};
use crate::logic::{Board, subsets::SubsetKind};

/// A subset in which the cells with extras count as one cell. Its size is the number of its digits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct VirtualSubset<L: Layout> {
    pub(crate) house: House,
    /// Its other cells, which are one fewer than its digits.
    pub(crate) cells: L::CellSet,
    pub(crate) digits: DigitSet,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum UniquenessRule<L: Layout> {
    /// Type 1: only one cell has extras.
    OneCell,
    /// Type 2, or a rectangle's type 5: all the extras are one digit.
    OneDigit,
    /// Type 3: the extras complete a naked subset.
    Naked(VirtualSubset<L>),
    /// Type 3: the loop's two digits are part of a hidden subset.
    Hidden(VirtualSubset<L>),
    /// Type 4: in one house, the digit has no place but the two cells with extras.
    Locked(HouseSet, Digit),
    /// Type 6: in two parallel lines, the digit has no place outside the rectangle.
    Crossed(HouseSet, Digit),
    /// A hidden rectangle: the same in the row and the column of one corner.
    Cornered(HouseSet, Digit),
}

impl<L: Layout> UniquenessRule<L> {
    /// Lower for the rules that are easier to follow.
    pub(super) fn difficulty(&self) -> usize {
        match self {
            Self::OneCell => 0,
            Self::OneDigit => 1,
            Self::Locked(..) => 2,
            Self::Crossed(..) | Self::Cornered(..) => 3,
            Self::Naked(set) => 2 * set.digits.len(),
            Self::Hidden(set) => 2 * set.digits.len() + 1,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Deduction<L: Layout> {
    pub(crate) rule: UniquenessRule<L>,
    /// This is never empty. For a subset, it has only the eliminations in the subset's own house.
    pub(crate) eliminations: CandidateSet<L>,
}

impl<L: Layout> Deduction<L> {
    /// Removes those of the digits that the cells still have, if there are any.
    #[inline]
    pub(super) fn clearing(
        board: &Board<L>,
        rule: UniquenessRule<L>,
        cells: L::CellSet,
        digits: DigitSet,
    ) -> Option<Self> {
        let eliminations = || CandidateSet::product(cells, digits) & *board.candidates();
        board.cells_of(digits).intersects(cells).then(|| Self { rule, eliminations: eliminations() })
    }
}

/// The cells of a deadly pattern that have extras, and all the digits of those.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extras<L: Layout> {
    pub(crate) cells: L::CellSet,
    pub(crate) digits: DigitSet,
}

impl<L: Layout> Extras<L> {
    /// The houses that hold all of the cells.
    pub(super) fn houses(self, geometry: &impl Geometry<L>) -> impl Iterator<Item = House> {
        let houses = geometry.common_houses(self.cells);
        geometry.kinds().filter_map(move |kind| (houses & kind.houses()).first())
    }

    pub(super) fn one_digit(self, board: &Board<L>) -> Option<Deduction<L>> {
        self.digits.single()?;
        Deduction::clearing(board, UniquenessRule::OneDigit, board.geometry().common_peers(self.cells), self.digits)
    }

    /// Visits the naked subsets of this many digits that the extras complete.
    pub(super) fn each_naked<B>(
        self,
        board: &Board<L>,
        (house, size): (House, usize),
        visit: &mut impl FnMut(Deduction<L>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let geometry = board.geometry();
        if self.digits.len() > size {
            return Continue(());
        }
        let others = (geometry.cells_of(house) & board.empty()) - self.cells;
        let masks = SubsetKind::Naked.masks(board, house);
        let start = MaskChoice {
            options: geometry.places_in(others, house),
            missing: size - 1,
            chosen: 0,
            union: self.digits.bits(),
        };
        start.each::<L, B>(&masks, size, &mut |places, digits| {
            let set =
                VirtualSubset { house, cells: geometry.cells_at(house, places), digits: DigitSet::from_bits(digits) };
            Deduction::clearing(board, UniquenessRule::Naked(set), others - set.cells, set.digits)
                .map_or(Continue(()), &mut *visit)
        })
    }

    /// Visits the hidden subsets of this many digits that include a loop's pair, and none of its extras.
    pub(super) fn each_hidden<B>(
        self,
        board: &Board<L>,
        pair: DigitSet,
        (house, size): (House, usize),
        visit: &mut impl FnMut(Deduction<L>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let geometry = board.geometry();
        let union = geometry.places_in(board.cells_of(pair) - self.cells, house);
        if L::count(union) >= size {
            return Continue(());
        }
        let options = (board.digits_of(geometry.cells_of(house) & board.empty()) - pair - self.digits).bits();
        let masks = SubsetKind::Hidden.masks(board, house);
        MaskChoice { options, missing: size - 2, chosen: pair.bits(), union }.each::<L, B>(
            &masks,
            size - 1,
            &mut |digits, places| {
                let set = VirtualSubset {
                    house,
                    cells: geometry.cells_at(house, places),
                    digits: DigitSet::from_bits(digits),
                };
                Deduction::clearing(board, UniquenessRule::Hidden(set), set.cells, geometry.digits() - set.digits)
                    .map_or(Continue(()), &mut *visit)
            },
        )
    }
}

/// Some of a house's masks, by their indices, and the bits that they have between them.
struct MaskChoice {
    options: u16,
    missing: usize,
    chosen: u16,
    union: u16,
}

impl MaskChoice {
    /// Visits every way to add the missing masks that ends with `width` bits, in ascending order of `chosen`.
    fn each<L: Layout, B>(
        self,
        masks: &L::PerDigit<u16>,
        width: usize,
        visit: &mut impl FnMut(u16, u16) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if self.missing == 0 {
            return if L::count(self.union) == width { visit(self.chosen, self.union) } else { Continue(()) };
        }
        let (mut rest, mut options) = (self.options, 0);
        while rest != 0 {
            let index = rest.trailing_zeros() as usize;
            let (chosen, union) = (self.chosen | 1 << index, self.union | masks[index]);
            if L::count(union) <= width {
                Self { options, missing: self.missing - 1, chosen, union }.each::<L, B>(masks, width, visit)?;
                options |= 1 << index;
            }
            rest &= rest - 1;
        }
        Continue(())
    }
}
