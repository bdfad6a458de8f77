//! What `hint` and `explain` say of a puzzle that can't be reasoned about, since it has no solution or several.

use ninefold::Diagnosis;
use ninefold_formats::Record;
use serde::Serialize;

use crate::output::style;
use crate::pipeline::Report;

/// The puzzle's diagnosis in JSON.
#[derive(Serialize)]
pub struct ImproperRow {
    status: &'static str,
    /// This is always empty, so that a script can go through any row's steps.
    steps: [(); 0],
    text: String,
}

impl ImproperRow {
    pub fn of(record: Record<'_>) -> Self {
        let diagnosis = Diagnosis::of(record.puzzle());
        Self { status: diagnosis.verdict().name(), steps: [], text: diagnosis.to_string() }
    }
}

/// Draws the puzzle with its faults marked, above its diagnosis.
pub fn write_diagnosis(report: &mut Report<'_>, record: Record<'_>) {
    report.heading(record);
    report.paragraph(&style::diagnosis(record.puzzle()));
}
