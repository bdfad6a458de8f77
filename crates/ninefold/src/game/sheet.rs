//! The board with all that a player has written on it.

use std::collections::BTreeMap;

use super::{Color, Move, Notes, Refusal};
use crate::board::{Candidate, Candidates, Cell, Digit, DigitSet, Grid, Position};

/// An entry never rubs out a note. It only hides those of its peers, which show again when it goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sheet {
    /// The puzzle, with the bans that are part of it.
    start: Position,
    position: Position,
    notes: Candidates,
    /// Notes that were made although a peer held the digit, and so are not hidden.
    insisted: Candidates,
    pub(super) colors: BTreeMap<(Cell, Option<Digit>), Color>,
}

impl Sheet {
    pub(super) fn new(start: Position) -> Self {
        Self { start, position: start, notes: Candidates::NONE, insisted: Candidates::NONE, colors: BTreeMap::new() }
    }

    pub(super) fn grid(&self) -> &Grid {
        self.position.grid()
    }

    /// The candidates that show in a cell.
    pub(super) fn shown(&self, cell: Cell, notes: Notes) -> DigitSet {
        match notes {
            _ if self.grid().get(cell).is_some() => DigitSet::EMPTY,
            Notes::Automatic => self.position.candidates(cell),
            Notes::ByHand => {
                self.notes[cell] & (self.position.candidates(cell) | (self.insisted[cell] - self.position.bans(cell)))
            }
        }
    }

    /// The player's own bans in an empty cell.
    pub(super) fn bans(&self, cell: Cell) -> DigitSet {
        if self.grid().get(cell).is_some() { DigitSet::EMPTY } else { self.position.bans(cell) - self.start.bans(cell) }
    }

    pub(super) fn position(&self, notes: Notes) -> Position {
        let (mut position, empty) = (self.position, !self.grid().filled());
        if notes == Notes::ByHand && empty.iter().all(|cell| !self.notes[cell].is_empty()) {
            empty.iter().for_each(|cell| position.ban(cell, self.position.candidates(cell) - self.notes[cell]));
        }
        position
    }

    /// After a refusal the sheet may be half changed.
    pub(super) fn apply(&mut self, next: &Move) -> Result<(), Refusal> {
        match *next {
            Move::Enter { cell, digit } => self.position.place(cell, digit).map_err(|_| Refusal::Given(cell))?,
            Move::Erase { cell } if self.grid().get(cell).is_some() => {
                self.position.erase(cell).map_err(|_| Refusal::Given(cell))?
            }
            Move::Erase { cell } => self.clear_notes(cell),
            Move::Note { cell, digit } => self.switch_note(self.require_empty(cell)?, digit),
            Move::Ban { cell, digit } if self.bans(self.require_empty(cell)?).contains(digit) => {
                self.position.unban(cell, digit)
            }
            Move::Ban { cell, digit } => self.position.ban(cell, self.position.candidates(cell) & digit),
            // The notes that entries hide are made too, so that they show if an entry turns out wrong.
            Move::FillNotes => {
                (self.notes, self.insisted) =
                    (Candidates::from_fn(|cell| self.start.candidates(cell)), Candidates::NONE)
            }
            Move::ResetNotes => Cell::all().for_each(|cell| self.clear_notes(cell)),
            Move::Paint { cell, digit, color } => {
                let old = self.colors.remove(&(cell, digit));
                self.colors.extend(color.filter(|_| color != old).map(|color| ((cell, digit), color)));
            }
            Move::ClearColors => self.colors.clear(),
            Move::Deduce { ref placements, ref eliminations } | Move::Import { ref placements, ref eliminations } => {
                eliminations.iter().for_each(|gone| self.position.ban(gone.cell, gone.digit));
                for &Candidate { cell, digit } in placements {
                    self.apply(&Move::Enter { cell, digit })?;
                }
            }
            Move::Restart => *self = Self::new(self.start),
        }
        Ok(())
    }

    fn require_empty(&self, cell: Cell) -> Result<Cell, Refusal> {
        match self.grid().get(cell) {
            None => Ok(cell),
            Some(_) if self.grid().is_given(cell) => Err(Refusal::Given(cell)),
            Some(_) => Err(Refusal::Filled(cell)),
        }
    }

    fn switch_note(&mut self, cell: Cell, digit: Digit) {
        if self.shown(cell, Notes::ByHand).contains(digit) {
            self.notes[cell] -= digit;
            self.insisted[cell] -= digit;
        } else if !self.start.bans(cell).contains(digit) {
            self.position.unban(cell, digit);
            self.notes[cell] |= digit;
            self.insisted[cell] |= DigitSet::of(digit) - self.position.candidates(cell);
        }
    }

    fn clear_notes(&mut self, cell: Cell) {
        (self.notes[cell], self.insisted[cell]) = (DigitSet::EMPTY, DigitSet::EMPTY);
        self.position.unban(cell, !self.start.bans(cell));
    }
}
