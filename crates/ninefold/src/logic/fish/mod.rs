//! Fish and templates: what follows from the places of one digit.
//!
//! A fish has some base houses, each of which needs the digit, and as many cover houses, which hold the bases' places.
//! The bases then use up the covers. A place that spoils this count is a fin.

pub(crate) mod basic;
mod general;
pub(super) mod template;

use super::{Argument, Board, Evidence, Flow, Role, Sink, Step, Technique, Truth};
use crate::board::{AnyCellSet, CellSet, Classic, Digit, Geometry, HouseSet};
use crate::cancel::Cancel;
use general::Family;

/// The most bases of a franken fish.
const LARGEST_FRANKEN: usize = 4;
/// The most bases of a mutant fish.
const LARGEST_MUTANT: usize = 6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Fish {
    pub(super) digit: Digit,
    pub(super) bases: HouseSet,
    pub(super) covers: HouseSet,
}

/// The cells that lie in two of the houses, or in three.
pub(super) fn overlap(geometry: &Classic, houses: HouseSet) -> CellSet {
    CellSet::in_two_of(houses.iter().map(|house| geometry.cells_of(house)))
}

impl Fish {
    /// The digit's places in the bases.
    pub(super) fn places(&self, board: &Board) -> CellSet {
        board.cells(self.digit) & board.geometry().cells_of_all(self.bases)
    }

    /// The places that lie in no cover, or that would serve two bases at once.
    pub(super) fn fins(&self, board: &Board) -> CellSet {
        let geometry = board.geometry();
        let places = self.places(board);
        (places - geometry.cells_of_all(self.covers)) | (places & overlap(geometry, self.bases))
    }

    /// The cells that lose the digit. A place in two covers is one of them, since it would use up both.
    fn targets(&self, board: &Board) -> CellSet {
        let geometry = board.geometry();
        let cleared =
            (geometry.cells_of_all(self.covers) - geometry.cells_of_all(self.bases)) | overlap(geometry, self.covers);
        cleared & board.cells(self.digit) & geometry.common_peers(self.fins(board))
    }
}

pub(super) fn find(board: &Board, technique: Technique, cancel: Cancel<'_>, sink: Sink<'_>) -> Flow {
    let mut emit = |fish: Fish| sink(Step::clearing(technique, board, (fish.targets(board), fish.digit.into()), fish));
    let mut plain = |size| {
        basic::each(board, size, |basic::BasicFish { digit, bases, covers }| emit(Fish { digit, bases, covers }))
    };
    let (family, sizes) = match technique {
        Technique::XWing => return plain(2),
        Technique::Swordfish => return plain(3),
        Technique::Jellyfish => return plain(4),
        Technique::FinnedXWing => (Family::Lines, 2..=2),
        Technique::FinnedSwordfish => (Family::Lines, 3..=3),
        Technique::FinnedJellyfish => (Family::Lines, 4..=4),
        Technique::FrankenFish => (Family::Franken, 2..=LARGEST_FRANKEN),
        Technique::MutantFish => (Family::Mutant, 2..=LARGEST_MUTANT),
        _ => return template::find(board, sink),
    };
    general::each(board, family, sizes, cancel, emit)
}

impl Argument for Fish {
    fn truths(&self, truths: &mut Vec<Truth>) {
        truths.extend(self.bases.iter().map(|base| Truth::House(base, self.digit)));
    }

    fn draw(&self, board: &Board, evidence: &mut Evidence) {
        let fins = self.fins(board);
        evidence.mark_houses(self.bases, Role::Base);
        evidence.mark_houses(self.covers, Role::Cover);
        evidence.mark_digits(board, self.places(board) - fins, self.digit, Role::Base);
        evidence.mark_digits(board, fins, self.digit, Role::Extra);
    }
}
