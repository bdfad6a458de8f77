//! `ninefold hint`.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::game::Detail;
use ninefold::{Board, Mistake, Position, Step, Technique};
use ninefold_formats::Record;
use serde_json::{Value, json};

use super::entries::Entries;
use crate::output::{StepObject, prose, style};
use crate::pipeline::{self, BatchSize, Form, Report};
use crate::status::Status;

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
        match ninefold::Proper::new(record.puzzle()).map(|proper| Board::of_position(&proper, &position)) {
            Err(_) => {
                super::refuse_improper(report, record);
                if report.form() == Form::Picture && position.grid().entries().is_empty() {
                    report.text(&prose::wrap(
                        "\nIf some digits are your own, leave them out and give them with `--entries`.",
                    ));
                }
            }
            Ok(Err(mistakes)) => self.write_mistakes(report, record, &position, &mistakes),
            Ok(Ok(board)) => self.write_steps(report, record, &board, &self.steps(&board)),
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
        let remark = steps.is_empty().then(|| match start.empty().is_empty() {
            true => "The puzzle is solved.",
            false => "None of the chosen techniques applies here.",
        });
        if report.form() == Form::Json {
            report.fields(json!({"mistakes": [], "status": "unique"}));
            report.field(
                "steps",
                steps.iter().map(|(board, step)| step_json(self.detail, board, step)).collect::<Vec<_>>(),
            );
            return remark.into_iter().for_each(|remark| report.field("text", remark));
        }
        let is_drawn = report.form() == Form::Picture && self.detail == Detail::Full && (!self.all || steps.len() == 1);
        let write = |((board, step), number): (&(Board, Step), usize)| {
            let label = if steps.len() > 1 { format!("{number}. ") } else { String::new() };
            match is_drawn {
                true => prose::drawn_step(&label, board, step),
                false => prose::wrap(&(label + &step_text(self.detail, board, step))),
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
            let told = self.detail.told_mistakes(mistakes);
            let objects: Vec<_> = told.iter().map(|&mistake| mistake_json(self.detail, mistake)).collect();
            return report.fields(json!({"status": "unique", "mistakes": objects, "steps": [], "text": text}));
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

fn step_json(detail: Detail, board: &Board, step: &Step) -> StepObject {
    StepObject::Brief(match detail {
        Detail::Nudge => json!({"nudge": step.nudge(board), "text": step_text(detail, board, step)}),
        Detail::Name => json!({
            "technique": step.technique,
            "name": step.name(board),
            "nudge": step.nudge(board),
            "text": step_text(detail, board, step),
        }),
        Detail::Full => return step.describe(board).into(),
    })
}

fn mistake_json(detail: Detail, mistake: Mistake) -> Value {
    let (cell, object) = (mistake.cell(), json!(mistake));
    match detail {
        Detail::Nudge => json!({"house": cell.block()}),
        Detail::Name => json!({"kind": object["kind"], "cell": cell}),
        Detail::Full => object,
    }
}
