//! `ninefold check`.

use ninefold::{Attempt, CellSet, Diagnosis, Mistake};
use ninefold_formats::{Cause, Record};
use serde::Serialize;
use serde_json::{Map, Value, json};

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

#[derive(Serialize)]
struct Row {
    /// The mistakes and the fields of the [`Diagnosis`], which depend on its status.
    #[serde(flatten)]
    findings: Map<String, Value>,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    attempt: Option<AttemptObject>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum AttemptObject {
    Graded(Attempt),
    Unreadable { blank: CellSet, correct: bool, error: String, wrong: CellSet },
}

impl Check {
    pub fn run(&self) -> Status {
        pipeline::run(&self.options, BatchSize::UNEVEN, |batch, report| {
            report.require_solutions(batch);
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
        let answers = grade_answers(report, record, &diagnosis);
        if report.form() == Form::Json {
            let attempt = answers.first().map(|(_, graded)| AttemptObject::of(graded));
            let findings = findings(&diagnosis, &mistakes.unwrap_or_default());
            report.json(record, Row { findings, text: format!("{diagnosis:#}"), attempt });
            return;
        }

        let mut lines = vec![format!("{diagnosis:#}")];
        let is_played = record.marks().is_none() && (position.has_bans() || position.grid() != record.givens());
        if is_played && mistakes.as_ref().is_some_and(Vec::is_empty) {
            lines.push("No entry or pencil mark is wrong.".into());
        }
        lines.extend(mistakes.iter().flatten().map(Mistake::to_string));
        lines.extend(answers.iter().map(|(name, graded)| match graded {
            Ok(attempt) => format!("The {name} that came with it {attempt}."),
            Err(cause) => {
                format!("The {name} that came with it can't be read: {}.", style::printable(&cause.to_string()))
            }
        }));
        let marked =
            diagnosis.faulty_cells() | mistakes.iter().flatten().map(|mistake| mistake.cell()).collect::<CellSet>();

        report.heading(record);
        let draw = if report.form() == Form::Picture { style::marked_picture } else { style::plain_picture };
        report.paragraph(&draw(position.grid(), marked, &prose::wrap(&lines.join("\n"))));
    }
}

/// The grade of an answer, or the reason why it could not be read as a grid.
type Graded = Result<Attempt, Cause>;

/// Grades the record's attempt and then its solution, of which it may have both, one or neither.
fn grade_answers(report: &mut Report<'_>, record: Record<'_>, diagnosis: &Diagnosis) -> Vec<(&'static str, Graded)> {
    let mut grades = Vec::new();
    for (name, answer) in [("attempt", record.attempt()), ("solution", record.solution())] {
        let Some(answer) = answer else { continue };
        let graded = answer.map(|answer| Attempt::grade(record.puzzle(), &diagnosis.verdict(), &answer));
        if !graded.as_ref().is_ok_and(|attempt| attempt.correct) {
            report.raise(Status::Negative);
            if report.form() == Form::Json && !grades.is_empty() {
                report.error(Status::Negative, record, "the solution beside the attempt is not right");
            }
        }
        grades.push((name, graded));
    }
    grades
}

impl AttemptObject {
    fn of(graded: &Graded) -> Self {
        match graded {
            Ok(attempt) => Self::Graded(*attempt),
            Err(cause) => Self::Unreadable {
                blank: CellSet::EMPTY,
                correct: false,
                error: cause.to_string(),
                wrong: CellSet::EMPTY,
            },
        }
    }
}

fn findings(diagnosis: &Diagnosis, mistakes: &[Mistake]) -> Map<String, Value> {
    let Value::Object(mut fields) = json!(diagnosis) else { unreachable!("a diagnosis is an object") };
    // The manual promises these keys whatever the status.
    for key in ["conflict", "redundant", "repairs", "typos"] {
        fields.entry(key).or_insert(json!([]));
    }
    fields.insert("mistakes".into(), json!(mistakes));
    fields
}
