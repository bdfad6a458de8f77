//! Changes to a puzzle's givens.

use serde::{Serialize, Serializer};

use crate::board::{Candidates, Cell, CellSet, Digit, DigitSet, Grid};

/// A change to one cell. A blank is serialised as 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Change {
    /// The cell.
    pub cell: Cell,
    /// The given that it holds, if any.
    #[serde(serialize_with = "zero_for_blank")]
    pub from: Option<Digit>,
    /// The given that it should hold, if any.
    #[serde(serialize_with = "zero_for_blank")]
    pub to: Option<Digit>,
}

/// A change to one given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Repair {
    /// The given's cell.
    pub cell: Cell,
    /// What it holds.
    pub from: Digit,
    /// What it should hold, if anything. It is serialised as 0 for a blank.
    #[serde(serialize_with = "zero_for_blank")]
    pub to: Option<Digit>,
}

fn zero_for_blank<S: Serializer>(digit: &Option<Digit>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u8(digit.map_or(0, Digit::get))
}

/// Changes that together leave exactly one solution. `{}` prints them, as in `move the 1 from r8c7 to r8c6`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Correction {
    /// They are in different cells.
    pub changes: Vec<Change>,
}

impl Correction {
    /// The cells that it changes.
    pub fn cells(&self) -> CellSet {
        self.changes.iter().map(|change| change.cell).collect()
    }

    /// The corrected grid. Entries in other cells stay.
    pub fn applied_to(&self, grid: &Grid) -> Grid {
        let mut corrected = *grid;
        for change in &self.changes {
            match change.to {
                Some(digit) => corrected.set_given(change.cell, digit),
                None => corrected.clear(change.cell),
            }
        }
        corrected
    }

    /// The corrected pencil-mark puzzle, in which a new blank allows every digit.
    pub(crate) fn applied_to_marks(&self, marks: &Candidates) -> Candidates {
        let mut corrected = *marks;
        for change in &self.changes {
            corrected[change.cell] = change.to.map_or(DigitSet::ALL, DigitSet::of);
        }
        corrected
    }

    pub(super) fn as_repair(&self) -> Option<Repair> {
        match *self.changes {
            [Change { cell, from: Some(from), to }] => Some(Repair { cell, from, to }),
            _ => None,
        }
    }
}
