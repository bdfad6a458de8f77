//! The methods with a fixed rating.
//!
//! Up to the XYZ-Wing, no step spoils another: what one would have done can still be done after any other, by the same
//! method or an easier one. So all steps of a method are taken at once, and the board ends up as Explainer's does.

use std::ops::ControlFlow::{self, Break, Continue};

use super::moves::Move;
use crate::board::{Candidate, CandidateSet, CellSet, Classic, DigitSet, Geometry, HouseKind};
use crate::logic::subsets::{self, SubsetKind};
use crate::logic::{Board, Technique, als, fish, locked, singles, wings};
use crate::rate::scale::{Method, Rating};

type Effect = (CellSet, DigitSet);

/// Takes all the steps of the first method that has any, and returns that method. A method that rates no more than
/// `reached` is *free*: it can't raise the rating, so its steps may be taken out of turn.
#[inline]
pub(super) fn advance(board: &mut Board, reached: Rating) -> Option<Method> {
    use Method::*;
    let is_free = |method: Method| method.base() <= reached;
    if is_free(NakedSingle) {
        let before = board.empty();
        singles::place_all(board);
        if board.empty() != before {
            return Some(NakedSingle);
        }
    } else if let Some(method) = easy_singles(board, reached) {
        return Some(method);
    }
    // A direct step places a digit that the plain method and a hidden single would place too. So it need not be looked
    // for once the plain method is free.
    for (direct, plain) in [(DirectPointing, Pointing), (DirectClaiming, Claiming), (DirectHiddenPair, HiddenPair)] {
        if !is_free(plain) && place_direct(board, direct) {
            return Some(direct);
        }
    }
    if !is_free(NakedSingle) && singles::place_naked(board, CellSet::ALL) {
        return Some(NakedSingle);
    }
    if !is_free(HiddenTriple) && place_direct(board, DirectHiddenTriple) {
        return Some(DirectHiddenTriple);
    }
    let before = *board;
    [Pointing, Claiming, NakedPair, XWing, HiddenPair, NakedTriple, Swordfish, HiddenTriple, XyWing, XyzWing]
        .into_iter()
        .find(|&method| {
            let mut is_found = false;
            let _ = each_effect::<()>(&before, method, |(cells, digits)| {
                board.remove_all(cells, digits);
                is_found = true;
                Continue(())
            });
            is_found
        })
}

/// Places the singles of the first of the three easiest methods that has any. Those that are free are taken together.
#[inline]
fn easy_singles(board: &mut Board, reached: Rating) -> Option<Method> {
    if reached >= Method::HiddenSingleInLine.base() {
        return singles::place_hidden(board, &HouseKind::ALL).then_some(Method::HiddenSingleInLine);
    }
    let last_cells = |board: &mut Board| singles::place_naked(board, singles::last_cells(board));
    if reached < Method::HiddenSingleInBox.base() && last_cells(board) {
        Some(Method::FullHouse)
    } else if singles::place_hidden(board, &[HouseKind::Box]) {
        Some(Method::HiddenSingleInBox)
    } else if last_cells(board) {
        Some(Method::FullHouse)
    } else {
        singles::place_hidden(board, &HouseKind::ALL).then_some(Method::HiddenSingleInLine)
    }
}

/// Places the first hidden single that a pattern uncovers, without making the pattern's eliminations.
fn place_direct(board: &mut Board, method: Method) -> bool {
    let found = match method {
        Method::DirectPointing | Method::DirectClaiming => {
            let technique = if method == Method::DirectPointing { Technique::Pointing } else { Technique::Claiming };
            locked::each(board, technique, |locked| {
                let (cleared, kind) = (locked.effect(&Classic).0 & board.cells(locked.digit), locked.base.kind());
                let single = Classic.alone_in(board.cells(locked.digit) - cleared, kind).first();
                single.map_or(Continue(()), |cell| Break(Candidate::new(cell, locked.digit)))
            })
        }
        _ => {
            let size = if method == Method::DirectHiddenPair { 2 } else { 3 };
            subsets::each(board, SubsetKind::Hidden, size, size + 1, |set| {
                let single =
                    |digit| Some(Candidate::new((board.places(digit, set.house) - set.cells).single()?, digit));
                (!set.digits).iter().find_map(single).map_or(Continue(()), Break)
            })
        }
    };
    found.break_value().map(|single| board.place(single)).is_some()
}

#[inline]
fn each_effect<B>(board: &Board, method: Method, mut visit: impl FnMut(Effect) -> ControlFlow<B>) -> ControlFlow<B> {
    use Method::*;
    let size = match method {
        NakedPair | HiddenPair | XWing => 2,
        NakedTriple | HiddenTriple | Swordfish => 3,
        _ => 4,
    };
    let technique = match method {
        Pointing => Technique::Pointing,
        Claiming => Technique::Claiming,
        XyWing => Technique::XyWing,
        _ => Technique::XyzWing,
    };
    match method {
        Pointing | Claiming => locked::each(board, technique, |found| visit(found.effect(&Classic))),
        XyWing | XyzWing => wings::each(board, technique, |found| visit(found.effect(&Classic))),
        XWing | Swordfish | Jellyfish => fish::basic::each(board, size, |found| visit(found.effect(&Classic))),
        // In a house with fewer empty cells, the rest of them are a subset that comes earlier.
        NakedPair | NakedTriple | NakedQuad => {
            subsets::each(board, SubsetKind::Naked, size, 2 * size, |found| visit(found.effect(&Classic)))
        }
        _ => subsets::each(board, SubsetKind::Hidden, size, 2 * size + 1, |found| visit(found.effect(&Classic))),
    }
}

pub(super) fn quad_move(board: &Board) -> Option<Move> {
    [Method::NakedQuad, Method::Jellyfish, Method::HiddenQuad].into_iter().find_map(|method| {
        let (cells, digits) = each_effect(board, method, Break).break_value()?;
        Some(Move::new(method, CandidateSet::product(cells, digits)))
    })
}

/// Explainer takes the first exclusion, within the same bounds and in the same order as [`als::aligned::each`].
pub(super) fn aligned_move(board: &Board, method: Method) -> Option<Move> {
    let exclusion =
        als::aligned::each(board, if method == Method::AlignedPair { 2 } else { 3 }, Break).break_value()?;
    Some(Move::new(method, exclusion.removed))
}
