//! `ninefold canon`.

use ninefold::Grid;

use super::repeats::{Seen, forms};
use crate::pipeline::{self, BatchSize, Report};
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

impl Canon {
    pub fn run(&self) -> Status {
        let seen = Seen::default();
        pipeline::run(&self.options, BatchSize::BULK, |batch, report| {
            let forms = forms(batch);
            if !self.dedupe {
                return report.rows(batch, forms, |report, record, form| match form {
                    Some(form) => write(report, &form),
                    None => report.invalid(record, NEEDS_GIVENS),
                });
            }
            let repeats = seen.repeats(report.batch_number(), &forms);
            report.some_rows(batch, forms.into_iter().zip(repeats), |report, record, (form, is_repeat)| match form {
                Some(_) if is_repeat => {}
                Some(form) => report.row(record, |report| write(report, &form)),
                None => report.error(record, NEEDS_GIVENS),
            });
        })
    }
}

fn write(report: &mut Report<'_>, form: &Grid) {
    report.answer_grid("canonical", form, "The canonical form.");
}
