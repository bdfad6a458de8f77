//! A puzzle's level, or else what is wrong with it and how to mend it.

use ninefold::solve::Correction;
use ninefold::{Cell, CellSet, Diagnosis, DigitSet, Level, Position, Puzzle, logic};
use ninefold_formats::{Document, Record};
use serde::Serialize;

use crate::Outcome;
use crate::puzzles::{PuzzleView, named, with_record};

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
    with_record(source, |record| {
        let mut puzzle = PuzzleView::new(&named(record));
        // A saved game keeps its history.
        puzzle.source = source.into();
        let finding = logic::level(record.puzzle()).map_or_else(|_| Finding::Flaw(flaw(record)), Finding::Level);
        let marks = record.marks().map(|marks| Cell::all().map(|cell| marks[cell]).collect());
        Ok(Examination { puzzle, marks, finding })
    })
}

fn flaw(record: Record<'_>) -> Flaw {
    let diagnosis = Diagnosis::of(record.puzzle());
    Flaw {
        has_solutions: matches!(diagnosis, Diagnosis::Multiple { .. }),
        text: diagnosis.headline(),
        cells: diagnosis.faulty_cells(),
        repairs: diagnosis.corrections().iter().map(|correction| mend(record, correction)).collect(),
    }
}

/// The corrected puzzle. Entries stay; bans go, since they may have followed from the typo.
fn mend(record: Record<'_>, correction: &Correction) -> RepairView {
    let marks = record.marks().map(|marks| correction.applied_to_marks(marks));
    let position = match &marks {
        Some(marks) => Puzzle::Marks(marks).position(),
        None => Position::new(correction.applied_to(record.grid())),
    };
    let puzzle = PuzzleView::new(&Document { position, marks: marks.as_ref(), ..named(record) });
    RepairView { text: correction.to_string(), cells: correction.cells(), puzzle }
}
