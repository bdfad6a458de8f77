//! `ninefold minimize`.

use ninefold::{Grid, Symmetry, Verdict, generate::minimize_each};
use ninefold_formats::{Batch, Record};

use super::one_of;
use crate::output::style;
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
                return report.invalid(record, "a pencil-mark puzzle has no givens to remove");
            }
            if report.form() == Form::Json {
                report.field("status", verdict.name());
            }
            match verdict.solution().and_then(|_| minimal.next()) {
                Some(minimal) if report.form() == Form::Picture => {
                    let [before, after] = [record.givens(), &minimal].map(|puzzle| puzzle.givens().len());
                    report.text(&style::picture(&minimal, &format!("{after} of the {before} givens are left.")));
                }
                Some(minimal) => report.answer_grid("minimal", &minimal, ""),
                None => refuse(report, record, verdict),
            }
        });
    }
}

fn refuse(report: &mut Report<'_>, record: Record<'_>, verdict: &Verdict) {
    report.raise(Status::Negative);
    match report.form() {
        Form::Line => report.text(verdict.name()),
        Form::Json => report.field("minimal", ()),
        Form::Picture => report.text(&style::diagnosis(record.puzzle())),
    }
}
