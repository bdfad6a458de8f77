//! A puzzle as the page holds it: the givens to draw, and a text from which the engine reads all of it back.

use ninefold::generate::{Generator, Order};
use ninefold::{Grid, Level, Snapshot};
use ninefold_formats::{Format, read_all, save, sukaku};
use serde::Serialize;
use tsify::Tsify;

use crate::Outcome;

#[derive(Serialize, Tsify)]
pub struct PuzzleView {
    givens: Grid,
    /// The user's own text, which must be shown as text.
    title: Option<String>,
    /// All of the puzzle with any entries and bans, for the engine to read back.
    pub(crate) source: String,
}

impl PuzzleView {
    pub(crate) fn new(snapshot: &Snapshot) -> Self {
        Self {
            givens: *snapshot.sudoku().givens(),
            title: snapshot.title().map(String::from),
            source: Format::Json.write(snapshot).expect("JSON keeps pencil marks"),
        }
    }
}

/// The puzzle that a [`PuzzleView`]'s source holds.
pub(crate) fn snapshot_of(source: &str) -> Outcome<Snapshot> {
    let batch = read_all(source.as_bytes())?;
    let record = batch.records().next().ok_or("no puzzle found")?.map_err(Clone::clone)?;
    Ok(record.named_snapshot())
}

/// The shortest plain text of the puzzle, for a link.
pub(crate) fn code(source: &str) -> Outcome<String> {
    let snapshot = snapshot_of(source)?;
    let sudoku = snapshot.sudoku();
    Ok(sudoku.marks().map_or_else(|| sudoku.givens().to_string(), sukaku))
}

/// The contents of a file that holds the puzzle.
pub(crate) fn export(source: &str, format: Format) -> Outcome<String> {
    Ok(format.file([snapshot_of(source)?])?)
}

/// The parts of a saved game that would be lost by exporting its position.
pub(crate) fn omissions(saved: &str, format: Format) -> Outcome<Vec<&'static str>> {
    Ok(format.omissions(&snapshot_of(saved)?).chain(save::BEYOND_POSITION).collect())
}

/// The source of a new puzzle.
pub(crate) fn generate(level: Level, seed: u64) -> Outcome<String> {
    Ok(Generator::new(Order { level: Some(level), ..Order::default() }, seed)?.puzzle(0)?.puzzle().to_string())
}
