//! `ninefold canon`.

use ninefold::Grid;
use ninefold_formats::{Batch, Record};
use serde::Serialize;

use super::repeats::{Seen, forms};
use crate::output::{json::GridText, style};
use crate::pipeline::{self, BatchSize, Form, Report};
use crate::status::Status;

const NEEDS_GIVENS: &str = "a pencil-mark puzzle has no canonical form";

#[derive(clap::Args)]
pub struct Canon {
    /// Leave out each puzzle that is equivalent to an earlier one; `select --dedupe` keeps the records instead
    #[arg(long)]
    dedupe: bool,

    #[command(flatten)]
    options: pipeline::Options,
}

#[derive(Serialize)]
struct Row {
    canonical: GridText,
}

impl Canon {
    pub fn run(&self) -> Status {
        let seen = Seen::default();
        pipeline::run(&self.options, BatchSize::BULK, |batch, report| {
            if self.dedupe { write_new(batch, report, &seen) } else { write_all(batch, report) }
        })
    }
}

fn write_all(batch: &Batch, report: &mut Report<'_>) {
    report.rows(batch, forms(batch), |report, record, canonical| match canonical {
        Some(canonical) => write_row(report, record, &canonical),
        None => report.invalid(record, NEEDS_GIVENS),
    });
}

/// Writes only the canonical forms that have not been seen before.
fn write_new(batch: &Batch, report: &mut Report<'_>, seen: &Seen) {
    let forms = forms(batch);
    let repeats = seen.repeats(report.batch_number(), &forms);
    let answers = forms.into_iter().zip(repeats);
    report.optional_rows(batch, answers, |report, record, (canonical, is_repeat)| match canonical {
        Some(_) if is_repeat => {}
        Some(canonical) => write_row(report, record, &canonical),
        None => report.error(Status::Error, record, NEEDS_GIVENS),
    });
}

fn write_row(report: &mut Report<'_>, record: Record<'_>, canonical: &Grid) {
    match report.form() {
        Form::Line => report.grid(canonical),
        Form::Json => report.json(record, Row { canonical: GridText::of(canonical) }),
        Form::Picture => report.text(&style::picture(canonical, "The canonical form.")),
    }
}
