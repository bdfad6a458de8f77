//! `ninefold count`.

use std::cell::{Cell, RefCell};

use ninefold::{Grid, Solver, solve};
use ninefold_formats::Batch;
use serde::{Serialize, Serializer, ser::SerializeStruct};

use crate::output::{json::GridText, style};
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

/// The answer for `--list` in JSON. The solutions may not fit in memory, so they are found while it is written.
struct ListRow<I> {
    solutions: RefCell<I>,
    limit: u64,
}

impl<I: Iterator<Item = Grid>> Serialize for ListRow<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let list = SolutionList { solutions: &self.solutions, count: Cell::new(0) };
        let mut row = serializer.serialize_struct("ListRow", 3)?;
        row.serialize_field("solutions", &list)?;
        row.serialize_field("count", &list.count.get())?;
        row.serialize_field("complete", &(list.count.get() < self.limit))?;
        row.end()
    }
}

/// An array that counts its solutions as they are written.
struct SolutionList<'a, I> {
    solutions: &'a RefCell<I>,
    count: Cell<u64>,
}

impl<I: Iterator<Item = Grid>> Serialize for SolutionList<'_, I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut solutions = self.solutions.borrow_mut();
        let counted = solutions.by_ref().inspect(|_| self.count.update(|count| count + 1));
        serializer.collect_seq(counted.map(|solution| GridText::of(&solution)))
    }
}

impl Count {
    pub fn run(&self) -> Status {
        let size = if solve::Count::is_always_quick(self.limit) { BatchSize::BULK } else { BatchSize::UNEVEN };
        pipeline::run(&self.options, size, |batch, report| {
            if self.list { self.answer_with_lists(batch, report) } else { self.answer(batch, report) }
        })
    }

    fn answer(&self, batch: &Batch, report: &mut Report<'_>) {
        report.rows(batch, batch.puzzle_batch().counts(self.limit), |report, record, count| {
            if count.is_slow() {
                report.flush_rows();
            }
            let count = count.finish();
            match report.form() {
                Form::Picture => report.text(&style::picture(record.givens(), &self.caption(count))),
                Form::Json => report.json_fields(record, |fields| {
                    fields.add("count", count);
                    fields.add("complete", count < self.limit);
                }),
                Form::Line => self.write_count(report, count),
            }
        });
    }

    fn answer_with_lists(&self, batch: &Batch, report: &mut Report<'_>) {
        let solutions = batch.records().flatten().map(|record| Solver::Fast.solutions(record.puzzle()));
        report.rows(batch, solutions, |report, record, all| {
            report.flush_rows();
            // `take` counts in a `usize`, which may be too small for the limit.
            let solutions = (0..self.limit).zip(all).map(|(_, solution)| solution);
            if report.form() == Form::Json {
                report.long_json(record, ListRow { solutions: RefCell::new(solutions), limit: self.limit });
            } else {
                let count = write_list(report, solutions);
                self.write_count(report, count);
            }
        });
    }

    fn write_count(&self, report: &mut Report<'_>, count: u64) {
        report.number(count);
        if count == self.limit {
            report.text("+");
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
    let mut count = 0;
    for solution in solutions {
        report.grid(&solution);
        report.text("\n");
        report.flush_if_full();
        count += 1;
    }
    count
}
