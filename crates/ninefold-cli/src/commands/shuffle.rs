//! `ninefold shuffle`.

use ninefold::Isomorphism;
use ninefold_formats::{Record, sukaku};

use super::seed::Seed;
use crate::output::{json::GridText, style};
use crate::pipeline::{self, BatchSize, Form, Report};
use crate::status::Status;

#[derive(clap::Args)]
pub struct Shuffle {
    /// Print this many isomorphs of each puzzle
    #[arg(short = 'n', long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,

    #[command(flatten)]
    seed: Seed,

    #[command(flatten)]
    options: pipeline::Options,
}

impl Shuffle {
    pub fn run(&self) -> Status {
        let seed = self.seed.given_or_fresh();
        self.seed.report(seed);
        pipeline::run(&self.options, BatchSize::BULK, |batch, report| {
            let numbered = batch.records().zip(report.first_record()..);
            let numbers = numbered.filter_map(|(record, number)| record.is_ok().then_some(number));
            report.rows(batch, numbers, |report, record, number| {
                let mut next = Isomorphism::series(seed, number);
                for copy in 0..self.count {
                    if copy > 0 {
                        report.text("\n");
                        report.flush_if_full();
                    }
                    self.write(report, record, &next());
                }
            });
        })
    }

    fn write(&self, report: &mut Report<'_>, record: Record<'_>, shuffle: &Isomorphism) {
        if let Some(marks) = record.marks() {
            let isomorph = sukaku(&shuffle.candidates(marks));
            match report.form() {
                Form::Json => report.json_fields(record, |fields| fields.add("isomorph", isomorph)),
                Form::Line | Form::Picture => report.text(&isomorph),
            }
        } else {
            let isomorph = shuffle.grid(record.givens());
            match report.form() {
                Form::Json => report.json_fields(record, |fields| fields.add("isomorph", GridText::of(&isomorph))),
                Form::Picture if self.count == 1 => report.text(&style::picture(&isomorph, "An isomorph.")),
                Form::Line | Form::Picture => report.grid(&isomorph),
            }
        }
    }
}
