//! A puzzle's level, or else what is wrong with it and how to mend it.

use ninefold::solve::Correction;
use ninefold::{Cell, CellSet, Diagnosis, DigitSet, Level, Snapshot, logic};
use serde::Serialize;
use tsify::Tsify;

use crate::Outcome;
use crate::puzzles::{PuzzleView, snapshot_of};

#[derive(Serialize, Tsify)]
pub(crate) struct Examination {
    puzzle: PuzzleView,
    /// Each cell's candidates, if they are the puzzle.
    marks: Option<Vec<DigitSet>>,
    /// A puzzle with exactly one solution has a level, and any other has a flaw.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flaw: Option<Flaw>,
}

/// Why a puzzle can't be played.
#[derive(Serialize, Tsify)]
struct Flaw {
    /// Whether it has several solutions, as against none.
    has_solutions: bool,
    /// The verdict in a sentence.
    text: String,
    /// The cells to compare with the paper.
    cells: CellSet,
    /// The first few, the likeliest first.
    repairs: Vec<RepairView>,
}

/// A change to the givens that leaves exactly one solution.
#[derive(Serialize, Tsify)]
struct RepairView {
    /// Such as `change r1c3 from 6 to 4`.
    text: String,
    cells: CellSet,
    puzzle: PuzzleView,
}

pub(crate) fn examine(source: &str) -> Outcome<Examination> {
    let snapshot = snapshot_of(source)?;
    let mut puzzle = PuzzleView::new(&snapshot);
    // A saved game keeps its history.
    puzzle.source = source.into();
    let level = logic::level(snapshot.sudoku()).ok();
    let marks = snapshot.sudoku().marks().map(|marks| Cell::all().map(|cell| marks[cell]).collect());
    Ok(Examination { puzzle, marks, level, flaw: level.is_none().then(|| flaw(&snapshot)) })
}

fn flaw(snapshot: &Snapshot) -> Flaw {
    let diagnosis = Diagnosis::of(snapshot.sudoku());
    Flaw {
        has_solutions: matches!(diagnosis, Diagnosis::Multiple { .. }),
        text: diagnosis.headline(),
        cells: diagnosis.faulty_cells(),
        repairs: diagnosis.corrections().iter().map(|correction| repair(snapshot, correction)).collect(),
    }
}

fn repair(snapshot: &Snapshot, correction: &Correction) -> RepairView {
    let puzzle = PuzzleView::new(&snapshot.corrected(correction));
    RepairView { text: correction.to_string(), cells: correction.cells(), puzzle }
}
