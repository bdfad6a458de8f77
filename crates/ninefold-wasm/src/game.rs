//! The game that the page holds. A method that may be refused returns the reason.

use ninefold::Digit;
use ninefold::game::{self, BestTimes, Refusal, Revision, Settings};
use ninefold_formats::save;
use wasm_bindgen::prelude::*;

use crate::puzzles::{PuzzleView, snapshot_of};
use crate::{Outcome, json, thrown};

/// A game in play.
#[wasm_bindgen]
pub struct Game(game::Game);

fn reason(outcome: Result<(), Refusal>) -> Option<String> {
    outcome.err().map(|refusal| refusal.to_string())
}

/// JSON for the revision, or for the reason as a string.
fn revision_or_reason(outcome: Result<Revision, Refusal>) -> String {
    outcome.map_or_else(|refusal| json(&refusal.to_string()), |revision| json(&revision))
}

/// A source that is a saved game goes on, with its own settings.
pub(crate) fn start(source: &str, settings: Settings) -> Outcome<game::Game> {
    save::read(source).or_else(|_| Ok(game::Game::new(&snapshot_of(source)?, settings)?))
}

#[wasm_bindgen]
impl Game {
    /// Starts a game on a puzzle.
    pub fn start(source: &str, settings: &str) -> Result<Game, JsError> {
        start(source, serde_json::from_str(settings)?).map(Self).map_err(thrown)
    }

    /// Opens a save.
    pub fn open(text: &str) -> Result<Game, JsError> {
        Ok(Self(save::read(text)?))
    }

    /// All that is drawn.
    pub fn view(&self) -> String {
        json(&self.0.view())
    }

    /// The whole game, with its history.
    pub fn save(&self) -> String {
        save::write(&self.0)
    }

    /// The `solution`, the `position`, or else the givens.
    pub fn puzzle(&self, part: &str) -> String {
        let record = self.0.record();
        let snapshot = match part {
            "solution" => self.0.solution().to_givens().into(),
            "position" => self.0.snapshot(),
            _ => record.sudoku().into(),
        };
        json(&PuzzleView::new(&snapshot.with_title(record.title.as_deref())))
    }

    /// Makes a move.
    pub fn play(&mut self, next: &str) -> Result<Option<String>, JsError> {
        Ok(reason(self.0.play(serde_json::from_str(next)?)))
    }

    /// Switches a pencil mark.
    pub fn pencil(&mut self, cell: &str, digit: u8) -> Result<Option<String>, JsError> {
        let digit = Digit::new(digit).ok_or_else(|| JsError::new("expected a digit from 1 to 9"))?;
        Ok(reason(self.0.play(self.0.pencil(cell.parse()?, digit))))
    }

    /// Takes back the last move.
    pub fn undo(&mut self) -> String {
        revision_or_reason(self.0.undo())
    }

    /// Makes the last undone move again.
    pub fn redo(&mut self) -> String {
        revision_or_reason(self.0.redo())
    }

    /// Undoes moves until the board has no mistake.
    #[wasm_bindgen(js_name = backToFirstMistake)]
    pub fn back_to_first_mistake(&mut self) -> String {
        revision_or_reason(self.0.back_to_first_mistake())
    }

    /// Records that the player has had help.
    #[wasm_bindgen(js_name = noteHelp)]
    pub fn note_help(&mut self) {
        self.0.note_hint_shown();
    }

    /// Adds to the time played.
    pub fn tick(&mut self, milliseconds: u32) {
        self.0.tick(milliseconds.into());
    }

    /// Stops or starts the clock.
    #[wasm_bindgen(js_name = setPaused)]
    pub fn set_paused(&mut self, is_paused: bool) {
        self.0.set_paused(is_paused);
    }

    /// Changes the settings.
    #[wasm_bindgen(js_name = setSettings)]
    pub fn set_settings(&mut self, settings: &str) -> Result<(), JsError> {
        self.0.set_settings(serde_json::from_str(settings)?);
        Ok(())
    }

    /// The times with this game's among them, or `null` if it is not a new best.
    pub fn improve(&self, times: &str) -> Result<String, JsError> {
        let mut times: BestTimes = serde_json::from_str(times)?;
        Ok(json(&times.enter(&self.0).then_some(times)))
    }
}

/// The better time of each level, or `null` if none of those that are offered is better.
#[wasm_bindgen(js_name = betterTimes)]
pub fn better_times(kept: &str, offered: &str) -> Result<String, JsError> {
    let mut times: BestTimes = serde_json::from_str(kept)?;
    Ok(json(&times.merge(&serde_json::from_str(offered)?).then_some(times)))
}
