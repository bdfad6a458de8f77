//! A game as it is saved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::moves::Move;
use super::player_board::PlayerBoard;
use super::settings::{Checking, Notes, Settings};
use super::status::Refusal;
use crate::board::{Candidate, Candidates, Cell, Grid};
use crate::solve::{Improper, Puzzle, Sudoku};

/// All that a [`Game`](super::Game) can be rebuilt from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The givens.
    pub puzzle: Grid,
    /// In a puzzle of pencil marks, the candidates that it does not have.
    pub excluded: Vec<Candidate>,
    /// The puzzle's name.
    pub title: Option<String>,
    /// The settings.
    pub settings: Settings,
    /// The player's own settings, if a contest or the puzzle's pencil marks have overruled them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub preferred: Option<Settings>,
    /// The time played.
    pub milliseconds: u64,
    /// Whether the clock is stopped.
    pub is_paused: bool,
    /// Whether a hint or another aid has been used, which keeps the time off the list of the best.
    pub is_helped: bool,
    /// How many of the moves are not undone.
    pub done: usize,
    /// Every move, the undone ones last.
    pub moves: Vec<Move>,
    /// The indices of the moves that are undone and redone together with the one before.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub joined: BTreeSet<usize>,
}

/// A record is not that of any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Inconsistent {
    /// Its puzzle has no solution or several.
    #[error(transparent)]
    Puzzle(#[from] Improper),
    /// One of its moves can't be made.
    #[error("a move can't be made: {0}")]
    Move(#[from] Refusal),
    /// It counts more moves than it has.
    #[error("some moves are missing")]
    Missing,
}

impl Record {
    pub(super) fn new(sudoku: &Sudoku, settings: Settings) -> Self {
        let (puzzle, marks) = (*sudoku.givens(), sudoku.marks().unwrap_or(&Candidates::ALL));
        let lacking = |cell: Cell| (!marks[cell]).iter().map(move |digit| Candidate::new(cell, digit));
        Self {
            puzzle,
            excluded: (!puzzle.givens()).iter().flat_map(lacking).collect(),
            title: None,
            settings,
            preferred: None,
            milliseconds: 0,
            is_paused: false,
            is_helped: false,
            done: 0,
            moves: Vec::new(),
            joined: BTreeSet::new(),
        }
    }

    /// The record with its clock at zero and running. Two saves of a game are in conflict only if these differ, since
    /// the clock moves whenever the game is open.
    #[must_use]
    pub fn without_clock(&self) -> Self {
        Self { milliseconds: 0, is_paused: false, ..self.clone() }
    }

    /// Whether the two are games of the same puzzle.
    pub fn has_same_puzzle(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && self.excluded == other.excluded
    }

    /// Whether the player would lose anything if this record were lost. Moves that are undone count too.
    pub const fn is_begun(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Forgets the moves and the time played.
    pub(super) fn clear_history(&mut self) {
        *self = Self { done: 0, moves: Vec::new(), joined: BTreeSet::new(), ..self.without_clock() };
    }

    /// Whether the puzzle is one of pencil marks.
    pub(super) fn is_sukaku(&self) -> bool {
        !self.excluded.is_empty()
    }

    /// The settings, without the aids that a contest forbids. A Sukaku can't be played without its candidates.
    pub(super) fn allowed(&self, settings: Settings) -> Settings {
        if !self.settings.is_contest {
            return Settings { is_contest: false, ..settings };
        }
        let notes = if self.is_sukaku() { settings.notes } else { Notes::ByHand };
        Settings { notes, checking: Checking::Off, is_contest: true, ..settings }
    }

    /// Adds moves that are undone as one, in place of any that were undone.
    pub(super) fn push(&mut self, moves: Vec<Move>) {
        self.moves.truncate(self.done);
        self.moves.extend(moves);
        self.joined.retain(|&index| index < self.done);
        self.joined.extend(self.done + 1..self.moves.len());
        self.done = self.moves.len();
    }

    /// Whether undo and redo may stop with this many moves done.
    pub(super) fn is_stop(&self, done: usize) -> bool {
        !self.joined.contains(&done)
    }

    pub(super) fn stops(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..=self.moves.len()).filter(|&done| self.is_stop(done))
    }

    /// The puzzle, be it givens or pencil marks.
    pub fn sudoku(&self) -> Sudoku {
        if !self.is_sukaku() {
            return Sudoku::new(self.puzzle);
        }
        let mut marks = Puzzle::Givens(&self.puzzle).marks();
        self.excluded.iter().for_each(|gone| marks[gone.cell] -= gone.digit);
        Sudoku::from_marks(marks)
    }

    pub(super) fn blank_board(&self) -> PlayerBoard {
        PlayerBoard::new(self.sudoku().start())
    }

    pub(super) fn replay(&self, moves: usize) -> Result<PlayerBoard, Inconsistent> {
        let mut board = self.blank_board();
        self.moves.get(..moves).ok_or(Inconsistent::Missing)?.iter().try_for_each(|made| board.apply(made))?;
        Ok(board)
    }
}
