//! `ninefold count`.

use ninefold::{Grid, Solver, solve};
use ninefold_formats::Batch;

use crate::output::style;
use crate::pipeline::{self, BatchSize, Form, Report};
use crate::status::Status;

#[derive(clap::Args)]
pub struct Count {
    /// Stop at this many solutions, and print N+
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,

    /// Print the solutions too, one a line, before each count
    #[arg(long)]
    list: bool,

    #[command(flatten)]
    options: pipeline::Options,
}

impl Count {
    pub fn run(&self) -> Status {
        let size = if solve::Count::is_always_quick(self.limit) { BatchSize::BULK } else { BatchSize::UNEVEN };
        let answer = if self.list { Self::answer_with_lists } else { Self::answer };
        pipeline::run(&self.options, size, |batch, report| answer(self, batch, report))
    }

    fn answer(&self, batch: &Batch, report: &mut Report<'_>) {
        report.rows(batch, batch.puzzle_batch().counts(self.limit), |report, record, count| {
            if count.is_slow() {
                report.flush_rows();
            }
            let count = count.finish();
            match report.form() {
                Form::Picture => report.text(&style::picture(record.givens(), &self.caption(count))),
                Form::Line | Form::Json => self.write_count(report, count),
            }
        });
    }

    fn answer_with_lists(&self, batch: &Batch, report: &mut Report<'_>) {
        let solutions = batch.records().flatten().map(|record| Solver::Fast.solutions(record.puzzle()));
        report.rows(batch, solutions, |report, _, all| {
            report.flush_rows();
            let count = write_list(report, (0..self.limit).zip(all).map(|(_, solution)| solution));
            self.write_count(report, count);
        });
    }

    fn write_count(&self, report: &mut Report<'_>, count: u64) {
        let complete = count < self.limit;
        if report.form() == Form::Json {
            report.field("count", count);
            report.field("complete", complete);
        } else {
            report.value(count);
            report.text(if complete { "" } else { "+" });
        }
    }

    fn caption(&self, count: u64) -> String {
        let noun = if count == 1 { "solution" } else { "solutions" };
        if count < self.limit {
            format!("{count} {noun}.")
        } else {
            format!("At least {count} {noun}: `--limit` sets how far to count.")
        }
    }
}

/// Writes the solutions as they come, and returns how many there were.
fn write_list(report: &mut Report<'_>, solutions: impl Iterator<Item = Grid>) -> u64 {
    let json = report.form() == Form::Json;
    if json {
        report.key("solutions");
        report.text("[");
    }
    let mut count = 0;
    for solution in solutions {
        if json {
            report.text(if count == 0 { "" } else { "," });
            report.grid_value(Some(&solution));
        } else {
            report.grid(&solution);
            report.text("\n");
        }
        report.flush_if_full();
        count += 1;
    }
    if json {
        report.text("]");
    }
    count
}
