//! What follows when one of a deadly pattern's extras must be true.

use std::ops::ControlFlow::{self, Continue};

use crate::board::{CandidateSet, CellSet, Classic, Digit, DigitSet, Geometry, House, HouseSet, count};
use crate::logic::{Board, subsets::SubsetKind};

/// A subset in which the cells with extras count as one cell. Its size is the number of its digits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct VirtualSubset {
    pub(crate) house: House,
    /// Its other cells, which are one fewer than its digits.
    pub(crate) cells: CellSet,
    pub(crate) digits: DigitSet,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum UniquenessRule {
    /// Type 1: only one cell has extras.
    OneCell,
    /// Type 2, or a rectangle's type 5: all the extras are one digit.
    OneDigit,
    /// Type 3: the extras complete a naked subset.
    Naked(VirtualSubset),
    /// Type 3: the loop's two digits are part of a hidden subset.
    Hidden(VirtualSubset),
    /// Type 4: in one house, the digit has no place but the two cells with extras.
    Locked(HouseSet, Digit),
    /// Type 6: in two parallel lines, the digit has no place outside the rectangle.
    Crossed(HouseSet, Digit),
    /// A hidden rectangle: the same in the row and the column of one corner.
    Cornered(HouseSet, Digit),
}

impl UniquenessRule {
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
pub(crate) struct Deduction {
    pub(crate) rule: UniquenessRule,
    /// This is never empty. For a subset, it has only the eliminations in the subset's own house.
    pub(crate) eliminations: CandidateSet,
}

impl Deduction {
    /// Removes those of the digits that the cells still have, if there are any.
    #[inline]
    pub(super) fn clearing(board: &Board, rule: UniquenessRule, cells: CellSet, digits: DigitSet) -> Option<Self> {
        let eliminations = || CandidateSet::product(cells, digits) & *board.candidates();
        board.cells_of(digits).intersects(cells).then(|| Self { rule, eliminations: eliminations() })
    }
}

/// The cells of a deadly pattern that have extras, and all the digits of those.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extras {
    pub(crate) cells: CellSet,
    pub(crate) digits: DigitSet,
}

impl Extras {
    /// The houses that hold all of the cells.
    pub(super) fn houses(self, geometry: &Classic) -> impl Iterator<Item = House> {
        let houses = geometry.common_houses(self.cells);
        geometry.kinds().filter_map(move |kind| (houses & kind.houses()).first())
    }

    pub(super) fn one_digit(self, board: &Board) -> Option<Deduction> {
        self.digits.single()?;
        Deduction::clearing(board, UniquenessRule::OneDigit, board.geometry().common_peers(self.cells), self.digits)
    }

    /// Visits the naked subsets of this many digits that the extras complete.
    pub(super) fn each_naked<B>(
        self,
        board: &Board,
        (house, size): (House, usize),
        visit: &mut impl FnMut(Deduction) -> ControlFlow<B>,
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
        start.each(&masks, size, &mut |places, digits| {
            let set =
                VirtualSubset { house, cells: geometry.cells_at(house, places), digits: DigitSet::from_bits(digits) };
            Deduction::clearing(board, UniquenessRule::Naked(set), others - set.cells, set.digits)
                .map_or(Continue(()), &mut *visit)
        })
    }

    /// Visits the hidden subsets of this many digits that include a loop's pair, and none of its extras.
    pub(super) fn each_hidden<B>(
        self,
        board: &Board,
        pair: DigitSet,
        (house, size): (House, usize),
        visit: &mut impl FnMut(Deduction) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let geometry = board.geometry();
        let union = geometry.places_in(board.cells_of(pair) - self.cells, house);
        if count(union) >= size {
            return Continue(());
        }
        let options = (board.digits_of(geometry.cells_of(house) & board.empty()) - pair - self.digits).bits();
        let masks = SubsetKind::Hidden.masks(board, house);
        MaskChoice { options, missing: size - 2, chosen: pair.bits(), union }.each(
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

/// Some of nine masks, by their indices, and the bits that they have between them.
struct MaskChoice {
    options: u16,
    missing: usize,
    chosen: u16,
    union: u16,
}

impl MaskChoice {
    /// Visits every way to add the missing masks that ends with `width` bits, in ascending order of `chosen`.
    fn each<B>(
        self,
        masks: &[u16; 9],
        width: usize,
        visit: &mut impl FnMut(u16, u16) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if self.missing == 0 {
            return if count(self.union) == width { visit(self.chosen, self.union) } else { Continue(()) };
        }
        let (mut rest, mut options) = (self.options, 0);
        while rest != 0 {
            let index = rest.trailing_zeros() as usize;
            let (chosen, union) = (self.chosen | 1 << index, self.union | masks[index]);
            if count(union) <= width {
                Self { options, missing: self.missing - 1, chosen, union }.each(masks, width, visit)?;
                options |= 1 << index;
            }
            rest &= rest - 1;
        }
        Continue(())
    }
}
