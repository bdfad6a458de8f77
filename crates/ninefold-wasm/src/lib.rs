//! The engine and the game model, for the browser. Data crosses as JSON, whose types are in `web/src/engine/types.ts`.

mod examining;
mod game;
mod lessons;
mod puzzles;
mod reading;
mod request;
mod steps;

use wasm_bindgen::prelude::*;

pub use game::Game;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// Answers a request, such as `"lessons"` or `{"examine": {"source": "…"}}`. The bytes are the input of a request to read.
#[wasm_bindgen]
pub fn answer(request: &str, bytes: &[u8]) -> Result<String, JsError> {
    request::answer(request, bytes).map_err(thrown)
}

fn thrown(error: Box<dyn std::error::Error>) -> JsError {
    JsError::new(&error.to_string())
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("JSON holds all of the engine's data")
}
