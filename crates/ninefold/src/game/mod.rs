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
//! let mut game = Game::new((&puzzle).into(), &puzzle.into(), Settings::default())?;
//! game.play(Move::Enter { cell: "r1c3".parse()?, digit: Digit::new(4).unwrap() })?;
//! game.undo()?;
//! assert_eq!(game.position().grid(), &puzzle);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod moves;
mod record;
mod settings;
mod sheet;
mod times;
mod view;

use serde::Serialize;

use crate::board::{Cell, Digit, Grid, Position};
use crate::logic::{Board, Level};
use crate::solve::{Improper, Mistake, Puzzle, Solver};
pub use advice::{Advice, Reach, StepView};
pub use moves::{Color, Move};
pub use record::{Inconsistent, Record};
pub use settings::{Checking, Notes, Settings};
use sheet::Sheet;
pub use times::BestTimes;
pub use view::{CellView, Fault, View};

/// Whether the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// The clock runs.
    Playing,
    /// The clock stands, and the board should be hidden.
    Paused,
    /// The grid is the solution.
    Won,
    /// A wrong digit has ended a contest.
    Lost,
}

/// Why the game does not do what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The cell holds a given.
    #[error("{0} is a given, and can't be changed")]
    Given(Cell),
    /// Notes were asked for in a cell with a digit.
    #[error("{0} holds a digit; erase it to make notes there")]
    Filled(Cell),
    /// The move, undo or redo would change nothing.
    #[error("there is nothing to do")]
    Nothing,
    /// The game is paused.
    #[error("the game is paused")]
    Paused,
    /// The game is won or lost.
    #[error("the game is over")]
    Over,
    /// A contest has no aids.
    #[error("a contest has no hints or checking")]
    Contest,
    /// Reasoning can't go on from a mistake.
    #[error("there is a mistake on the board; ask for a hint to find it")]
    Mistaken,
}

/// A proper puzzle, being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    record: Record,
    solution: Grid,
    level: Level,
    /// What the moves that are not undone give.
    sheet: Sheet,
}

impl Game {
    /// Starts a game. Any entries and bans of `position` are its first move, unless it is a contest.
    ///
    /// A game that comes with pencil marks opens with them in sight, whatever the settings say of notes.
    pub fn new(puzzle: Puzzle<'_>, position: &Position, settings: Settings) -> Result<Self, Improper> {
        // A forum's grid of candidates is mostly an ordinary puzzle that someone has worked on.
        let givens = puzzle.givens();
        let needs_marks =
            matches!(puzzle, Puzzle::Marks(_)) && Solver::Fast.solve(puzzle) != Solver::Fast.solve(&givens);
        let has_marks =
            needs_marks || (!settings.is_contest && (matches!(puzzle, Puzzle::Marks(_)) || position.has_bans()));
        let settings =
            if has_marks { Settings { notes: Notes::Automatic, hides_notes: false, ..settings } } else { settings };
        let mut game = Self::start(Record::new(givens, needs_marks.then(|| puzzle.marks()), settings))?;
        if !settings.is_contest {
            let _ = game.play(Move::reaching(position));
        }
        Ok(game)
    }

    /// The game before any of the record's moves.
    fn start(record: Record) -> Result<Self, Improper> {
        let solution = *record.with_puzzle(|puzzle| Solver::Fast.solve(puzzle)).proper()?;
        let level = record.with_puzzle(|puzzle| Board::of_proper(puzzle).level());
        Ok(Self { sheet: record.blank_sheet(), record, solution, level })
    }

    /// All that needs saving.
    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// The givens, and entries everywhere else.
    pub const fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The puzzle's level.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The givens, entries and bans. Notes by hand count as bans once every empty cell has some.
    pub fn position(&self) -> Position {
        self.sheet.position(self.record.settings.notes)
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        let grid = self.sheet.grid();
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

    fn require_aids(&self) -> Result<(), Refusal> {
        self.require_playing().and(if self.record.settings.is_contest { Err(Refusal::Contest) } else { Ok(()) })
    }

    /// Undo and redo also work in a game that is won, unless it is a contest.
    fn require_history(&self) -> Result<(), Refusal> {
        if self.status() == Status::Won && !self.record.settings.is_contest { Ok(()) } else { self.require_playing() }
    }

    /// Makes a move, in place of any that were undone.
    pub fn play(&mut self, next: Move) -> Result<(), Refusal> {
        let is_aid = matches!(next, Move::Deduce { .. });
        if is_aid { self.require_aids() } else { self.require_playing() }?;
        let mut sheet = self.sheet.clone();
        sheet.apply(&next)?;
        if sheet == self.sheet {
            return Err(Refusal::Nothing);
        }
        self.record.moves.truncate(self.record.done);
        self.record.moves.push(next);
        (self.sheet, self.record.done) = (sheet, self.record.moves.len());
        self.record.is_helped |= is_aid || self.shows_mistake();
        Ok(())
    }

    /// The move that switches a pencil mark: a note if they are made by hand, and otherwise a ban.
    pub const fn pencil(&self, cell: Cell, digit: Digit) -> Move {
        match self.record.settings.notes {
            Notes::ByHand => Move::Note { cell, digit },
            Notes::Automatic => Move::Ban { cell, digit },
        }
    }

    /// Takes back the last move. A finished game can be taken back too, but not a contest.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.go_to(self.record.done.checked_sub(1))
    }

    /// Makes the last undone move again.
    pub fn redo(&mut self) -> Result<(), Refusal> {
        self.go_to(Some(self.record.done + 1).filter(|&done| done <= self.record.moves.len()))
    }

    /// Undoes moves until the board has no mistake. They can be redone.
    pub fn back_to_first_mistake(&mut self) -> Result<(), Refusal> {
        self.require_aids()?;
        let (mut sheet, mut last_sound) = (self.record.blank_sheet(), 0);
        for (index, made) in self.record.moves[..self.record.done].iter().enumerate() {
            let _ = sheet.apply(made);
            if Mistake::all(&sheet.position(self.record.settings.notes), &self.solution).is_empty() {
                last_sound = index + 1;
            }
        }
        self.record.is_helped = true;
        self.go_to(Some(last_sound).filter(|&done| done < self.record.done))
    }

    fn go_to(&mut self, done: Option<usize>) -> Result<(), Refusal> {
        self.require_history()?;
        self.record.done = done.ok_or(Refusal::Nothing)?;
        self.sheet = self.record.replay(self.record.done).expect("these moves have been made before");
        self.record.is_helped |= self.shows_mistake();
        Ok(())
    }

    /// Adds to the time played, if the clock runs.
    pub fn tick(&mut self, milliseconds: u64) {
        if self.status() == Status::Playing {
            self.record.milliseconds = self.record.milliseconds.saturating_add(milliseconds);
        }
    }

    /// Stops or starts the clock.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.record.is_paused = is_paused && matches!(self.status(), Status::Playing | Status::Paused);
    }

    /// Changes the settings, which undo leaves alone. Whether it is a contest can't change.
    pub fn set_settings(&mut self, settings: Settings) {
        self.record.settings = Settings { is_contest: self.record.settings.is_contest, ..settings }.allowed();
        self.record.is_helped |= self.shows_mistake();
    }

    /// Checking against the solution is help once it points something out.
    fn shows_mistake(&self) -> bool {
        self.record.settings.checking == Checking::Solution
            && !Mistake::all(&self.position(), &self.solution).is_empty()
    }

    /// Names the game. The text may be anything, so it must be shown as text.
    pub fn set_title(&mut self, title: Option<&str>) {
        self.record.title = title.map(String::from);
    }
}
