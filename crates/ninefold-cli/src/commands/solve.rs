//! `ninefold solve`.

use ninefold::{Grid, Verdict};
use ninefold_formats::{Batch, Record};

use crate::output::{json::GridText, style};
use crate::pipeline::{self, BatchSize, Form, Report};
use crate::status::Status;

#[derive(clap::Args)]
pub struct Solve {
    /// Print some solution even if there are several, the same one every time
    #[arg(long)]
    any: bool,

    #[command(flatten)]
    options: pipeline::Options,
}

impl Solve {
    pub fn run(&self) -> Status {
        pipeline::run(&self.options, BatchSize::BULK, |batch, report| self.answer(batch, report))
    }

    fn answer(&self, batch: &Batch, report: &mut Report<'_>) {
        let verdicts = batch.solve();
        if self.any {
            let answers = verdicts.iter().zip(batch.puzzle_batch().any(&verdicts));
            report.rows(batch, answers, |report, record, (verdict, any)| {
                write_row(report, record, verdict, any.as_ref())
            });
        } else {
            report.rows(batch, &verdicts, |report, record, verdict| {
                write_row(report, record, verdict, verdict.solution())
            });
        }
    }
}

#[inline]
fn write_row(report: &mut Report<'_>, record: Record<'_>, verdict: &Verdict, solution: Option<&Grid>) {
    if solution.is_none() {
        report.raise(Status::Negative);
    }
    match report.form() {
        Form::Line => match solution {
            Some(solution) => report.grid(solution),
            None => report.text(verdict.name()),
        },
        Form::Json => report.json_fields(record, |fields| {
            fields.add("status", verdict.name());
            fields.add("solution", solution.map(GridText::of));
        }),
        Form::Picture => report.text(&match (solution, verdict) {
            (None, _) => style::diagnosis(record.puzzle()),
            (Some(solution), Verdict::Multiple) => style::picture(solution, "One of several solutions."),
            (Some(solution), _) => style::picture(solution, "The only solution."),
        }),
    }
}
