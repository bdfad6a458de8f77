//! A puzzle's level, or else what is wrong with it and how to mend it.

use ninefold::{Candidate, Cell, CellSet, Diagnosis, Digit, DigitSet, Level, Position, Puzzle, logic};
use ninefold_formats::{Document, Record};
use serde::Serialize;

use crate::Outcome;
use crate::puzzles::{PuzzleView, with_record};

#[derive(Serialize)]
pub(crate) struct Examination {
    puzzle: PuzzleView,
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
        let mut puzzle = PuzzleView::new(&record.into());
        // A saved game keeps its history.
        puzzle.source = source.into();
        let finding = logic::level(record.puzzle()).map_or_else(|_| Finding::Flaw(flaw(record)), Finding::Level);
        Ok(Examination { puzzle, finding })
    })
}

fn flaw(record: Record<'_>) -> Flaw {
    let diagnosis = Diagnosis::of(record.puzzle());
    let cells = match &diagnosis {
        // A conflict without a clash spans most of the givens, but a lone typo is in a cell that has a repair.
        Diagnosis::None { clashes, repairs, .. } if clashes.is_empty() && !repairs.is_empty() => {
            repairs.iter().map(|repair| repair.cell).collect()
        }
        _ => diagnosis.faulty_cells(),
    };
    let has_solutions = matches!(diagnosis, Diagnosis::Multiple { .. });
    Flaw { has_solutions, text: diagnosis.to_string(), cells, repairs: repairs(record, &diagnosis) }
}

fn repairs(record: Record<'_>, diagnosis: &Diagnosis) -> Vec<RepairView> {
    match diagnosis {
        Diagnosis::Unique { .. } => Vec::new(),
        Diagnosis::None { repairs, .. } => {
            repairs.iter().map(|repair| mend(record, repair.to_string(), &[(repair.cell, repair.to)])).collect()
        }
        Diagnosis::Multiple { additions, .. } => {
            let names: Vec<_> = additions.iter().map(Candidate::to_string).collect();
            let changes: Vec<_> = additions.iter().map(|added| (added.cell, Some(added.digit))).collect();
            vec![mend(record, format!("add {}", names.join(", ")), &changes)]
        }
    }
}

/// The puzzle with these givens changed. Entries stay; bans go, since they may have followed from the typo.
fn mend(record: Record<'_>, text: String, changes: &[(Cell, Option<Digit>)]) -> RepairView {
    let (mut grid, mut marks) = (*record.grid(), record.puzzle().marks());
    for &(cell, digit) in changes {
        marks[cell] = digit.map_or(DigitSet::ALL, DigitSet::of);
        match digit {
            Some(digit) => grid.set_given(cell, digit),
            None => grid.clear(cell),
        }
    }
    let marks = record.marks().map(|_| &marks);
    let position = marks.map_or_else(|| Position::new(grid), |marks| Puzzle::Marks(marks).position());
    let puzzle = PuzzleView::new(&Document { position, marks, ..record.into() });
    RepairView { text, cells: changes.iter().map(|&(cell, _)| cell).collect(), puzzle }
}
