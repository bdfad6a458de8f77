//! A player's best times.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Game;
use super::moves::Move;
use super::status::Status;
use crate::logic::Level;

/// A puzzle with more givens than this is too short to compare with others. A generated beginner's has at most 40.
const MOST_GIVENS: usize = 45;

/// Nobody can fill in a puzzle of [`MOST_GIVENS`] sooner than this. A shorter time may still be in a player's file,
/// because earlier releases counted nearly full grids too.
const FEWEST_MILLISECONDS: u64 = 10_000;

/// Why a game's time can't be among the best. `{}` prints a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unranked {
    /// It did not start from givens alone.
    #[error("A puzzle that comes with entries or marks sets no best time.")]
    Begun,
    /// There was too little to fill in.
    #[error("A puzzle with over {MOST_GIVENS} givens sets no best time.")]
    Short,
    /// The player has had a hint or another aid.
    #[error("A game with help sets no best time.")]
    Helped,
}

impl Game {
    /// Why this game's time can't be among the best, if it can't.
    pub fn unranked(&self) -> Option<Unranked> {
        let record = &self.record;
        if record.is_sukaku() || record.moves.iter().any(|made| matches!(made, Move::Import { .. })) {
            Some(Unranked::Begun)
        } else if record.puzzle.givens().len() > MOST_GIVENS {
            Some(Unranked::Short)
        } else {
            record.is_helped.then_some(Unranked::Helped)
        }
    }
}

/// The fewest milliseconds in which a game of each level has been won, unless it was [`Unranked`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BestTimes(
    #[cfg_attr(feature = "typescript", tsify(type = "Partial<Record<Level, number>>"))] BTreeMap<Level, u64>,
);

impl BestTimes {
    /// The best time of a level.
    pub fn get(&self, level: Level) -> Option<u64> {
        self.0.get(&level).copied()
    }

    /// Takes the game's time if it is a new best, and says whether it is.
    pub fn enter(&mut self, game: &Game) -> bool {
        game.status() == Status::Won
            && game.unranked().is_none()
            && self.offer(game.level(), game.record().milliseconds)
    }

    /// Takes each of the other times that is better, and says whether any is.
    pub fn merge(&mut self, other: &Self) -> bool {
        other.0.iter().fold(false, |has_changed, (&level, &time)| self.offer(level, time) | has_changed)
    }

    /// Any possible time beats an impossible one, which would otherwise stand for good.
    fn offer(&mut self, level: Level, time: u64) -> bool {
        let rank = |time| (time < FEWEST_MILLISECONDS, time);
        let is_best = self.get(level).is_none_or(|best| rank(time) < rank(best));
        self.0.extend(is_best.then_some((level, time)));
        is_best
    }
}
