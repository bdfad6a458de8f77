//! The one model of a game, under every front end.
//!
//! A game is a puzzle and a list of [`Move`]s. The board is what replaying them gives, so undo, redo and saving are all
//! the same thing. It reads no clock: the front end says how much time has gone by.
//!
//! ```
//! use ninefold::game::{Game, Move, Settings};
//! use ninefold::{Digit, Grid};
//!
//! let puzzle: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let mut game = Game::new(&puzzle.into(), Settings::default())?;
//! game.play(Move::Enter { cell: "r1c3".parse()?, digit: Digit::new(4).unwrap() })?;
//! game.undo()?;
//! assert_eq!(game.position().grid(), &puzzle);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod help;
mod hint;
mod history;
mod moves;
mod player_board;
mod record;
mod settings;
mod status;
mod times;
mod view;

use crate::board::{Cell, Digit, Grid, Position};
use crate::logic::{Board, Level};
use crate::snapshot::Snapshot;
use crate::solve::{Improper, Proper};
pub use advice::{Advice, AutoSolve, StepView};
pub use hint::{Detail, HintAction, HintStage};
pub use history::Revision;
pub use moves::{Color, Move};
use player_board::PlayerBoard;
pub use record::{Inconsistent, Record};
pub use settings::{Checking, Notes, Settings};
pub use status::{Refusal, Status};
pub use times::{BestTimes, Unranked};
pub use view::{CellView, Fault, View};

/// The level of a game for which the player has chosen none.
pub const FIRST_LEVEL: Level = Level::Easy;

/// A proper puzzle, being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    record: Record,
    solution: Grid,
    level: Level,
    /// The result of replaying the moves that are not undone.
    board: PlayerBoard,
}

impl Game {
    /// Starts a game. Any entries and bans of the snapshot are its first move, unless it is a contest.
    ///
    /// A game that comes with pencil marks opens with them in sight, whatever the settings say of notes.
    pub fn new(snapshot: &Snapshot, settings: Settings) -> Result<Self, Improper> {
        let (sudoku, position) = (snapshot.sudoku(), &snapshot.position());
        let has_marks = sudoku.marks().is_some() || (!settings.is_contest && position.has_bans());
        let preferred = Settings { is_contest: false, ..settings };
        let settings =
            if has_marks { Settings { notes: Notes::Automatic, hides_notes: false, ..settings } } else { settings };
        let mut game = Self::start(Record::new(sudoku, settings))?;
        game.set_title(snapshot.title());
        game.set_settings(settings);
        game.record.preferred = (preferred != game.record.settings).then_some(preferred);
        if !settings.is_contest && game.play(Move::reaching(position)).is_ok() {
            // The player has seen this work, even if it is undone and so drops out of the moves.
            game.record.is_helped = true;
        }
        Ok(game)
    }

    /// The game before any of the record's moves.
    fn start(record: Record) -> Result<Self, Improper> {
        let proper = Proper::new(&record.sudoku())?;
        let (solution, level) = (*proper.solution(), Board::of_proper(&proper).level());
        Ok(Self { board: record.blank_board(), record, solution, level })
    }

    /// All that needs saving.
    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// The givens, and entries everywhere else. To show it to the player, use [`Game::reveal_solution`].
    pub const fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The puzzle's level.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The givens, entries and bans. With notes by hand, one that was rubbed out of a complete set is a ban too.
    pub fn position(&self) -> Position {
        self.board.position(self.record.settings.notes)
    }

    /// The puzzle at its present position, with its title.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(self.record.sudoku(), self.position()).with_title(self.record.title.as_deref())
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        let grid = self.board.grid();
        if grid.to_line() == self.solution.to_line() {
            Status::Won
        } else if self.record.settings.is_contest
            && grid.digits().any(|(cell, digit)| self.solution.get(cell) != Some(digit))
        {
            Status::Lost
        } else if self.record.is_paused {
            Status::Paused
        } else {
            Status::Playing
        }
    }

    fn require_playing(&self) -> Result<(), Refusal> {
        match self.status() {
            Status::Playing => Ok(()),
            Status::Paused => Err(Refusal::Paused),
            Status::Won | Status::Lost => Err(Refusal::Over),
        }
    }

    /// Makes a move, in place of any that were undone.
    ///
    /// Filling in the notes leaves out those that were rubbed out, and a mark that is erased takes its colour with it.
    /// A move that writes notes brings them into sight.
    pub fn play(&mut self, next: Move) -> Result<(), Refusal> {
        let is_aid = matches!(next, Move::Deduce { .. } | Move::FillNotes);
        let is_pencilled = matches!(next, Move::Note { .. } | Move::Ban { .. } | Move::FillNotes);
        if is_aid { self.require_aids() } else { self.require_playing() }?;
        let (moves, mut board) = (self.board.moves_for(next)?, self.board.clone());
        moves.iter().try_for_each(|made| board.apply(made))?;
        if board == self.board {
            return Err(Refusal::Nothing);
        }
        self.board = board;
        self.record.push(moves);
        self.record.is_helped |= is_aid || self.shows_mistake();
        if is_pencilled && self.record.settings.hides_notes {
            self.set_settings(Settings { hides_notes: false, ..self.record.settings });
        }
        Ok(())
    }

    /// The move that switches a pencil mark: a note if they are made by hand, and otherwise a ban.
    pub const fn pencil(&self, cell: Cell, digit: Digit) -> Move {
        match self.record.settings.notes {
            Notes::ByHand => Move::Note { cell, digit },
            Notes::Automatic => Move::Ban { cell, digit },
        }
    }

    /// Adds to the time played, if the clock runs.
    pub fn tick(&mut self, milliseconds: u64) {
        if self.status() == Status::Playing {
            self.record.milliseconds = self.record.milliseconds.saturating_add(milliseconds);
        }
    }

    /// Stops or starts the clock.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.record.is_paused = is_paused && !self.status().is_over();
    }

    /// Changes the settings, which undo leaves alone. Whether it is a contest can't change.
    pub fn set_settings(&mut self, settings: Settings) {
        let (before, after) = (self.record.settings, self.record.allowed(settings));
        self.record.settings = after;
        self.record.preferred = self.record.preferred.map(|preferred| preferred.with_changes(before, after));
        self.record.is_helped |= self.shows_mistake() || self.writes_notes();
    }

    /// The settings that the player has chosen, for the next game to take over. They are never those of a contest.
    pub fn preferred_settings(&self) -> Settings {
        let Record { settings, preferred, .. } = self.record;
        preferred.unwrap_or(if settings.is_contest { Settings::default() } else { settings })
    }

    /// Names the game. The text may be anything, so it must be shown as text.
    pub fn set_title(&mut self, title: Option<&str>) {
        self.record.title = title.map(String::from);
    }
}

impl TryFrom<Record> for Game {
    type Error = Inconsistent;

    fn try_from(record: Record) -> Result<Self, Inconsistent> {
        record.replay(record.moves.len())?;
        Ok(Self {
            board: record.replay(record.done)?,
            ..Self::start(Record { settings: record.allowed(record.settings), ..record })?
        })
    }
}
