//! A puzzle's level, or else what is wrong with it and how to mend it.

use ninefold::solve::Correction;
use ninefold::{Cell, CellSet, Diagnosis, DigitSet, Level, Snapshot, Sudoku, logic};
use serde::Serialize;

use crate::Outcome;
use crate::puzzles::{PuzzleView, snapshot_of};

#[derive(Serialize)]
pub(crate) struct Examination {
    puzzle: PuzzleView,
    /// Each cell's candidates, if they are the puzzle.
    marks: Option<Vec<DigitSet>>,
    #[serde(flatten)]
    finding: Finding,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Finding {
    Level(Level),
    Flaw(Flaw),
}

#[derive(Serialize)]
struct Flaw {
    has_solutions: bool,
    text: String,
    cells: CellSet,
    repairs: Vec<RepairView>,
}

#[derive(Serialize)]
struct RepairView {
    text: String,
    cells: CellSet,
    puzzle: PuzzleView,
}

pub(crate) fn examine(source: &str) -> Outcome<Examination> {
    let snapshot = snapshot_of(source)?;
    let mut puzzle = PuzzleView::new(&snapshot);
    // A saved game keeps its history.
    puzzle.source = source.into();
    let finding = logic::level(snapshot.sudoku()).map_or_else(|_| Finding::Flaw(flaw(&snapshot)), Finding::Level);
    let marks = snapshot.sudoku().marks().map(|marks| Cell::all().map(|cell| marks[cell]).collect());
    Ok(Examination { puzzle, marks, finding })
}

fn flaw(snapshot: &Snapshot) -> Flaw {
    let diagnosis = Diagnosis::of(snapshot.sudoku());
    Flaw {
        has_solutions: matches!(diagnosis, Diagnosis::Multiple { .. }),
        text: diagnosis.headline(),
        cells: diagnosis.faulty_cells(),
        repairs: diagnosis.corrections().iter().map(|correction| mend(snapshot, correction)).collect(),
    }
}

/// The corrected puzzle. Entries stay; bans go, since they may have followed from the typo.
fn mend(snapshot: &Snapshot, correction: &Correction) -> RepairView {
    let mut mended: Snapshot = match snapshot.sudoku().marks() {
        Some(marks) => Sudoku::from_marks(correction.applied_to_marks(marks)).into(),
        None => correction.applied_to(snapshot.grid()).into(),
    };
    *mended.labels_mut() = snapshot.labels().clone();
    let puzzle = PuzzleView::new(&mended);
    RepairView { text: correction.to_string(), cells: correction.cells(), puzzle }
}
