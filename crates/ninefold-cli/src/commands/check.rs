//! `ninefold check`.

use ninefold::{CellSet, Diagnosis, Mistake};
use ninefold_formats::Record;
use serde_json::{Value, json};

use super::entries::Entries;
use crate::output::{prose, style};
use crate::pipeline::{self, BatchSize, Form, Report};
use crate::status::Status;

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    entries: Entries,

    /// Stop counting a puzzle's solutions at this many
    #[arg(long, value_name = "N", default_value_t = Diagnosis::DEFAULT_LIMIT)]
    #[arg(value_parser = clap::value_parser!(u64).range(2..))]
    limit: u64,

    #[command(flatten)]
    options: pipeline::Options,
}

impl Check {
    pub fn run(&self) -> Status {
        pipeline::run(&self.options, BatchSize::UNEVEN, |batch, report| {
            let diagnose = |record: Record<'_>| Diagnosis::with_limit(record.puzzle(), self.limit);
            let answer =
                |report: &mut Report<'_>, record: Record<'_>, diagnosis| self.answer(report, record, diagnosis);
            if batch.records().flatten().any(|record| record.marks().is_some()) {
                report.rows(batch, batch.records().flatten().map(diagnose), answer);
            } else {
                report.rows(batch, Diagnosis::of_each(batch.puzzles(), self.limit), answer);
            }
        })
    }

    fn answer(&self, report: &mut Report<'_>, record: Record<'_>, diagnosis: Diagnosis) {
        let position = match self.entries.position(record) {
            Ok(position) => position,
            Err(cause) => return report.invalid(record, &cause),
        };
        let mistakes = diagnosis.verdict().solution().map(|solution| Mistake::all(&position, solution));
        if mistakes.as_ref().is_none_or(|mistakes| !mistakes.is_empty()) {
            report.raise(Status::Negative);
        }
        if report.form() == Form::Json {
            return write_json(report, &diagnosis, &mistakes.unwrap_or_default());
        }

        let mut lines = vec![format!("{diagnosis:#}")];
        let is_played = record.marks().is_none() && (position.has_bans() || position.grid() != record.givens());
        if is_played && mistakes.as_ref().is_some_and(Vec::is_empty) {
            lines.push("No entry or pencil mark is wrong.".into());
        }
        lines.extend(mistakes.iter().flatten().map(Mistake::to_string));
        let marked =
            diagnosis.faulty_cells() | mistakes.iter().flatten().map(|mistake| mistake.cell()).collect::<CellSet>();

        report.heading(record);
        let draw = if report.form() == Form::Picture { style::marked_picture } else { style::plain_picture };
        report.paragraph(&draw(position.grid(), marked, &prose::wrap(&lines.join("\n"))));
    }
}

fn write_json(report: &mut Report<'_>, diagnosis: &Diagnosis, mistakes: &[Mistake]) {
    // The keys of the contract are there whatever the status.
    let mut fields = json!({"conflict": [], "repairs": [], "typos": [], "redundant": [], "mistakes": mistakes});
    if let (Value::Object(fields), Value::Object(found)) = (&mut fields, json!(diagnosis)) {
        fields.extend(found);
    }
    report.fields(fields);
    report.field("text", format!("{diagnosis:#}"));
}
