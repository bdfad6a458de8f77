//! A player's best times.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Game, Move, Status};
use crate::logic::Level;

/// The fewest milliseconds in which a game of each level has been won from its givens without help.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestTimes(BTreeMap<Level, u64>);

impl BestTimes {
    /// The best time of a level.
    pub fn get(&self, level: Level) -> Option<u64> {
        self.0.get(&level).copied()
    }

    /// Takes the game's time if it is a new best, and says whether it is.
    pub fn enter(&mut self, game: &Game) -> bool {
        let record = game.record();
        let is_fair = !record.is_helped && !record.moves.iter().any(|made| matches!(made, Move::Import { .. }));
        let is_best = game.status() == Status::Won
            && is_fair
            && record.done > 0
            && self.get(game.level()).is_none_or(|best| record.milliseconds < best);
        self.0.extend(is_best.then_some((game.level(), record.milliseconds)));
        is_best
    }
}
