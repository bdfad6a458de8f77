//! `ninefold convert`.

use std::iter;

use ninefold_formats::{Batch, Format, Record};

use super::choice::one_of;
use crate::pipeline::{self, BatchSize, Report};
use crate::status::Status;

#[derive(clap::Args)]
#[command(mut_arg("json", |json| json.hide(true).conflicts_with("to")))]
pub struct Convert {
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(Format::ALL, Format::name))]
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
        report.require_solutions(batch);
        // A row that reads `invalid` keeps lines aligned, but would spoil a file of any other kind.
        let is_aligned = matches!(self.to, Format::Line | Format::Sdm | Format::Sukaku | Format::Hodoku);
        let mut omitted = Vec::new();
        let write = |report: &mut Report<'_>, record: Record<'_>, ()| {
            let snapshot = record.snapshot();
            let text = match self.to.write(&snapshot) {
                Ok(text) => text,
                Err(unfit) => {
                    report.error(Status::Error, record, unfit);
                    if is_aligned {
                        report.text("invalid");
                    }
                    return;
                }
            };
            for part in self.to.omissions(&snapshot) {
                if !omitted.contains(&part) {
                    omitted.push(part);
                    report.note(format!("the format {} leaves out the {part}; json keeps them", self.to));
                }
            }
            if let Some(outline) = self.to.outline(&snapshot) {
                report.lead_in(outline);
            }
            report.text(&text);
            report.text(self.to.separator());
        };
        let no_answers = iter::repeat(());
        if is_aligned { report.rows(batch, no_answers, write) } else { report.optional_rows(batch, no_answers, write) }
    }
}
