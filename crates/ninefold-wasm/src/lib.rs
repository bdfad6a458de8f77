//! The engine and the game model, for the browser.
//!
//! The page calls the functions in `exports` and the methods of [`Game`]. Their TypeScript types are derived from the
//! Rust ones by `tsify`, and are written to `web/src/engine/wasm` by each build.

mod examining;
mod exports;
mod game;
mod lessons;
mod puzzles;
mod reading;
mod steps;
#[cfg(test)]
mod tests;

use wasm_bindgen::prelude::*;

pub use game::Game;

/// These types are serialised by hand, so there is nothing to derive their declarations from. A test checks them.
#[wasm_bindgen(typescript_custom_section)]
const BOARD_TYPES: &str = "
export type Digit = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;
/** Such as `r1c2`. */
export type Cell = string;
/** Such as `row 1`, `column 2` or `box 3`. */
export type House = string;
/** A character for each cell, row by row, with `.` for a blank. */
export type Grid = string;
/** Such as `x-wing`. */
export type Technique = string;
export type DigitSet = Digit[];
export type CellSet = Cell[];
export type HouseSet = House[];
";

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// The error that JavaScript catches. Its message can be shown to the player.
fn thrown(error: Box<dyn std::error::Error>) -> JsError {
    JsError::new(&error.to_string())
}
