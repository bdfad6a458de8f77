//! What each action does while the board has the player's attention.

use ninefold::game::{Checking, Game, Move, Notes, Refusal, Revision, Settings, Status};
use ninefold::{Cell, Digit};

use super::action::{Action, Page};
use super::app::{App, FIRST_CELL, Outcome, Pen, explain};
use super::editor::Editor;
use super::menu::Menu;
use super::overlay::Overlay;
use super::source;

impl App {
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
            Action::NewGame(level) => self.start(&source::generated(level)?)?,
            Action::Resume(path) => self.resume(&path)?,
            Action::TypeIn => (self.overlay, self.cursor) = (Overlay::Editor(Box::new(Editor::empty())), FIRST_CELL),
            Action::Paste(text) => {
                self.start(&source::pasted(&text).map_err(|cause| format!("That is not a puzzle: {cause}"))?)?;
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
        explain(self.game.require_allowed(settings), "")?;
        self.game.set_settings(settings);
        Ok(())
    }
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
