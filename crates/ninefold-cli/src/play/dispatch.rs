//! Carries out each action, in whatever has the player's attention.

use std::mem;
use std::time::Duration;

use ninefold::game::{Game, HintAction};
use ninefold::{Cancel, Cell};

use super::action::Action;
use super::app::{App, Outcome, explain};
use super::hint::OpenHint;
use super::menu::Menu;
use super::overlay::Overlay;
use super::search::Search;

/// Keys wait this long for a search, so that those typed ahead of a quick one don't call it off.
const QUICK_SEARCH: Duration = Duration::from_millis(250);

impl App {
    /// Carries out an action, and saves the game if it has changed.
    pub fn act(&mut self, action: Action) {
        self.message.clear();
        let (was_over, was_paused) = (self.game.status().is_over(), self.game.record().is_paused);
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
        if !was_over && self.game.status().is_over() {
            self.wants_contest = self.game.record().settings.is_contest;
            self.overlay = Overlay::Menu(Menu::finish(&self.game, &self.store));
            self.store.retire(&self.game);
        }
    }

    /// A hint or a menu has the player's attention, so the message is left out while one is open.
    fn tell_if_unranked(&mut self) {
        if let (Some(reason), Overlay::None) = (self.game.unranked(), &self.overlay)
            && !self.game.status().is_over()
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

    fn dispatch(&mut self, action: Action) -> Outcome {
        match (&self.overlay, action) {
            (_, Action::Interrupt) => self.is_closing = true,
            (_, Action::Quit) => self.is_closing = self.leave().map(|()| true)?,
            (Overlay::None, action) => self.in_game(action)?,
            (_, Action::Cancel) | (Overlay::Help, Action::Help | Action::Confirm) => {
                (self.overlay, self.wants_contest) = (Overlay::None, false);
            }
            (Overlay::Help, Action::Digit(_) | Action::Step(..)) => self.overlay = Overlay::None,
            (Overlay::Help, action) => self.close_for(action)?,
            (Overlay::Menu(_), action) => self.in_menu(action)?,
            (Overlay::Search(_), action) => self.in_search(action)?,
            (Overlay::Hint(_), action) => self.in_hint(action)?,
            (Overlay::Editor(_), action) => self.in_editor(action)?,
            (Overlay::Prompt(..), action) => self.in_prompt(action)?,
        }
        Ok(())
    }

    /// An action that means nothing to the overlay closes it, and goes to the board.
    fn close_for(&mut self, action: Action) -> Outcome {
        self.overlay = Overlay::None;
        self.in_game(action)
    }

    fn in_game(&mut self, action: Action) -> Outcome {
        match action {
            Action::Hint => self.search(|game, cancel| game.advice_while(cancel).map(Action::FoundAdvice)),
            Action::Solve(extent) => {
                self.search(move |game, cancel| game.solving_move_while(extent, cancel).map(Action::FoundMove))
            }
            action => self.on_board(action),
        }
    }

    fn in_menu(&mut self, action: Action) -> Outcome {
        let Overlay::Menu(menu) = &mut self.overlay else { return Ok(()) };
        let item = |index: usize| menu.items.get(index).map(|item| item.1.clone());
        let chosen = match action {
            Action::Confirm => item(menu.selected).or(Some(Action::Cancel)),
            Action::Digit(digit) => item(digit.index()),
            Action::Step(rows, _) => {
                menu.selected = menu.selected.saturating_add_signed(rows).min(menu.items.len().saturating_sub(1));
                None
            }
            Action::Erase | Action::Backspace => None,
            action => return self.close_for(action),
        };
        chosen.map_or(Ok(()), |chosen| self.dispatch(chosen))
    }

    /// Any move calls the search off, so its result always fits the board.
    fn in_search(&mut self, action: Action) -> Outcome {
        let Overlay::Search(search) = &mut self.overlay else { return Ok(()) };
        match action {
            Action::Hint => search.further_requests += 1,
            Action::FoundAdvice(advice) => {
                let requests = search.further_requests;
                self.overlay = Overlay::None;
                let stages = explain(advice, "")?.stages();
                // Requests that were typed ahead tell more, but never change a board that the player has yet to see.
                let passed =
                    stages.iter().take(requests).take_while(|stage| stage.action == HintAction::TellMore).count();
                let hint = OpenHint::new(stages.into_iter().skip(passed).collect()).ok_or("No step was found.")?;
                self.overlay = Overlay::Hint(hint);
                self.game.note_hint_shown();
            }
            Action::FoundMove(found) => {
                self.overlay = Overlay::None;
                self.play(explain(found, "There is no such step here.")?)?;
            }
            Action::Step(..) | Action::Select(_) => self.on_board(action)?,
            action => self.close_for(action)?,
        }
        Ok(())
    }

    fn in_hint(&mut self, action: Action) -> Outcome {
        let Overlay::Hint(hint) = &mut self.overlay else { return Ok(()) };
        match action {
            Action::Hint | Action::Confirm => self.advance_hint()?,
            Action::Step(rows, columns) if hint.explained().is_some() => {
                let (top, left) = hint.scroll;
                hint.scroll = (top.saturating_add_signed(rows as i16), left.saturating_add_signed(8 * columns as i16));
            }
            // A nudge stays up while the player looks around.
            Action::Step(..) | Action::Select(_) if hint.explained().is_none() => self.on_board(action)?,
            action => self.close_for(action)?,
        }
        Ok(())
    }

    fn advance_hint(&mut self) -> Outcome {
        let Overlay::Hint(hint) = mem::replace(&mut self.overlay, Overlay::None) else { return Ok(()) };
        match &hint.stage().action {
            HintAction::TellMore => {}
            HintAction::Play(step) => self.play(step.clone())?,
            HintAction::GoBack => self.on_board(Action::BackToMistake)?,
        }
        if let Some(hint) = hint.advanced() {
            self.cursor = hint.stage().flagged.first().unwrap_or(self.cursor);
            self.overlay = Overlay::Hint(hint);
        }
        Ok(())
    }

    fn in_editor(&mut self, action: Action) -> Outcome {
        let Overlay::Editor(editor) = &mut self.overlay else { return Ok(()) };
        let cell = self.cursor;
        let beside = |step| cell.index().checked_add_signed(step).and_then(Cell::from_index).unwrap_or(cell);
        let just_typed = editor.just_typed.take();
        let mut write = |digit| {
            editor.set(cell, digit);
            (editor.just_typed, self.cursor) = (Some(cell), beside(1));
        };
        match action {
            Action::Digit(digit) => write(Some(digit)),
            Action::Erase => write(None),
            Action::Skip => self.cursor = beside(1),
            Action::Backspace => {
                self.cursor = just_typed.unwrap_or(if editor.givens().get(cell).is_some() { cell } else { beside(-1) });
                editor.set(self.cursor, None);
            }
            Action::Repair(index) => {
                if let Some(correction) = editor.corrections().get(index) {
                    let corrected = editor.snapshot.corrected(correction);
                    self.start(&corrected)?;
                }
            }
            Action::Confirm => {
                let typed = editor.snapshot.clone();
                self.start(&typed)?;
            }
            Action::Step(..) | Action::Select(_) | Action::Paste(_) => self.on_board(action)?,
            _ => {}
        }
        Ok(())
    }

    fn in_prompt(&mut self, action: Action) -> Outcome {
        let Overlay::Prompt(question, answer) = &mut self.overlay else { return Ok(()) };
        match action {
            Action::Paste(text) => *answer += text.trim_matches('\n'),
            Action::Backspace => drop(answer.pop()),
            Action::Confirm => {
                let (question, answer) = (*question, answer.clone());
                self.answer(question, answer.trim())?;
            }
            _ => {}
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc, time::Duration};

    use ninefold::{Digit, Grid};

    use super::*;
    use crate::play::source::{Opening, Source};

    const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    /// A game whose search for a hint lasts until the sender is dropped.
    fn searching(folder: &tempfile::TempDir) -> (App, mpsc::Sender<()>) {
        let source = Source::Input(PUZZLE.parse::<Grid>().unwrap().into(), None);
        let mut app = App::open(Opening { source, file: Some(folder.path().join("game")), is_contest: false }).unwrap();
        let (hold, held) = mpsc::channel();
        let search = Search::start(&app.game, move |game, cancel| {
            held.recv().unwrap_err();
            game.advice_while(cancel).map(Action::FoundAdvice)
        });
        app.overlay = Overlay::Search(search.unwrap());
        (app, hold)
    }

    #[test]
    fn keys_work_during_a_search_and_further_requests_count() {
        let folder = tempfile::tempdir().unwrap();
        let (mut app, hold) = searching(&folder);
        [Action::Step(0, 2), Action::Hint, Action::Hint].into_iter().for_each(|action| app.act(action));
        app.await_search(Duration::ZERO);
        assert!(app.cursor.index() == 2 && matches!(app.overlay, Overlay::Search(_)) && !app.game.record().is_helped);
        drop(hold);
        app.await_search(Duration::MAX);
        assert!(app.overlay.is_explaining() && app.game.record().is_helped);
    }

    #[test]
    fn escape_or_a_move_ends_the_thread_of_an_endless_search() {
        for action in [Action::Cancel, Action::Digit(Digit::new(4).unwrap())] {
            let folder = tempfile::tempdir().unwrap();
            let ((mut app, _), (report, outcome)) = (searching(&folder), mpsc::channel());
            let search = Search::start(&app.game, move |_, cancel| {
                report.send(ninefold::Solver::Fast.count_while(&Grid::EMPTY, u64::MAX, cancel)).unwrap();
                None
            });
            app.overlay = Overlay::Search(search.unwrap());
            [Action::Step(0, 2), action].into_iter().for_each(|action| app.act(action));
            // The channel closes only when the thread's work has ended.
            assert_eq!(Vec::from_iter(outcome), [None]);
        }
    }

    #[test]
    fn backspace_takes_the_digit_just_typed_or_the_chosen_one_and_a_skip_takes_none() {
        let typed = |digit| Action::Digit(Digit::new(digit).unwrap());
        let choose = |index| Action::Select(Cell::from_index(index).unwrap());
        for (actions, row) in [
            (vec![Action::Backspace], "12."),
            (vec![choose(1), typed(9), Action::Backspace], "1.3"),
            (vec![choose(1), typed(9), choose(2), Action::Backspace], "19."),
            (vec![choose(0), Action::Skip, typed(9)], "193"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let (mut app, _) = searching(&folder);
            [Action::TypeIn, typed(1), typed(2), typed(3)]
                .into_iter()
                .chain(actions)
                .for_each(|action| app.act(action));
            let Overlay::Editor(editor) = &app.overlay else { panic!("the editor has closed") };
            assert_eq!(&editor.givens().to_string()[..3], row);
        }
    }

    #[test]
    fn a_move_calls_a_search_off() {
        let folder = tempfile::tempdir().unwrap();
        let (mut app, hold) = searching(&folder);
        [Action::Step(0, 2), Action::Digit(Digit::new(4).unwrap())].into_iter().for_each(|action| app.act(action));
        drop(hold);
        app.await_search(Duration::MAX);
        assert!(app.game.record().done == 1 && matches!(app.overlay, Overlay::None) && !app.game.record().is_helped);
    }
}
