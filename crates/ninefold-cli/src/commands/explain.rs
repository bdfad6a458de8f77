//! `ninefold explain`.

use std::collections::BTreeMap;

use ninefold::logic::{Description, Explanation, Path};
use ninefold::{Board, Level, Proper, Technique, Verdict};
use ninefold_formats::Record;
use serde::Serialize;

use super::improper::{ImproperRow, write_diagnosis};
use crate::output::{evidence, prose, style};
use crate::pipeline::{self, BatchSize, Form, Report};
use crate::status::Status;

#[derive(clap::Args)]
pub struct Explain {
    /// Give only the level and how often each technique is used, on one line for each puzzle
    #[arg(long)]
    summary: bool,

    #[command(flatten)]
    options: pipeline::Options,
}

#[derive(Serialize)]
struct Row {
    status: &'static str,
    solved: bool,
    level: Level,
    techniques: BTreeMap<Technique, usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Description>>,
}

#[derive(Serialize)]
struct UnsolvedRow {
    solved: bool,
    #[serde(flatten)]
    diagnosis: ImproperRow,
}

impl Explain {
    pub fn run(&self) -> Status {
        pipeline::run(&self.options, BatchSize::UNEVEN, |batch, report| {
            report.rows(batch, batch.puzzle_batch().proper(), |report, record, proper| match proper {
                Ok(proper) => self.answer(report, record, &proper),
                Err(improper) => self.refuse(report, record, &improper.into()),
            });
        })
    }

    fn answer(&self, report: &mut Report<'_>, record: Record<'_>, proper: &Proper) {
        let explanation = Explanation::of(Board::of_proper(proper));
        match report.form() {
            Form::Json => report.json(record, self.row(&explanation)),
            _ if self.summary => write_summary_row(report, record, &explanation),
            Form::Line => write_plain(report, record, &explanation),
            Form::Picture => write_drawn(report, record, &explanation),
        }
        // Such a puzzle is slow enough that those before it should not wait for the next.
        if explanation.level == Level::Evil {
            report.flush_rows();
        }
    }

    fn refuse(&self, report: &mut Report<'_>, record: Record<'_>, verdict: &Verdict) {
        report.raise(Status::Negative);
        if report.form() == Form::Json {
            report.json(record, UnsolvedRow { solved: false, diagnosis: ImproperRow::of(record) });
        } else if self.summary {
            report.grid(record.givens());
            report.text(&format!(" {}", verdict.name()));
        } else {
            write_diagnosis(report, record);
        }
    }

    fn row(&self, Explanation { path, level }: &Explanation) -> Row {
        Row {
            status: "unique",
            solved: path.end().empty().is_empty(),
            level: *level,
            techniques: counts(path).collect(),
            steps: (!self.summary).then(|| descriptions(path)),
        }
    }
}

pub fn descriptions(path: &Path) -> Vec<Description> {
    path.iter().map(|(board, step)| step.describe(&board)).collect()
}

/// The techniques that the path uses, in their order, and how often.
fn counts(path: &Path) -> impl Iterator<Item = (Technique, usize)> {
    let mut counts = [0; Technique::ALL.len()];
    for step in &path.steps {
        counts[step.technique as usize] += 1;
    }
    Technique::ALL.iter().copied().zip(counts).filter(|&(_, count)| count > 0)
}

fn write_summary_row(report: &mut Report<'_>, record: Record<'_>, explanation: &Explanation) {
    report.grid(record.givens());
    report.text(" ");
    report.text(explanation.level.name());
    for (technique, count) in counts(&explanation.path) {
        report.text(" ");
        report.text(technique.name());
        report.text("=");
        report.number(count);
    }
}

fn summary(Explanation { path, level }: &Explanation) -> String {
    let uses: Vec<String> = counts(path).map(|(technique, count)| format!("{count} {}", technique.title())).collect();
    let steps = match path.steps.len() {
        0 => "The grid is already full".into(),
        1 => format!("Solved in 1 step: {}", uses.join(", ")),
        count => format!("Solved in {count} steps: {}", uses.join(", ")),
    };
    format!("{steps}.\nLevel: {level}.")
}

fn write_plain(report: &mut Report<'_>, record: Record<'_>, explanation: &Explanation) {
    let mut text = String::with_capacity(200 * explanation.path.steps.len());
    for ((board, step), number) in explanation.path.iter().zip(1..) {
        text += itoa::Buffer::new().format::<usize>(number);
        text += ". ";
        prose::write_step(&mut text, &board, step);
        text.push('\n');
    }
    text += &summary(explanation);
    report.heading(record);
    report.grid(record.givens());
    report.text("\n");
    report.text(&prose::wrap(&text));
    report.text("\n");
}

/// Singles are left undrawn, or their grids would bury the steps that matter.
fn write_drawn(report: &mut Report<'_>, record: Record<'_>, explanation: &Explanation) {
    report.heading(record);
    report.text(&style::picture(record.givens(), ""));
    let mut follows_drawing = true;
    for ((board, step), number) in explanation.path.iter().zip(1..) {
        let mut text = format!("{number}. ");
        let is_drawn = step.technique.level() > Level::Easy;
        report.text(if is_drawn || follows_drawing { "\n\n" } else { "\n" });
        if is_drawn {
            report.text(&evidence::drawn_step(&text, &board, step));
        } else {
            prose::write_step(&mut text, &board, step);
            report.text(&prose::wrap(&text));
        }
        follows_drawing = is_drawn;
    }
    report.text("\n\n");
    report.text(&style::picture(explanation.path.end().grid(), &prose::wrap(&summary(explanation))));
}
