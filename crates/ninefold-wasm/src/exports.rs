//! The functions that the page and its workers call. None depends on an earlier call.
//!
//! A `source` is the text of one puzzle, and a `save` is that of a game.

use ninefold::game::{AutoSolve, BestTimes, FIRST_LEVEL, HintStage, Move};
use ninefold::logic::Claim;
use ninefold::{Cell, CellSet, Grid, House, Level};
use ninefold_formats::{Format, save};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::examining::{self, Examination};
use crate::lessons::{self, Exercise, GlossaryEntry, LessonView, ReviewView};
use crate::reading::{self, Reading};
use crate::steps::{self, Explanation};
use crate::{puzzles, thrown};

fn list<T: Tsify + Serialize>(items: &[T]) -> Result<Vec<Ts<T>>, JsError> {
    Ok(items.iter().map(Ts::from_rust).collect::<Result<_, _>>()?)
}

fn names(cells: CellSet) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}

/// The source of a new puzzle. If no level is given, it has that of a first game.
#[wasm_bindgen]
pub fn generate(seed: u64, level: Option<Ts<Level>>) -> Result<String, JsError> {
    let level = level.map_or(Ok(FIRST_LEVEL), |level| level.to_rust())?;
    puzzles::generate(level, seed).map_err(thrown)
}

/// The stages of a hint.
#[wasm_bindgen]
pub fn hint(save: &str) -> Result<Vec<Ts<HintStage>>, JsError> {
    list(&save::read(save)?.advice()?.stages())
}

/// The one move that makes all of these steps.
#[wasm_bindgen(js_name = solvingMove)]
pub fn solving_move(save: &str, extent: Ts<AutoSolve>) -> Result<Ts<Move>, JsError> {
    Ok(save::read(save)?.solving_move(extent.to_rust()?)?.into_ts()?)
}

/// Text that is the same for two saves unless they differ in more than their clocks. It is not itself a save.
#[wasm_bindgen(js_name = saveWithoutClock)]
pub fn save_without_clock(save: &str) -> Result<String, JsError> {
    // A save that can't be opened is equal only to itself.
    let Ok(game) = save::read(save) else { return Ok(save.into()) };
    Ok(serde_json::to_string(&game.record().without_clock())?)
}

/// The better time of each level, unless none of those that are offered is better.
#[wasm_bindgen(js_name = betterTimes)]
pub fn better_times(kept: Ts<BestTimes>, offered: Ts<BestTimes>) -> Result<Option<Ts<BestTimes>>, JsError> {
    let mut times = kept.to_rust()?;
    Ok(if times.merge(&offered.to_rust()?) { Some(times.into_ts()?) } else { None })
}

/// The puzzles in a text or a file of any format. It fails if there is none.
#[wasm_bindgen]
pub fn read(bytes: &[u8]) -> Result<Ts<Reading>, JsError> {
    Ok(reading::read(bytes).map_err(thrown)?.into_ts()?)
}

/// A puzzle's level, or else its flaw.
#[wasm_bindgen]
pub fn examine(source: &str) -> Result<Ts<Examination>, JsError> {
    Ok(examining::examine(source).map_err(thrown)?.into_ts()?)
}

/// Every step from a proper puzzle's givens to its solution.
#[wasm_bindgen]
pub fn explain(source: &str) -> Result<Ts<Explanation>, JsError> {
    Ok(steps::explain(source).map_err(thrown)?.into_ts()?)
}

/// The contents of a file. It fails if the format can't hold a puzzle of pencil marks.
#[wasm_bindgen(js_name = exportAs)]
pub fn export_as(source: &str, format: Ts<Format>) -> Result<String, JsError> {
    puzzles::export(source, format.to_rust()?).map_err(thrown)
}

/// The parts of a game, such as `entries`, that are lost if its position is exported in this format.
#[wasm_bindgen]
pub fn omissions(save: &str, format: Ts<Format>) -> Result<Vec<String>, JsError> {
    Ok(puzzles::omissions(save, format.to_rust()?).map_err(thrown)?.into_iter().map(String::from).collect())
}

/// The shortest plain text of the puzzle, for a link.
#[wasm_bindgen(js_name = linkCode)]
pub fn link_code(source: &str) -> Result<String, JsError> {
    puzzles::code(source).map_err(thrown)
}

/// The cells whose digit is repeated in a house.
#[wasm_bindgen]
pub fn clashes(grid: &str) -> Result<Vec<String>, JsError> {
    Ok(names(grid.parse::<Grid>()?.clashes()))
}

/// The cells of a house, in reading order.
#[wasm_bindgen(js_name = cellsIn)]
pub fn cells_in(house: &str) -> Result<Vec<String>, JsError> {
    Ok(names(serde_json::from_value::<House>(house.into())?.cells()))
}

/// A cell and its peers.
#[wasm_bindgen(js_name = cellsAround)]
pub fn cells_around(cell: &str) -> Result<Vec<String>, JsError> {
    let cell: Cell = cell.parse()?;
    Ok(names(cell.peers() | cell))
}

/// Every technique's lesson, from the easiest.
#[wasm_bindgen]
pub fn lessons() -> Result<Vec<Ts<LessonView>>, JsError> {
    list(&lessons::all())
}

/// The words that lessons use, and their meanings.
#[wasm_bindgen]
pub fn glossary() -> Result<Vec<Ts<GlossaryEntry>>, JsError> {
    list(&lessons::glossary())
}

/// A lesson's example, or with a seed a shuffled copy of it.
#[wasm_bindgen]
pub fn example(technique: &str, seed: Option<u64>) -> Result<Ts<Exercise>, JsError> {
    Ok(lessons::example(technique.parse()?, seed).map_err(thrown)?.into_ts()?)
}

/// A fresh position for a technique. The search for a rare one may take minutes.
#[wasm_bindgen]
pub fn practice(technique: &str, seed: u64) -> Result<Ts<Exercise>, JsError> {
    Ok(lessons::practice(technique.parse()?, seed).map_err(thrown)?.into_ts()?)
}

/// Marks an answer to the exercise whose puzzle has this source.
#[wasm_bindgen]
pub fn review(source: &str, technique: &str, claim: Ts<Claim>) -> Result<Ts<ReviewView>, JsError> {
    Ok(lessons::review(source, technique.parse()?, claim.to_rust()?).map_err(thrown)?.into_ts()?)
}
