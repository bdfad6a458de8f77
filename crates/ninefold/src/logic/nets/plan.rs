//! What a search for nets is asked for, and what it concludes.

use super::graph::{Group, Literal, Node};
use super::run::Propagation;

/// What to search for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub(crate) propagation: Propagation,
    pub(crate) proofs: Proofs,
    pub(crate) false_assumptions: FalseAssumptions,
}

impl Plan {
    pub(crate) const fn new(propagation: Propagation, proofs: Proofs) -> Self {
        Self { propagation, proofs, false_assumptions: FalseAssumptions::All }
    }
}

/// Which proofs the caller needs. Measuring a proof is costly, so a search skips those that can't be among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proofs {
    /// Only the smallest proof on the board.
    Smallest,
    /// The smallest proof of every conclusion.
    SmallestOfEach,
    /// The smallest proof on the board, and some proof of every conclusion that has one of at most this size.
    AnyUpTo(u32),
}

/// Which candidates a search assumes to be false, after it has assumed each to be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FalseAssumptions {
    /// Every candidate whose being false may have a consequence.
    All,
    /// The same, less those that the runs from true candidates have already shown to prove nothing.
    Promising,
}

/// Why something must hold. Between proofs of one size, the earlier kind is preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// It follows whether this node is true or false.
    Agreement(Node),
    /// It follows from each candidate of a cell.
    Cell(Group),
    /// It follows from each place of a digit in a house.
    House(Group),
    /// Its opposite leads to a clash.
    Contradiction,
}

/// A literal that holds on the board, without any assumption.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Conclusion {
    pub(crate) literal: Literal,
    pub(crate) reason: Reason,
    /// The number of facts in all branches of the proof, plus the sizes of the different lemmas among them.
    pub(crate) size: u32,
    /// How many conclusions were noted before it. This breaks ties between equal ranks.
    pub(super) order: u32,
}

impl Conclusion {
    /// The proof with the lower rank is the easier to follow.
    pub(super) fn rank(&self) -> (u32, u8) {
        let kind = match self.reason {
            Reason::Agreement(_) => 0,
            Reason::Cell(_) => 1,
            Reason::House(_) => 2,
            Reason::Contradiction => 3,
        };
        (self.size, kind)
    }
}
