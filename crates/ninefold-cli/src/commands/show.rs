//! `ninefold show`.

use ninefold_formats::PositionFields;

use crate::output::style;
use crate::pipeline::{self, BatchSize, Form};
use crate::status::Status;

#[derive(clap::Args)]
pub struct Show {
    /// Draw each cell's candidates
    #[arg(long)]
    candidates: bool,

    #[command(flatten)]
    options: pipeline::Options,
}

impl Show {
    pub fn run(&self) -> Status {
        pipeline::run(&self.options, BatchSize::BULK, |batch, report| {
            let snapshots = batch.records().flatten().map(|record| record.snapshot());
            report.rows(batch, snapshots, |report, record, snapshot| {
                if report.form() == Form::Json {
                    report.json(record, PositionFields::from(&snapshot));
                    return;
                }
                report.heading(record);
                report.paragraph(&match (self.candidates || record.marks().is_some(), report.form()) {
                    (true, _) => style::candidate_picture(record.grid(), &snapshot.candidates()),
                    (false, Form::Picture) => style::picture(record.grid(), ""),
                    (false, _) => format!("{:#}", record.grid()),
                });
            });
        })
    }
}
