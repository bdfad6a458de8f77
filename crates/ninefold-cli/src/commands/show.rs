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
                report.paragraph(&if self.candidates || record.marks().is_some() {
                    style::candidate_picture(record.grid(), &document.candidates())
                } else {
                    style::picture(record.grid(), "")
                });
            });
        })
    }
}
