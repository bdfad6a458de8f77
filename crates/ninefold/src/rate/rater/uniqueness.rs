//! Explainer's choice among unique loops, and its ratings for them and for graves.

use std::ops::ControlFlow::{Break, Continue};

use super::moves::Move;
use crate::logic::Board;
use crate::logic::uniqueness::rules::UniquenessRule;
use crate::logic::uniqueness::{bug::Bug, loops};
use crate::rate::scale::{Method, Rating};

/// The lowest rating wins, then the lowest type, and then the first found. [`loops::each`] meets the loops in the same
/// order as Explainer does.
pub(super) fn loop_move(board: &Board) -> Option<Move> {
    let mut best: Option<((f64, u8), Move)> = None;
    let _ = loops::each::<_, ()>(board, |ring| {
        let (method, length) = match ring.cells.len() {
            4 => (Method::UniqueRectangle, 0.0),
            6 => (Method::UniqueLoop, 0.1),
            8 => (Method::UniqueLoop, 0.2),
            _ => (Method::UniqueLoop, 0.5),
        };
        ring.each_deduction(board, |deduction| {
            let (kind, set_size) = match deduction.rule {
                UniquenessRule::OneCell => (1, 1),
                UniquenessRule::OneDigit => (2, 1),
                UniquenessRule::Naked(set) => (3, set.digits.len()),
                // Explainer misses the hidden subsets that have fewer digits than the extras have.
                UniquenessRule::Hidden(set) if set.digits.len() < ring.extras(board).digits.len() => {
                    return Continue(());
                }
                UniquenessRule::Hidden(set) => (3, set.cells.len()),
                _ => (4, 1),
            };
            // Explainer compares these sums as they are, so their rounding errors break some ties.
            let rank = (4.5 + length + (set_size - 1) as f64 * 0.1, kind);
            if best.as_ref().is_none_or(|(known, _)| rank < *known) {
                best =
                    Some((rank, Move { method, rating: Rating::round(rank.0), eliminations: deduction.eliminations }));
            }
            Continue(())
        })
    });
    best.map(|(_, found)| found)
}

/// Explainer takes the first deduction, in the order that [`Bug::each_deduction`] has too.
pub(super) fn bug_move(board: &Board) -> Option<Move> {
    let deduction = Bug::of(board)?.each_deduction(board, Break).break_value()?;
    let tenths = match deduction.rule {
        UniquenessRule::OneCell => 0,
        UniquenessRule::Naked(set) => set.digits.len() as u8,
        _ => 1,
    };
    let rating = Rating::from_tenths(Method::Bug.base().tenths() + tenths);
    Some(Move { method: Method::Bug, rating, eliminations: deduction.eliminations })
}
