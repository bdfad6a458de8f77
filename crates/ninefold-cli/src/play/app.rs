//! The state of the window, and what each action does on the board.

use std::time::Duration;

use ninefold::game::{Checking, Game, Move, Notes, Refusal, Revision, Settings, Status};
use ninefold::{Cancel, Cell, Digit};

use super::action::{Action, Page};
use super::editor::Editor;
use super::menu::Menu;
use super::overlay::Overlay;
use super::search::Search;
use super::source::Found;
use super::store::{Store, is_unfinished};

/// Keys wait this long for a search, so that those typed ahead of a quick one don't call it off.
const QUICK_SEARCH: Duration = Duration::from_millis(250);

/// What a digit key does.
#[derive(Clone, Copy, PartialEq)]
pub enum Pen {
    Digit,
    Note,
    Ban,
}

pub struct App {
    pub game: Game,
    pub store: Store,
    pub cursor: Cell,
    pub pen: Pen,
    pub overlay: Overlay,
    /// Shown until the next action. It may hold control characters.
    pub message: String,
    /// Why the last save failed.
    pub save_failure: Option<String>,
    /// Whether the player has been told that leaving loses moves.
    pub is_warned: bool,
    /// Whether the next game is to be a contest.
    pub wants_contest: bool,
    pub is_closing: bool,
}

pub const FIRST_CELL: Cell = Cell::from_index(0).unwrap();

/// An error is a message for the player.
pub type Outcome = Result<(), String>;

impl App {
    pub fn tick(&mut self, milliseconds: u64) {
        if !matches!(self.overlay, Overlay::Editor(_)) {
            self.game.tick(milliseconds);
        }
    }

    /// Carries out an action, and saves the game if it has changed.
    pub fn act(&mut self, action: Action) {
        self.message.clear();
        let (was_unfinished, was_paused) = (is_unfinished(&self.game), self.game.record().is_paused);
        let was_ranked = self.game.unranked().is_none();
        if let Err(message) = self.dispatch(action) {
            self.message = message;
        }
        if was_ranked {
            self.tell_if_unranked();
        }
        if self.store.is_behind(&self.game) || was_paused != self.game.record().is_paused {
            self.save();
        }
        if was_unfinished && !is_unfinished(&self.game) {
            self.wants_contest = self.game.record().settings.is_contest;
            self.overlay = Overlay::Menu(Menu::finish(&self.game, &self.store));
            self.store.retire(&self.game);
        }
    }

    /// A hint or a menu has the player's attention, so the message is left out while one is open.
    fn tell_if_unranked(&mut self) {
        if let (Some(reason), Overlay::None) = (self.game.unranked(), &self.overlay)
            && is_unfinished(&self.game)
        {
            self.message = format!("{} {reason}", self.message).trim_start().into();
        }
    }

    /// Takes the result of a search, if there is one and it ends in time.
    pub fn await_search(&mut self, patience: Duration) {
        if let Overlay::Search(search) = &self.overlay
            && let Some(result) = search.result(patience)
        {
            self.act(result);
        }
    }

    fn search(&mut self, find: impl FnOnce(&Game, Cancel<'_>) -> Option<Action> + Send + 'static) -> Outcome {
        let search = Search::start(&self.game, find)?;
        let result = search.result(QUICK_SEARCH);
        self.overlay = Overlay::Search(search);
        result.map_or(Ok(()), |result| self.dispatch(result))
    }

    pub(super) fn on_board(&mut self, action: Action) -> Outcome {
        let (cell, settings) = (self.cursor, self.game.record().settings);
        match action {
            Action::Step(rows, columns) => self.cursor = stepped(cell, rows, columns),
            Action::Select(cell) => self.cursor = cell,
            Action::Digit(digit) => self.play(self.written(digit))?,
            Action::Pencil(clicked, digit) => {
                self.cursor = clicked.unwrap_or(cell);
                self.play(self.game.pencil(self.cursor, digit))?;
            }
            Action::Erase | Action::Backspace => self.play(Move::Erase { cell })?,
            Action::NextPen => self.pen = after(self.pen, [Pen::Digit, Pen::Note, Pen::Ban]),
            Action::Undo => self.revise(Game::undo, "There is nothing to undo.")?,
            Action::Redo => self.revise(Game::redo, "There is nothing to redo.")?,
            Action::BackToMistake => {
                self.revise(Game::back_to_first_mistake, "")?;
                self.message += " Redo with r.";
            }
            Action::Restart => {
                self.play(Move::Restart).map(|()| self.message = "Restarted. u takes it back.".into())?
            }
            Action::FillNotes => self.play(Move::FillNotes)?,
            Action::ClearNotes => self.play(Move::ResetNotes)?,
            Action::SwitchNotes => {
                let notes = if settings.notes == Notes::ByHand { Notes::Automatic } else { Notes::ByHand };
                self.change(Settings { notes, hides_notes: false, ..settings })?;
            }
            Action::HideNotes => self.change(Settings { hides_notes: !settings.hides_notes, ..settings })?,
            Action::NextChecking => {
                let checking = after(settings.checking, [Checking::Off, Checking::Clashes, Checking::Solution]);
                self.change(Settings { checking, ..settings })?;
            }
            Action::Hint => self.search(|game, cancel| game.advice_while(cancel).map(Action::FoundAdvice))?,
            Action::Solve(reach) => {
                self.search(move |game, cancel| game.solving_move_while(reach, cancel).map(Action::FoundMove))?
            }
            Action::Pause => self.game.set_paused(self.game.status() != Status::Paused),
            Action::Confirm | Action::Cancel => self.game.set_paused(false),
            action => self.beyond_board(action)?,
        }
        Ok(())
    }

    fn beyond_board(&mut self, action: Action) -> Outcome {
        match action {
            Action::Help => self.overlay = Overlay::Help,
            Action::Show(page) => {
                if let Page::NewGame { is_contest } = page {
                    self.wants_contest = is_contest;
                }
                self.overlay = Overlay::Menu(Menu::of(page, &self.game, &self.store));
            }
            Action::NewGame(level) => self.start(&Found::generated(level)?)?,
            Action::Resume(path) => self.resume(&path)?,
            Action::TypeIn => (self.overlay, self.cursor) = (Overlay::Editor(Box::new(Editor::EMPTY)), FIRST_CELL),
            Action::Paste(text) => {
                self.start(&Found::pasted(&text).map_err(|cause| format!("That is not a puzzle: {cause}"))?)?;
            }
            Action::Ask(question) => self.overlay = Overlay::Prompt(question, String::new()),
            _ => {}
        }
        Ok(())
    }

    fn written(&self, digit: Digit) -> Move {
        match self.pen {
            Pen::Digit => Move::Enter { cell: self.cursor, digit },
            Pen::Note => self.game.pencil(self.cursor, digit),
            Pen::Ban => Move::Ban { cell: self.cursor, digit },
        }
    }

    pub(super) fn play(&mut self, made: Move) -> Outcome {
        let placed = if let Move::Deduce { placements, .. } = &made { placements.last().copied() } else { None };
        explain(self.game.play(made), "")?;
        self.cursor = placed.map_or(self.cursor, |placed| placed.cell);
        Ok(())
    }

    /// Undoes or redoes, and takes the cursor to the change if that is in one cell.
    fn revise(&mut self, action: fn(&mut Game) -> Result<Revision, Refusal>, nothing: &str) -> Outcome {
        let Revision { cells, text } = explain(action(&mut self.game), nothing)?;
        (self.cursor, self.message) = (cells.single().unwrap_or(self.cursor), text);
        Ok(())
    }

    fn change(&mut self, settings: Settings) -> Outcome {
        self.game.set_settings(settings);
        explain(if self.game.record().settings == settings { Ok(()) } else { Err(Refusal::Contest) }, "")
    }
}

/// Puts a refusal in words, with `nothing` for an action that would change nothing.
pub fn explain<T>(result: Result<T, Refusal>, nothing: &str) -> Result<T, String> {
    result.map_err(|refusal| match refusal {
        Refusal::Nothing => nothing.into(),
        Refusal::Given(_) | Refusal::Filled(_) => format!("{refusal}."),
        _ => {
            let text = refusal.to_string();
            format!("{}{}.", text[..1].to_uppercase(), &text[1..])
        }
    })
}

/// The next of three choices that go round.
fn after<T: Copy + PartialEq>(current: T, [first, second, third]: [T; 3]) -> T {
    if current == first {
        second
    } else if current == second {
        third
    } else {
        first
    }
}

/// The cursor stops at the edges.
fn stepped(cell: Cell, rows: isize, columns: isize) -> Cell {
    let along = |line: ninefold::House, step| line.offset().saturating_add_signed(step).min(8);
    Cell::from_index(along(cell.row(), rows) * 9 + along(cell.column(), columns)).unwrap_or(cell)
}
