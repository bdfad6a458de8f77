//! What is on the screen, and what each action does to it.

use ninefold::game::{Checking, Game, Move, Notes, Refusal, Settings, Status};
use ninefold::{Cell, Digit};

use super::action::{Action, Page, Question};
use super::editor::Editor;
use super::hint::Hint;
use super::menu::Menu;
use super::source::Found;
use super::store::{Store, is_unfinished};

/// What a digit key does.
#[derive(Clone, Copy, PartialEq)]
pub enum Pen {
    Digit,
    Note,
    Ban,
}

/// What has the player's attention instead of the game.
#[derive(Default)]
pub enum Overlay {
    #[default]
    None,
    Help,
    Menu(Menu),
    Hint(Hint),
    Editor(Box<Editor>),
    Prompt(Question, String),
}

impl Overlay {
    pub fn is_explaining(&self) -> bool {
        matches!(self, Self::Hint(hint) if hint.explained().is_some())
    }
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
        if let Err(message) = self.dispatch(action) {
            self.message = message;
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

    fn dispatch(&mut self, action: Action) -> Outcome {
        match (&mut self.overlay, action) {
            (_, Action::Interrupt) => self.is_closing = true,
            (_, Action::Quit) => self.is_closing = self.leave().map(|()| true)?,
            (Overlay::None, action) => return self.on_board(action),
            (_, Action::Cancel) | (Overlay::Help, Action::Help | Action::Confirm) => {
                (self.overlay, self.wants_contest) = (Overlay::None, false);
            }
            (Overlay::Help, Action::Digit(_) | Action::Step(..)) => self.overlay = Overlay::None,
            (Overlay::Editor(_), action) => return self.in_editor(action),
            (Overlay::Prompt(_, answer), Action::Paste(text)) => *answer += text.trim_matches('\n'),
            (Overlay::Prompt(_, answer), Action::Backspace) => drop(answer.pop()),
            (Overlay::Prompt(question, answer), Action::Confirm) => {
                let (question, answer) = (*question, answer.clone());
                return self.answer(question, answer.trim());
            }
            (Overlay::Menu(menu), Action::Step(rows, _)) => {
                menu.selected = menu.selected.saturating_add_signed(rows).min(menu.items.len().saturating_sub(1));
            }
            (Overlay::Menu(menu), Action::Confirm) => {
                let chosen = menu.items.get(menu.selected).map_or(Action::Cancel, |item| item.1.clone());
                return self.dispatch(chosen);
            }
            (Overlay::Menu(menu), Action::Digit(digit)) => {
                let chosen = menu.items.get(digit.index()).map(|item| item.1.clone());
                return chosen.map_or(Ok(()), |chosen| self.dispatch(chosen));
            }
            (Overlay::Prompt(..), _) | (Overlay::Menu(_), Action::Erase | Action::Backspace) => {}
            (Overlay::Hint(hint), Action::Hint | Action::Confirm) => {
                if !hint.advance() {
                    let conclusion = hint.conclusion();
                    self.overlay = Overlay::None;
                    return match conclusion {
                        Some(made) => self.play(made),
                        None => self.on_board(Action::BackToMistake),
                    };
                }
                self.cursor = hint.culprit().unwrap_or(self.cursor);
            }
            (Overlay::Hint(hint), Action::Step(rows, columns)) if hint.explained().is_some() => {
                let (top, left) = hint.scroll;
                hint.scroll = (top.saturating_add_signed(rows as i16), left.saturating_add_signed(8 * columns as i16));
            }
            // A nudge stays up while the player looks around.
            (Overlay::Hint(hint), action @ (Action::Step(..) | Action::Select(_))) if hint.explained().is_none() => {
                return self.on_board(action);
            }
            (_, action) => {
                self.overlay = Overlay::None;
                return self.on_board(action);
            }
        }
        Ok(())
    }

    fn on_board(&mut self, action: Action) -> Outcome {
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
            Action::NextPen => self.pen = [Pen::Note, Pen::Ban, Pen::Digit][self.pen as usize],
            Action::Undo => explain(self.game.undo(), "There is nothing to undo.")?,
            Action::Redo => explain(self.game.redo(), "There is nothing to redo.")?,
            Action::BackToMistake => {
                explain(self.game.back_to_first_mistake(), "There is no mistake on the board.")?;
                self.message = "This is the board before your mistake. r redoes the moves.".into();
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
                let checking = [Checking::Clashes, Checking::Solution, Checking::Off][settings.checking as usize];
                self.change(Settings { checking, ..settings })?;
            }
            Action::Hint => {
                let hint = self.game.advice().and_then(|advice| Hint::new(advice).ok_or(Refusal::Nothing));
                self.overlay = Overlay::Hint(explain(hint, "No step was found.")?);
                self.game.note_help();
            }
            Action::Solve(reach) => {
                self.play(explain(self.game.solving_move(reach), "There is no such step here.")?)?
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

    fn in_editor(&mut self, action: Action) -> Outcome {
        let Overlay::Editor(editor) = &mut self.overlay else { return Ok(()) };
        let cell = self.cursor;
        let beside = |step| cell.index().checked_add_signed(step).and_then(Cell::from_index).unwrap_or(cell);
        match action {
            Action::Digit(digit) => (_, self.cursor) = (editor.set(cell, Some(digit)), beside(1)),
            Action::Erase => (_, self.cursor) = (editor.set(cell, None), beside(1)),
            Action::Backspace if editor.givens.get(cell).is_some() => editor.set(cell, None),
            Action::Backspace => (_, self.cursor) = (editor.set(beside(-1), None), beside(-1)),
            Action::Repair(index) => {
                if let Some(&(_, mended)) = editor.repairs().get(index) {
                    self.start(&mended.into())?;
                }
            }
            Action::Confirm => {
                let typed = editor.givens;
                self.start(&typed.into())?;
            }
            Action::Step(..) | Action::Select(_) | Action::Paste(_) => self.on_board(action)?,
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

    fn play(&mut self, made: Move) -> Outcome {
        let placed = if let Move::Deduce { placements, .. } = &made { placements.last().copied() } else { None };
        explain(self.game.play(made), "")?;
        self.cursor = placed.map_or(self.cursor, |placed| placed.cell);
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

/// The cursor stops at the edges.
fn stepped(cell: Cell, rows: isize, columns: isize) -> Cell {
    let along = |line: ninefold::House, step| line.offset().saturating_add_signed(step).min(8);
    Cell::from_index(along(cell.row(), rows) * 9 + along(cell.column(), columns)).unwrap_or(cell)
}
