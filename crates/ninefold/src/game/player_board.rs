//! The board with all that a player has written on it.

use std::collections::BTreeMap;

use super::moves::{Color, Move};
use super::settings::Notes;
use super::status::Refusal;
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Position};

/// An entry never rubs out a note. It only hides those of its peers, which show again when it goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PlayerBoard {
    /// The puzzle, with the bans that are part of it.
    start: Position,
    position: Position,
    notes: Candidates,
    /// Notes that were made although a peer held the digit, and so are not hidden.
    forced_notes: Candidates,
    /// Notes that were rubbed out of a complete set, which makes them eliminations. Many players pencil in only some
    /// of a cell's candidates, so any other gap in the notes says nothing.
    eliminated: Candidates,
    colors: BTreeMap<(Cell, Option<Digit>), Color>,
}

impl PlayerBoard {
    pub(super) fn new(start: Position) -> Self {
        let none = Candidates::NONE;
        Self { start, position: start, notes: none, forced_notes: none, eliminated: none, colors: BTreeMap::new() }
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
                self.notes[cell]
                    & (self.position.candidates(cell) | (self.forced_notes[cell] - self.position.bans(cell)))
            }
        }
    }

    /// The player's own bans in an empty cell.
    pub(super) fn bans(&self, cell: Cell) -> DigitSet {
        if self.grid().get(cell).is_some() { DigitSet::EMPTY } else { self.position.bans(cell) - self.start.bans(cell) }
    }

    /// The digits whose colour shows in a cell. An entry hides colours just as it hides notes.
    fn paintable(&self, cell: Cell) -> DigitSet {
        if self.grid().get(cell).is_some() {
            return DigitSet::EMPTY;
        }
        let unplaced = |digits, &house| digits - self.grid().digits_in(house);
        cell.houses().iter().fold(self.start.candidates(cell), unplaced) | self.shown(cell, Notes::ByHand)
    }

    /// The colour that shows on a cell, or with `digit` on one of its candidates.
    pub(super) fn color(&self, cell: Cell, digit: Option<Digit>) -> Option<Color> {
        let color = self.colors.get(&(cell, digit)).copied();
        color.filter(|_| digit.is_none_or(|digit| self.paintable(cell).contains(digit)))
    }

    /// The candidates that the player has eliminated by rubbing out their notes.
    fn eliminations(&self) -> impl Iterator<Item = (Cell, Digit)> {
        let in_cell = |cell: Cell| self.eliminated[cell] & self.position.candidates(cell);
        Cell::all().flat_map(move |cell| in_cell(cell).iter().map(move |digit| (cell, digit)))
    }

    pub(super) fn position(&self, notes: Notes) -> Position {
        let mut position = self.position;
        if notes == Notes::ByHand {
            self.eliminations().for_each(|(cell, digit)| position.ban(cell, digit));
        }
        position
    }

    /// The cells in which something else is written or coloured on the other board.
    pub(super) fn differences(&self, other: &Self) -> CellSet {
        let contents = |board: &Self, cell: Cell| {
            let colors = Vec::from_iter(
                board.colors.iter().filter(|(key, _)| key.0 == cell).map(|(key, color)| (key.1, *color)),
            );
            (board.grid().get(cell), board.notes[cell], board.forced_notes[cell], board.position.bans(cell), colors)
        };
        Cell::all().filter(|&cell| contents(self, cell) != contents(other, cell)).collect()
    }

    /// The move, followed by those that finish what the player means by it.
    ///
    /// These rules are kept out of [`PlayerBoard::apply`], so that changing them never changes how a save replays.
    pub(super) fn moves_for(&self, next: Move) -> Result<Vec<Move>, Refusal> {
        let follow_ups = match next {
            Move::Paint { cell, digit: Some(digit), color: Some(_) } => {
                if !self.paintable(self.require_empty(cell)?).contains(digit) {
                    return Err(Refusal::NoCandidate(Candidate::new(cell, digit)));
                }
                Vec::new()
            }
            Move::FillNotes => self.eliminations().map(|(cell, digit)| Move::Note { cell, digit }).collect(),
            Move::Note { cell, digit } => self.unpainting(cell.into(), self.shown(cell, Notes::ByHand) & digit),
            Move::Erase { cell } | Move::Paint { cell, digit: None, color: None }
                if self.grid().get(cell).is_none() =>
            {
                self.unpainting(cell.into(), DigitSet::ALL)
            }
            Move::ResetNotes => self.unpainting(CellSet::ALL, DigitSet::ALL),
            _ => Vec::new(),
        };
        Ok([vec![next], follow_ups].concat())
    }

    /// The moves that take the colour off these digits in these cells.
    fn unpainting(&self, cells: CellSet, digits: DigitSet) -> Vec<Move> {
        let is_wanted = |(cell, digit): &(Cell, Option<Digit>)| {
            cells.contains(*cell) && digit.is_some_and(|digit| digits.contains(digit))
        };
        self.colors
            .keys()
            .copied()
            .filter(is_wanted)
            .map(|(cell, digit)| Move::Paint { cell, digit, color: None })
            .collect()
    }

    /// After a refusal the board may be half changed.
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
                self.notes = Candidates::from_fn(|cell| self.start.candidates(cell));
                (self.forced_notes, self.eliminated) = (Candidates::NONE, Candidates::NONE);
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
            self.rub_out(cell, digit);
        } else if !self.start.bans(cell).contains(digit) {
            self.position.unban(cell, digit);
            self.notes[cell] |= digit;
            self.eliminated[cell] -= digit;
            self.forced_notes[cell] |= DigitSet::of(digit) - self.position.candidates(cell);
        }
    }

    fn rub_out(&mut self, cell: Cell, digit: Digit) {
        let candidates = self.position.candidates(cell);
        if candidates.is_subset(self.notes[cell] | self.eliminated[cell]) {
            self.eliminated[cell] |= candidates & digit;
        }
        self.notes[cell] -= digit;
        self.forced_notes[cell] -= digit;
        // A player who rubs out every note is starting the cell afresh, and doesn't claim that it can hold nothing.
        if self.shown(cell, Notes::ByHand).is_empty() {
            self.eliminated[cell] = DigitSet::EMPTY;
        }
    }

    fn clear_notes(&mut self, cell: Cell) {
        for marks in [&mut self.notes, &mut self.forced_notes, &mut self.eliminated] {
            marks[cell] = DigitSet::EMPTY;
        }
        self.position.unban(cell, !self.start.bans(cell));
    }
}
