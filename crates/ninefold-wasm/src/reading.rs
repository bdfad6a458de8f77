//! The puzzles in a text or a file that a player brings.

use ninefold_formats::save::{self, SaveError};
use ninefold_formats::{Batch, Reader};
use serde::Serialize;

use crate::{Outcome, puzzles::PuzzleView};

/// More than a person would page through.
const MOST_RECORDS: usize = 1000;

#[derive(Serialize)]
pub(crate) struct Reading {
    puzzles: Vec<PuzzleView>,
    problems: Vec<String>,
    is_cut_short: bool,
}

pub(crate) fn read(bytes: &[u8]) -> Outcome<Reading> {
    let mut batch = Batch::default();
    let ending = Reader::new(bytes).read(&mut batch, MOST_RECORDS + 1);
    let mut reading = Reading { puzzles: Vec::new(), problems: Vec::new(), is_cut_short: batch.len() > MOST_RECORDS };
    for record in batch.records().take(MOST_RECORDS) {
        match record {
            Ok(record) => reading.puzzles.push(PuzzleView::new(&record.into())),
            Err(bad) => reading.problems.push(format!("line {}, column {}: {}", bad.line, bad.column, bad.cause)),
        }
    }
    reading.problems.extend(ending.err().map(|error| error.to_string()));
    let Some(first) = reading.puzzles.first_mut() else {
        return Err(reading.problems.first().map_or("no puzzle found", String::as_str).into());
    };
    // A saved game is its own source, so that it keeps its history. One that can't go on is still a position.
    let text = str::from_utf8(bytes).unwrap_or_default();
    match save::read(text) {
        Ok(_) => first.source = text.into(),
        Err(SaveError::Foreign) => {}
        Err(error) => reading.problems.push(error.to_string()),
    }
    Ok(reading)
}
