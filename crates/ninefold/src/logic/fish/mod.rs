//! Fish and templates: what follows from the places of one digit.
//!
//! A fish has some base houses, each of which needs the digit, and as many cover houses, which hold the bases' places.
//! The bases then use up the covers. A place that spoils this count is a fin.

pub(crate) mod basic;
mod general;
mod pattern;
pub(super) mod template;

use super::{Board, Flow, Sink, Step, Technique};
use crate::board::Layout;
use crate::cancel::Cancel;
use general::Family;
pub(super) use pattern::{Fish, overlap};

/// The most bases of a franken fish.
const LARGEST_FRANKEN: usize = 4;
/// The most bases of a mutant fish.
const LARGEST_MUTANT: usize = 6;

pub(super) fn find<L: Layout>(board: &Board<L>, technique: Technique, cancel: Cancel<'_>, sink: Sink<'_, L>) -> Flow {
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
