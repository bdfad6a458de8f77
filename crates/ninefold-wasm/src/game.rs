//! The game that the page holds. A method that may be refused returns the reason, as a clause in lower case.

use ninefold::Digit;
use ninefold::game::{self, BestTimes, Move, Refusal, Revision, Settings, View};
use ninefold_formats::save;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::puzzles::{PuzzleView, snapshot_of};
use crate::{Outcome, thrown};

/// A game in play. Change it inside `Session.change`, so that it is saved.
#[wasm_bindgen]
pub struct Game(game::Game);

fn reason(outcome: Result<(), Refusal>) -> Option<String> {
    outcome.err().map(|refusal| refusal.to_string())
}

/// What an undo or a redo has changed, or else the reason for refusing.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum RevisionOrReason {
    Revision(Revision),
    Reason(String),
}

fn revision_or_reason(outcome: Result<Revision, Refusal>) -> Result<Ts<RevisionOrReason>, JsError> {
    let answer =
        outcome.map_or_else(|refusal| RevisionOrReason::Reason(refusal.to_string()), RevisionOrReason::Revision);
    Ok(answer.into_ts()?)
}

/// Which puzzle to take from a game.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum GamePart {
    Givens,
    Position,
    Solution,
}

/// A source that is a saved game goes on, with its own settings.
pub(crate) fn start(source: &str, settings: Settings) -> Outcome<game::Game> {
    save::read(source).or_else(|_| Ok(game::Game::new(&snapshot_of(source)?, settings)?))
}

#[wasm_bindgen]
impl Game {
    /// Starts a game on a puzzle.
    pub fn start(source: &str, settings: Ts<Settings>) -> Result<Game, JsError> {
        start(source, settings.to_rust()?).map(Self).map_err(thrown)
    }

    /// Opens a save.
    pub fn open(text: &str) -> Result<Game, JsError> {
        Ok(Self(save::read(text)?))
    }

    /// All that is drawn.
    pub fn view(&self) -> Result<Ts<View>, JsError> {
        Ok(self.0.view().into_ts()?)
    }

    /// The whole game, with its history.
    pub fn save(&self) -> String {
        save::write(&self.0)
    }

    /// A part of the game, to export, link to or explain. It fails for the solution of an open contest.
    pub fn puzzle(&mut self, part: Ts<GamePart>) -> Result<Ts<PuzzleView>, JsError> {
        let snapshot = match part.to_rust()? {
            GamePart::Givens => self.0.record().sudoku().into(),
            GamePart::Position => self.0.snapshot(),
            GamePart::Solution => self.0.reveal_solution()?.to_givens().into(),
        };
        Ok(PuzzleView::new(&snapshot.with_title(self.0.record().title.as_deref())).into_ts()?)
    }

    /// Makes a move.
    pub fn play(&mut self, next: Ts<Move>) -> Result<Option<String>, JsError> {
        Ok(reason(self.0.play(next.to_rust()?)))
    }

    /// Switches a pencil mark.
    pub fn pencil(&mut self, cell: &str, digit: u8) -> Result<Option<String>, JsError> {
        let digit = Digit::new(digit).ok_or_else(|| JsError::new("expected a digit from 1 to 9"))?;
        Ok(reason(self.0.play(self.0.pencil(cell.parse()?, digit))))
    }

    /// Takes back the last move.
    pub fn undo(&mut self) -> Result<Ts<RevisionOrReason>, JsError> {
        revision_or_reason(self.0.undo())
    }

    /// Makes the last undone move again.
    pub fn redo(&mut self) -> Result<Ts<RevisionOrReason>, JsError> {
        revision_or_reason(self.0.redo())
    }

    /// Undoes moves until the board has no mistake.
    #[wasm_bindgen(js_name = backToFirstMistake)]
    pub fn back_to_first_mistake(&mut self) -> Result<Ts<RevisionOrReason>, JsError> {
        revision_or_reason(self.0.back_to_first_mistake())
    }

    /// Records that the player has been shown a hint.
    #[wasm_bindgen(js_name = noteHintShown)]
    pub fn note_hint_shown(&mut self) {
        self.0.note_hint_shown();
    }

    /// Records that the player is to see the solution, or have the puzzle explained.
    #[wasm_bindgen(js_name = revealSolution)]
    pub fn reveal_solution(&mut self) -> Option<String> {
        reason(self.0.reveal_solution().map(drop))
    }

    /// The same puzzle from its start, which counts as helped.
    #[wasm_bindgen(js_name = secondAttempt)]
    pub fn second_attempt(&self) -> Game {
        Self(self.0.second_attempt())
    }

    /// Whether the two are games of the same puzzle.
    #[wasm_bindgen(js_name = hasSamePuzzle)]
    pub fn has_same_puzzle(&self, other: &Game) -> bool {
        self.0.record().has_same_puzzle(other.0.record())
    }

    /// Adds to the time played.
    pub fn tick(&mut self, milliseconds: f64) {
        // The conversion makes a negative time zero.
        self.0.tick(milliseconds.round() as u64);
    }

    /// Stops or starts the clock.
    #[wasm_bindgen(js_name = setPaused)]
    pub fn set_paused(&mut self, is_paused: bool) {
        self.0.set_paused(is_paused);
    }

    /// Changes the settings.
    #[wasm_bindgen(js_name = setSettings)]
    pub fn set_settings(&mut self, settings: Ts<Settings>) -> Result<(), JsError> {
        self.0.set_settings(settings.to_rust()?);
        Ok(())
    }

    /// The times with this game's among them, if it is a new best.
    pub fn improve(&self, times: Ts<BestTimes>) -> Result<Option<Ts<BestTimes>>, JsError> {
        let mut times = times.to_rust()?;
        Ok(if times.enter(&self.0) { Some(times.into_ts()?) } else { None })
    }
}
