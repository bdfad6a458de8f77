//! The saved game: one JSON object, which every front end writes and reads, and which reads as a position too.

use ninefold::Snapshot;
use ninefold::game::{Game, Inconsistent, Record};
use serde::{Deserialize, Serialize};

use crate::{PositionFields, sukaku};

pub(crate) const FORMAT: &str = "ninefold-game";

/// A later version must still read this one's saves.
pub(crate) const VERSION: u64 = 1;

/// What a save holds besides the position. No [`Format`](crate::Format) keeps these parts of a game.
pub const BEYOND_POSITION: [&str; 4] = ["notes", "colours", "history", "time"];

/// Why some text is not a game that can go on. The text should be kept as it is.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    /// It is not a saved game, and shows no sign of having been one.
    #[error("this is not a saved Ninefold game")]
    Foreign,
    /// It was saved in this later version of the format.
    #[error("this game was saved by a newer Ninefold (save format {0}); update to open it")]
    Newer(u64),
    /// It is cut short, or its fields are not what they should be.
    #[error("the saved game is damaged: {}", if .0.is_eof() { "its end is missing" } else { "a part of it makes no sense" })]
    Damaged(#[from] serde_json::Error),
    /// Its fields don't fit together.
    #[error("the saved game is damaged: {0}")]
    Inconsistent(#[from] Inconsistent),
}

/// The whole game, with its moves to undo and redo.
pub fn write(game: &Game) -> String {
    /// The position follows from the moves, and is there for those that read the save as a puzzle.
    #[derive(Serialize)]
    struct Save<'a> {
        format: &'static str,
        version: u64,
        #[serde(flatten)]
        position: PositionFields,
        #[serde(skip_serializing_if = "Option::is_none")]
        marks: Option<String>,
        #[serde(flatten)]
        record: &'a Record,
    }
    let (record, position) = (game.record(), game.position());
    let marks = (!record.excluded.is_empty()).then(|| sukaku(&position.all_candidates()));
    let save = Save { format: FORMAT, version: VERSION, position: (&Snapshot::from(position)).into(), marks, record };
    serde_json::to_string(&save).expect("JSON holds any game") + "\n"
}

/// The game that [`write`](fn@write) saved.
pub fn read(text: &str) -> Result<Game, SaveError> {
    #[derive(Deserialize)]
    struct Label {
        format: Option<String>,
        version: Option<u64>,
    }
    // Some editors put a byte order mark before whatever they save.
    let text = text.trim_start_matches('\u{feff}');
    let label: Label = match serde_json::from_str(text) {
        Err(_) if !claims_to_be_save(text) => return Err(SaveError::Foreign),
        label => label?,
    };
    match (label.format.as_deref(), label.version) {
        (Some(FORMAT), Some(version)) if version > VERSION => Err(SaveError::Newer(version)),
        (Some(FORMAT), _) => Ok(serde_json::from_str::<Record>(text)?.try_into()?),
        _ => Err(SaveError::Foreign),
    }
}

/// Whether text that is not sound JSON starts as a save does, however soon it is cut short.
fn claims_to_be_save(text: &str) -> bool {
    let start = format!(r#"{{"format":"{FORMAT}""#);
    start.starts_with(text.trim()) || (text.trim_start().starts_with('{') && text.contains(FORMAT))
}
