//! The puzzles in a text or a file that a player brings.

use ninefold::Snapshot;
use ninefold_formats::save::{self, SaveError};
use ninefold_formats::{Batch, Reader};
use serde::Serialize;
use tsify::Tsify;

use crate::Outcome;
use crate::puzzles::PuzzleView;

/// More than a person would page through.
const MOST_RECORDS: usize = 1000;

#[derive(Serialize, Tsify)]
pub(crate) struct Reading {
    /// There is at least one.
    #[tsify(type = "[PuzzleView, ...PuzzleView[]]")]
    puzzles: Vec<PuzzleView>,
    /// A clause for each record that is not a puzzle, and for a save that is only read as a position.
    problems: Vec<String>,
    /// Whether there were more records than are listed.
    is_cut_short: bool,
}

pub(crate) fn read(bytes: &[u8]) -> Outcome<Reading> {
    let mut batch = Batch::default();
    let ending = Reader::new(bytes).read(&mut batch, MOST_RECORDS + 1);
    let bad_records = batch.records().take(MOST_RECORDS).filter_map(Result::err);
    let mut problems: Vec<_> =
        bad_records.map(|bad| format!("line {}, column {}: {}", bad.line, bad.column, bad.cause)).collect();
    problems.extend(ending.err().map(|error| error.to_string()));
    let mut puzzles = listed(&batch);

    // A saved game is its own source, so that it keeps its history. One that can't go on may still be a position.
    let text = String::from_utf8_lossy(bytes);
    match (save::read(&text), puzzles.first_mut()) {
        (Ok(_), Some(first)) => first.source = text.into(),
        // An empty file may be a save that is cut short, but nothing says so.
        (Err(error), _) if !matches!(error, SaveError::Foreign) && !text.trim().is_empty() => {
            problems = vec![error.to_string()];
        }
        _ => {}
    }
    if puzzles.is_empty() {
        return Err(problems.first().map_or("no puzzle found", String::as_str).into());
    }
    Ok(Reading { puzzles, problems, is_cut_short: batch.len() > MOST_RECORDS })
}

/// The good records. Those that share a name, such as that of their collection, get their numbers after it.
fn listed(batch: &Batch) -> Vec<PuzzleView> {
    let records: Vec<_> = batch.records().take(MOST_RECORDS).flatten().map(|record| record.named_snapshot()).collect();
    let view = |(record, number): (&Snapshot, usize)| {
        let is_shared = |&name: &&str| records.iter().filter(|other| other.title() == Some(name)).nth(1).is_some();
        let numbered = record.title().filter(is_shared).map(|name| format!("{name}, no. {number}"));
        PuzzleView::new(&record.clone().with_title(numbered.as_deref().or(record.title())))
    };
    records.iter().zip(1..).map(view).collect()
}
