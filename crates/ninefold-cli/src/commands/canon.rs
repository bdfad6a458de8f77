//! `ninefold canon`.

use std::{
    collections::HashSet,
    sync::{Condvar, Mutex},
};

use ninefold::Grid;
use ninefold_formats::{Batch, Record};

use crate::pipeline::{self, BatchSize, Report};
use crate::status::Status;

const NEEDS_GIVENS: &str = "a pencil-mark puzzle has no canonical form";

#[derive(clap::Args)]
pub struct Canon {
    /// Leave out each puzzle that is equivalent to an earlier one
    #[arg(long)]
    dedupe: bool,

    #[command(flatten)]
    options: pipeline::Options,
}

impl Canon {
    pub fn run(&self) -> Status {
        let seen = Seen::default();
        pipeline::run(&self.options, BatchSize::BULK, |batch, report| {
            let mut forms = forms(batch);
            if !self.dedupe {
                return report.rows(batch, forms, |report, record, form| match form {
                    Some(form) => write(report, &form),
                    None => report.invalid(record, NEEDS_GIVENS),
                });
            }
            seen.strike_repeats(report.batch_number(), &mut forms);
            report.some_rows(batch, forms, |report, record, form| match form {
                Some(form) => report.row(record, |report| write(report, &form)),
                None if record.marks().is_some() => report.error(record, NEEDS_GIVENS),
                None => {}
            });
        })
    }
}

fn forms(batch: &Batch) -> Vec<Option<Grid>> {
    let form = |record: Record<'_>| record.marks().is_none().then(|| record.givens().canonical());
    batch.records().flatten().map(form).collect()
}

fn write(report: &mut Report<'_>, form: &Grid) {
    report.answer_grid("canonical", form, "The canonical form.");
}

/// The forms met so far. Batches take turns at it in input order, so that the same puzzle is first on any threads.
#[derive(Default)]
struct Seen {
    /// The batch whose turn it is, and the forms of those before it.
    state: Mutex<(u64, HashSet<Grid>)>,
    turn_ended: Condvar,
}

impl Seen {
    fn strike_repeats(&self, batch: u64, forms: &mut [Option<Grid>]) {
        let turn = self.state.lock().and_then(|state| self.turn_ended.wait_while(state, |(due, _)| *due != batch));
        let (due, seen) = &mut *turn.expect("a panic ends the process");
        for form in forms {
            *form = form.filter(|&form| seen.insert(form));
        }
        *due += 1;
        self.turn_ended.notify_all();
    }
}
