//! `ninefold convert`.

use ninefold_formats::{Batch, Format};

use super::one_of;
use crate::pipeline::{self, BatchSize, Report};
use crate::status::Status;

#[derive(clap::Args)]
#[command(mut_arg("json", |json| json.hide(true).conflicts_with("to")))]
pub struct Convert {
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(&Format::ALL, Format::name))]
    to: Format,

    #[command(flatten)]
    options: pipeline::Options,
}

impl Convert {
    pub fn run(&self) -> Status {
        let answer = |batch: &Batch, report: &mut Report<'_>| self.answer(batch, report);
        pipeline::run_between(&self.options, BatchSize::BULK, self.to.header(), answer, || self.to.footer().into())
    }

    fn answer(&self, batch: &Batch, report: &mut Report<'_>) {
        // A row that reads `invalid` keeps lines aligned, but would spoil a file of any other kind.
        let is_aligned = matches!(self.to, Format::Line | Format::Sukaku | Format::Hodoku);
        let documents = batch.records().flatten().map(|record| self.to.document(&record.into()));
        let write = |report: &mut Report<'_>, record: ninefold_formats::Record<'_>, document: Result<String, _>| {
            match document {
                Ok(text) => report.text(&(text + self.to.separator())),
                Err(error) => {
                    report.error(record, error);
                    report.text(if is_aligned { "invalid" } else { "" });
                }
            };
        };
        if is_aligned { report.rows(batch, documents, write) } else { report.some_rows(batch, documents, write) }
    }
}
