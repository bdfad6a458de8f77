//! A puzzle's level, worked out without its path.

use super::{Board, Level, Technique, chains, singles};
use crate::board::{Geometry, HouseKind};
use crate::cancel::{Cancel, Cancellable, uncancelled};
use crate::solve::{Improper, Proper, Puzzle};

/// When chains are taken all at once, those of up to this many nodes are worth the search.
const SWEEPING_CHAIN: u32 = 12;

/// A puzzle's level. This is far quicker than [`explain`](super::explain).
pub fn level<'a>(puzzle: impl Into<Puzzle<'a>>) -> Result<Level, Improper> {
    Ok(Board::of_proper(&Proper::new(puzzle)?).level())
}

impl Board {
    /// The level of a board that has one solution.
    pub fn level(self) -> Level {
        uncancelled(|cancel| self.level_while(cancel))
    }

    /// [`Board::level`], unless it is cancelled.
    pub fn level_while<'a>(self, cancel: impl Into<Cancel<'a>>) -> Option<Level> {
        Some(self.try_level_up_to(Level::Expert, cancel.into()).ok()?.unwrap_or(Level::Evil))
    }

    /// As [`Board::level`], but `None` as soon as the level is known to be above `highest`.
    pub fn level_up_to(self, highest: Level) -> Option<Level> {
        uncancelled(|cancel| self.try_level_up_to(highest, cancel).ok())
    }

    pub(crate) fn try_level_up_to(mut self, highest: Level, cancel: Cancel<'_>) -> Cancellable<Option<Level>> {
        if self.suits_beginners() {
            return Ok(Some(Level::Beginner));
        }
        let mut level = Level::Easy;
        let techniques = Technique::beyond_singles(highest.min(Level::Expert));
        loop {
            singles::place_all(&mut self);
            if self.empty().is_empty() {
                return Ok(Some(level).filter(|&level| level <= highest));
            }
            let Some(step) = self.try_next_step(techniques, cancel)? else {
                return Ok((highest == Level::Evil).then_some(highest));
            };
            if step.technique.level() == Level::Expert && level < Level::Expert && self.yields_to_chains() {
                return Ok(Some(Level::Expert));
            }
            level = level.max(step.technique.level());
            step.apply(&mut self);
        }
    }

    /// Whether full houses and hidden singles in boxes finish a board that has plenty of digits.
    pub(super) fn suits_beginners(mut self) -> bool {
        if (self.geometry().cells() - self.empty()).len() < Level::BEGINNER_GIVENS {
            return false;
        }
        loop {
            let last_cells = singles::last_cells(&self);
            if !(singles::place_naked(&mut self, last_cells) | singles::place_hidden(&mut self, &[HouseKind::Box])) {
                return self.empty().is_empty();
            }
        }
    }

    /// Whether plain chains and the techniques up to the medium level finish the board, which is then at most expert.
    ///
    /// These never spoil one another, so all chains are taken at once, and none is traced.
    pub(crate) fn yields_to_chains(mut self) -> bool {
        let medium = Technique::beyond_singles(Level::Medium);
        loop {
            singles::place_all(&mut self);
            if self.empty().is_empty() {
                return true;
            }
            let refuted = chains::refutations(&self, Technique::Aic, SWEEPING_CHAIN);
            for chains::Refutation { candidate, .. } in refuted.iter().filter(|refuted| refuted.is_on) {
                self.remove(candidate.cell, candidate.digit);
            }
            if refuted.is_empty() {
                let Some(step) = self.next_step(medium) else { return false };
                step.apply(&mut self);
            }
        }
    }
}
