//! Puzzles that a player brings: reading them, and saying what is wrong.

use ninefold::{Candidate, Cell, CellSet, Diagnosis, Digit, DigitSet, Grid, Level, Mistake, Position, Puzzle, logic};
use ninefold_formats::save::{self, SaveError};
use ninefold_formats::{Batch, Document, Format, Reader, Record, read_all, sukaku};
use serde::Serialize;

use crate::Outcome;

/// More than a person would page through.
const MOST_RECORDS: usize = 1000;

#[derive(Serialize)]
pub(crate) struct PuzzleView {
    givens: Grid,
    values: Grid,
    notes: Vec<DigitSet>,
    title: Option<String>,
    source: String,
}

impl PuzzleView {
    pub(crate) fn new(document: &Document<'_>) -> Self {
        let (position, title) = (document.position, document.title.or(document.comment).or(document.id));
        Self {
            givens: position.grid().puzzle(),
            values: *position.grid(),
            notes: Cell::all().map(|cell| position.candidates(cell)).collect(),
            title: title.map(String::from),
            source: Format::Json.document(&Document { title, ..*document }).expect("JSON keeps pencil marks"),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct MistakeView {
    #[serde(flatten)]
    mistake: Mistake,
    text: String,
}

impl MistakeView {
    pub(crate) fn all(mistakes: Vec<Mistake>) -> Vec<Self> {
        mistakes.into_iter().map(|mistake| Self { mistake, text: mistake.to_string() }).collect()
    }
}

#[derive(Serialize)]
pub(crate) struct Reading {
    puzzles: Vec<PuzzleView>,
    problems: Vec<String>,
    is_cut_short: bool,
}

#[derive(Serialize)]
struct RepairView {
    text: String,
    cells: CellSet,
    puzzle: PuzzleView,
}

#[derive(Serialize)]
pub(crate) struct Examination {
    puzzle: PuzzleView,
    text: String,
    level: Option<Level>,
    faulty: CellSet,
    repairs: Vec<RepairView>,
    mistakes: Vec<MistakeView>,
    diagnosis: Diagnosis,
}

/// Lends the record that a [`PuzzleView`]'s source holds.
pub(crate) fn with_record<T>(source: &str, use_it: impl FnOnce(Record<'_>) -> Outcome<T>) -> Outcome<T> {
    let batch = read_all(source.as_bytes())?;
    let record = batch.records().next().ok_or("no puzzle found")?.map_err(Clone::clone)?;
    use_it(record)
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
    let text = String::from_utf8_lossy(bytes);
    match save::read(&text) {
        Ok(_) => first.source = text.into_owned(),
        Err(error @ (SaveError::Newer(_) | SaveError::Inconsistent(_))) => reading.problems.push(error.to_string()),
        Err(SaveError::Foreign | SaveError::Damaged(_)) => {}
    }
    Ok(reading)
}

/// The shortest plain text of the puzzle, for a link.
pub(crate) fn code(source: &str) -> Outcome<String> {
    with_record(source, |record| Ok(record.marks().map_or_else(|| record.givens().to_string(), sukaku)))
}

pub(crate) fn examine(source: &str) -> Outcome<Examination> {
    with_record(source, |record| {
        let diagnosis = Diagnosis::of(record.puzzle());
        let mistakes = diagnosis.verdict().solution().map(|solution| Mistake::all(&record.position(), solution));
        Ok(Examination {
            puzzle: PuzzleView { source: source.into(), ..PuzzleView::new(&record.into()) },
            text: diagnosis.to_string(),
            level: logic::level(record.puzzle()).ok(),
            faulty: diagnosis.faulty_cells(),
            repairs: repairs(record, &diagnosis),
            mistakes: MistakeView::all(mistakes.unwrap_or_default()),
            diagnosis,
        })
    })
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
