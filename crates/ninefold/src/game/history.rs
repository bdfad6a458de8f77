//! Undo and redo, and going back to before a mistake.

use serde::Serialize;

use super::Game;
use super::status::{Refusal, Status};
use crate::board::CellSet;
use crate::prose::{and, counted};
use crate::solve::Mistake;

/// More cells than this are counted, and not named.
const MOST_NAMED: usize = 3;

/// What an undo or a redo has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Revision {
    /// The cells whose digit, notes, bans or colours have changed.
    pub cells: CellSet,
    /// A sentence that tells the player.
    pub text: String,
}

impl Revision {
    fn of_one_move(verb: &str, cells: CellSet) -> Self {
        let place = if (1..=MOST_NAMED).contains(&cells.len()) { and(cells) } else { counted(cells.len(), "cell") };
        Self { cells, text: format!("{verb} the move in {place}.") }
    }
}

impl Game {
    /// Undo and redo also work in a game that is won, unless it is a contest.
    pub(super) fn require_history(&self) -> Result<(), Refusal> {
        if self.status() == Status::Won && !self.record.settings.is_contest { Ok(()) } else { self.require_playing() }
    }

    /// Takes back the last move. A finished game can be taken back too, but not a contest.
    pub fn undo(&mut self) -> Result<Revision, Refusal> {
        let earlier = self.record.stops().rfind(|&stop| stop < self.record.done);
        self.go_to(earlier).map(|cells| Revision::of_one_move("Undid", cells))
    }

    /// Makes the last undone move again.
    pub fn redo(&mut self) -> Result<Revision, Refusal> {
        let later = self.record.stops().find(|&stop| stop > self.record.done);
        self.go_to(later).map(|cells| Revision::of_one_move("Redid", cells))
    }

    /// Undoes moves until the board has no mistake. They can be redone.
    ///
    /// Like checking against the solution, this is help only if it finds a mistake.
    pub fn back_to_first_mistake(&mut self) -> Result<Revision, Refusal> {
        self.require_aids()?;
        let record = &self.record;
        let (mut board, mut last_sound) = (record.blank_board(), 0);
        for (made, done) in record.moves[..record.done].iter().zip(1..) {
            let _ = board.apply(made);
            let is_sound = Mistake::all(&board.position(record.settings.notes), &self.solution).is_empty();
            if is_sound && record.is_stop(done) {
                last_sound = done;
            }
        }
        let undone = (last_sound..record.done).filter(|&done| record.is_stop(done)).count();
        if undone == 0 {
            return Err(Refusal::NoMistake);
        }
        self.record.is_helped = true;
        let text = format!("Undid {}, to before your first mistake.", counted(undone, "move"));
        self.go_to(Some(last_sound)).map(|cells| Revision { cells, text })
    }

    /// Returns the cells that change.
    fn go_to(&mut self, done: Option<usize>) -> Result<CellSet, Refusal> {
        self.require_history()?;
        self.record.done = done.ok_or(Refusal::Nothing)?;
        let board = self.record.replay(self.record.done).expect("these moves have been made before");
        let changed = board.differences(&self.board);
        self.board = board;
        self.record.is_helped |= self.shows_mistake();
        Ok(changed)
    }
}
