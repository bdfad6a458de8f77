//! `ninefold hint`.

mod row;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::game::Detail;
use ninefold::{Board, Mistake, Position, Proper, Step, Technique};
use ninefold_formats::Record;

use super::entries::Entries;
use super::improper::{ImproperRow, write_diagnosis};
use crate::output::{evidence, prose, style};
use crate::pipeline::{self, BatchSize, Form, Report};
use crate::status::Status;
use row::{Row, StepObject};

#[derive(clap::Args)]
pub struct Hint {
    #[command(flatten)]
    entries: Entries,

    /// List every step that is available now, not the route to the next digit
    #[arg(long)]
    all: bool,

    /// Use only this technique, as `ninefold techniques` names it; may be repeated
    #[arg(long = "technique", value_name = "NAME", value_delimiter = ',')]
    techniques: Vec<Technique>,

    /// How much to give away
    #[arg(long, value_parser = detail_parser(), default_value = "full")]
    detail: Detail,

    #[command(flatten)]
    options: pipeline::Options,
}

fn detail_parser() -> impl TypedValueParser<Value = Detail> {
    let values = [
        PossibleValue::new("nudge").help("Only where to look"),
        PossibleValue::new("name").help("The technique's name as well"),
        PossibleValue::new("full").help("The whole argument and its conclusion"),
    ];
    PossibleValuesParser::new(values).map(|name| match name.as_str() {
        "nudge" => Detail::Nudge,
        "name" => Detail::Name,
        _ => Detail::Full,
    })
}

impl Hint {
    pub fn run(&self) -> Status {
        pipeline::run(&self.options, BatchSize::UNEVEN, |batch, report| {
            report.rows(batch, std::iter::repeat(()), |report, record, ()| self.answer(report, record));
        })
    }

    fn answer(&self, report: &mut Report<'_>, record: Record<'_>) {
        let position = match self.entries.position(record) {
            Ok(position) => position,
            Err(cause) => return report.invalid(record, &cause),
        };
        let Ok(proper) = Proper::new(record.puzzle()) else {
            refuse(report, record, &position);
            return;
        };
        match Board::of_position(&proper, &position) {
            Ok(board) => self.write_steps(report, record, &board, &self.steps(&board)),
            Err(mistakes) => self.write_mistakes(report, record, &position, &mistakes),
        }
    }

    /// Each step with the board that it applies to.
    fn steps(&self, board: &Board) -> Vec<(Board, Step)> {
        if self.all {
            return board.available_steps(&self.techniques).into_iter().map(|step| (*board, step)).collect();
        }
        let most = self.detail.most_steps();
        board.route(&self.techniques).iter().take(most).map(|(board, step)| (board, step.clone())).collect()
    }

    fn write_steps(&self, report: &mut Report<'_>, record: Record<'_>, start: &Board, steps: &[(Board, Step)]) {
        let remark = if !steps.is_empty() {
            None
        } else if start.empty().is_empty() {
            Some("The puzzle is solved.")
        } else {
            Some("None of the chosen techniques applies here.")
        };
        if report.form() == Form::Json {
            let object = |(board, step): &(Board, Step)| {
                StepObject::new(self.detail, board, step, || step_text(self.detail, board, step))
            };
            report.json(record, Row::of_steps(steps.iter().map(object).collect(), remark));
            return;
        }
        let is_drawn = report.form() == Form::Picture && self.detail == Detail::Full && (!self.all || steps.len() == 1);
        let write = |((board, step), number): (&(Board, Step), usize)| {
            let label = if steps.len() > 1 { format!("{number}. ") } else { String::new() };
            if is_drawn {
                evidence::drawn_step(&label, board, step)
            } else {
                prose::wrap(&(label + &step_text(self.detail, board, step)))
            }
        };
        let parts: Vec<String> = steps.iter().zip(1..).map(write).chain(remark.map(String::from)).collect();
        let mut text = parts.join(if is_drawn { "\n\n" } else { "\n" });
        if report.form() == Form::Picture && !is_drawn {
            let picture = style::candidate_picture(start.grid(), &start.position().all_candidates());
            text = format!("{picture}\n{text}");
        }
        report.heading(record);
        report.paragraph(&text);
    }

    fn write_mistakes(&self, report: &mut Report<'_>, record: Record<'_>, position: &Position, mistakes: &[Mistake]) {
        let text = self.detail.mistake_sentences(mistakes).join("\n");
        if report.form() == Form::Json {
            report.json(record, Row::of_mistakes(self.detail, mistakes, &text));
            return;
        }
        let starred = self.detail.flagged_cells(mistakes);
        report.heading(record);
        match report.form() {
            Form::Picture => report.paragraph(&style::marked_picture(position.grid(), starred, &text)),
            _ => report.paragraph(&text),
        }
    }
}

fn step_text(detail: Detail, board: &Board, step: &Step) -> String {
    match detail {
        Detail::Nudge => step.nudge(board),
        Detail::Name => format!("{}. {}", step.name(board), step.nudge(board)),
        Detail::Full => {
            let mut text = String::new();
            prose::write_step(&mut text, board, step);
            text
        }
    }
}

/// Answers with the diagnosis of a puzzle that has no solution or several.
fn refuse(report: &mut Report<'_>, record: Record<'_>, position: &Position) {
    report.raise(Status::Negative);
    if report.form() == Form::Json {
        report.json(record, ImproperRow::of(record));
        return;
    }
    write_diagnosis(report, record);
    if report.form() == Form::Picture && position.grid().entries().is_empty() {
        report.text(&prose::wrap("\nIf some digits are your own, leave them out and give them with `--entries`."));
    }
}
