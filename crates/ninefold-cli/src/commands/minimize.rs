//! `ninefold minimize`.

use ninefold::{Grid, Symmetry, Verdict, generate::minimize_each};
use ninefold_formats::{Batch, Record};
use serde::Serialize;

use super::choice::one_of;
use crate::output::{json::GridText, style};
use crate::pipeline::{self, BatchSize, Form, Report};
use crate::status::Status;

#[derive(clap::Args)]
pub struct Minimize {
    /// Remove a given only together with its images under this symmetry
    #[arg(long, default_value = "none", ignore_case = true, value_parser = one_of(&Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,

    #[command(flatten)]
    options: pipeline::Options,
}

#[derive(Serialize)]
struct Row {
    status: &'static str,
    minimal: Option<GridText>,
}

impl Minimize {
    pub fn run(&self) -> Status {
        pipeline::run(&self.options, BatchSize::BULK, |batch, report| self.answer(batch, report))
    }

    fn answer(&self, batch: &Batch, report: &mut Report<'_>) {
        let verdicts = batch.solve();
        let proper = batch.records().flatten().zip(&verdicts).filter(|(_, verdict)| verdict.solution().is_some());
        let puzzles: Vec<Grid> =
            proper.filter(|(record, _)| record.marks().is_none()).map(|(record, _)| *record.givens()).collect();
        let mut minimal = minimize_each(&puzzles, self.symmetry).into_iter();
        report.rows(batch, &verdicts, |report, record, verdict| {
            if record.marks().is_some() {
                report.invalid(record, "a pencil-mark puzzle has no givens to remove");
            } else if verdict.solution().is_some() {
                write_row(report, record, verdict, &minimal.next().expect("one for each proper puzzle"));
            } else {
                refuse(report, record, verdict);
            }
        });
    }
}

fn write_row(report: &mut Report<'_>, record: Record<'_>, verdict: &Verdict, minimal: &Grid) {
    match report.form() {
        Form::Line => report.grid(minimal),
        Form::Json => report.json(record, Row { status: verdict.name(), minimal: Some(GridText::of(minimal)) }),
        Form::Picture => {
            let (before, after) = (record.givens().givens().len(), minimal.givens().len());
            report.text(&style::picture(minimal, &format!("{after} of the {before} givens are left.")));
        }
    }
}

fn refuse(report: &mut Report<'_>, record: Record<'_>, verdict: &Verdict) {
    report.raise(Status::Negative);
    match report.form() {
        Form::Line => report.text(verdict.name()),
        Form::Json => report.json(record, Row { status: verdict.name(), minimal: None }),
        Form::Picture => report.text(&style::diagnosis(record.puzzle())),
    }
}
