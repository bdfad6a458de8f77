//! What a step rests on, in terms that need no knowledge of its technique.

use serde::{Deserialize, Serialize};

use super::board::Board;
use crate::board::generic::CandidateSet;
use crate::board::{Candidate, Cell, Digit, DigitSet, Geometry, House, HouseSet, Layout, Nine};

/// A set of candidates of which at least one is true.
///
/// A step's conclusion follows from its truths and from one more rule: two candidates that exclude each other can't
/// both be true. So a step depends on an earlier one only if that removed a candidate from the scope of a truth.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Truth<L: Layout = Nine> {
    /// The cell holds some digit.
    Cell(Cell),
    /// The house holds the digit somewhere.
    House(House, Digit),
    /// One of these is true, since the puzzle has only one solution. They include those that are already ruled out.
    Guardians(Box<CandidateSet<L>>),
}

impl<L: Layout> Truth<L> {
    /// All the candidates that it speaks of, on an empty grid.
    #[inline]
    pub(crate) fn scope(&self, geometry: &impl Geometry<L>) -> CandidateSet<L> {
        match self {
            Self::Cell(cell) => CandidateSet::product(*cell, geometry.digits()),
            Self::House(house, digit) => CandidateSet::product(geometry.cells_of(*house), *digit),
            Self::Guardians(scope) => **scope,
        }
    }

    /// Those of them that the board still has.
    #[inline]
    pub fn members(&self, board: &Board<L>) -> CandidateSet<L> {
        self.scope(board.geometry()) & *board.candidates()
    }
}

/// The part that a house, cell or candidate plays in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// The pattern itself, or a house in which it lies.
    Base,
    /// A house that the pattern uses up, and so clears.
    Cover,
    /// A filled cell whose digit rules others out.
    Reason,
    /// The cell or candidate on which the cases turn.
    Pivot,
    /// What keeps the pattern from being a simpler or an impossible one: a fin, or a guardian.
    Extra,
    /// What is assumed, for the sake of argument.
    Assumed,
    /// True, if the assumption holds.
    On,
    /// False, if the assumption holds.
    Off,
    /// The first of several sets or colours. With more than four, the roles repeat.
    SetA,
    /// The second set or colour.
    SetB,
    /// The third set or colour.
    SetC,
    /// The fourth set or colour.
    SetD,
}

impl Role {
    /// The role of the set or colour with this index.
    pub const fn set(index: usize) -> Self {
        [Self::SetA, Self::SetB, Self::SetC, Self::SetD][index % 4]
    }
}

/// Something to draw, and its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Marked<T> {
    /// The house, cell or candidate.
    pub at: T,
    /// Its part in the step.
    pub role: Role,
}

/// What a link says about its two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Strength {
    /// If the first is false, the second is true.
    Strong,
    /// If the first is true, the second is false.
    Weak,
}

/// One inference. An end with several candidates is true if any of them is.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Link {
    /// Its start.
    pub from: Vec<Candidate>,
    /// Its end.
    pub to: Vec<Candidate>,
    /// What it says.
    pub strength: Strength,
}

/// All that a front end draws for a step, besides its placements and eliminations.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Evidence {
    /// Houses to outline.
    pub houses: Vec<Marked<House>>,
    /// Cells to shade.
    pub cells: Vec<Marked<Cell>>,
    /// Candidates to colour.
    pub candidates: Vec<Marked<Candidate>>,
    /// Arrows, in the order of the argument.
    pub links: Vec<Link>,
}

impl Evidence {
    pub(crate) fn mark_houses(&mut self, houses: impl Into<HouseSet>, role: Role) {
        self.houses.extend(houses.into().iter().map(|at| Marked { at, role }));
    }

    pub(crate) fn mark_cells(&mut self, cells: impl IntoIterator<Item = Cell>, role: Role) {
        self.cells.extend(cells.into_iter().map(|at| Marked { at, role }));
    }

    pub(crate) fn mark_candidates(&mut self, candidates: impl IntoIterator<Item = Candidate>, role: Role) {
        self.candidates.extend(candidates.into_iter().map(|at| Marked { at, role }));
    }

    /// Marks those of the digits that the cells still have.
    pub(crate) fn mark_digits<L: Layout>(
        &mut self,
        board: &Board<L>,
        cells: impl Into<L::CellSet>,
        digits: impl Into<DigitSet>,
        role: Role,
    ) {
        self.mark_candidates((CandidateSet::product(cells, digits) & *board.candidates()).iter(), role);
    }

    pub(crate) fn link(
        &mut self,
        from: impl IntoIterator<Item = Candidate>,
        strength: Strength,
        to: impl IntoIterator<Item = Candidate>,
    ) {
        self.links.push(Link { from: from.into_iter().collect(), to: to.into_iter().collect(), strength });
    }
}
