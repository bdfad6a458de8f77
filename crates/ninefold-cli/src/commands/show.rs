//! `ninefold show`.

use ninefold_formats::{Document, PositionFields};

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
            report.rows(batch, batch.records().flatten().map(Document::from), |report, record, document| {
                if report.form() == Form::Json {
                    return report.fields(PositionFields::from(&document));
                }
                report.heading(record);
                report.paragraph(&match (self.candidates || record.marks().is_some(), report.form()) {
                    (true, _) => style::candidate_picture(record.grid(), &document.candidates()),
                    (false, Form::Picture) => style::picture(record.grid(), ""),
                    (false, _) => format!("{:#}", record.grid()),
                });
            });
        })
    }
}
