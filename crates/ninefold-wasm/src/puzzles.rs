//! A puzzle as the page holds it: the givens to draw, and a text from which the engine reads all of it back.

use ninefold::Grid;
use ninefold_formats::{Document, Format, Record, read_all, save, sukaku};
use serde::Serialize;

use crate::Outcome;

#[derive(Serialize)]
pub(crate) struct PuzzleView {
    givens: Grid,
    title: Option<String>,
    pub(crate) source: String,
}

impl PuzzleView {
    pub(crate) fn new(document: &Document<'_>) -> Self {
        Self {
            givens: document.position.grid().puzzle(),
            title: document.title.map(String::from),
            source: Format::Json.document(document).expect("JSON keeps pencil marks"),
        }
    }
}

/// The record, with its name for a title.
pub(crate) fn named(record: Record<'_>) -> Document<'_> {
    Document { title: record.name(), ..record.into() }
}

/// Lends the record that a [`PuzzleView`]'s source holds.
pub(crate) fn with_record<T>(source: &str, use_it: impl FnOnce(Record<'_>) -> Outcome<T>) -> Outcome<T> {
    let batch = read_all(source.as_bytes())?;
    let record = batch.records().next().ok_or("no puzzle found")?.map_err(Clone::clone)?;
    use_it(record)
}

/// The shortest plain text of the puzzle, for a link.
pub(crate) fn code(source: &str) -> Outcome<String> {
    with_record(source, |record| Ok(record.marks().map_or_else(|| record.givens().to_string(), sukaku)))
}

/// The contents of a file that holds the puzzle.
pub(crate) fn export(source: &str, format: Format) -> Outcome<String> {
    with_record(source, |record| Ok(format.file([record.into()])?))
}

/// The parts of a saved game that would be lost by exporting its position.
pub(crate) fn omissions(saved: &str, format: Format) -> Outcome<Vec<&'static str>> {
    with_record(saved, |record| Ok(format.omissions(&record.into()).chain(save::BEYOND_POSITION).collect()))
}
