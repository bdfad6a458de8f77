//! `ninefold techniques`.

use std::io::{self, IsTerminal};

use ninefold::logic::Lesson;
use ninefold::{Grid, Level, Snapshot, Technique};
use ninefold_formats::PositionFields;
use serde::Serialize;
use serde_json::{Value, json};

use crate::output::prose::{self, HEADING};
use crate::output::{self, evidence, json};
use crate::status::Status;

/// Every lesson explains these, since its step and the other terms rest on them.
const BASIC_TERMS: [&str; 3] = ["r4c7", "house", "candidate"];

#[derive(clap::Args)]
pub struct Techniques {
    /// The technique to learn, such as x-wing [default: list them all]
    name: Option<Technique>,

    /// Print one JSON object for each technique
    #[arg(long)]
    json: bool,
}

/// A lesson in JSON. The list of all techniques leaves out the example and its step.
#[derive(Serialize)]
struct Row<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    example: Option<Example>,
    level: Level,
    look_for: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<Value>,
    technique: Technique,
    title: &'static str,
    why: &'a str,
}

#[derive(Serialize)]
struct Example {
    candidates: Vec<String>,
    puzzle: Grid,
    values: Grid,
}

impl Techniques {
    pub fn run(&self) -> Status {
        let mut text = match (self.name, self.json) {
            (None, false) => list(),
            (None, true) => {
                Technique::ALL.iter().copied().map(|technique| json::line(&Row::brief(&technique.lesson()))).collect()
            }
            (Some(technique), false) => teach(&technique.lesson()),
            (Some(technique), true) => json::line(&Row::with_example(&technique.lesson())),
        };
        if self.name.is_none() && !self.json && io::stdout().is_terminal() {
            text += "\n`ninefold techniques NAME` teaches one, with an example.\n";
        }
        output::print_styled(&text)
    }
}

fn list() -> String {
    Technique::ALL
        .iter()
        .copied()
        .map(|technique| format!("{technique:20}{:8}{}\n", technique.level(), technique.title()))
        .collect()
}

fn teach(lesson: &Lesson) -> String {
    let Lesson { technique, look_for, why, .. } = lesson;
    let section = |heading: &str, text: &str| format!("{HEADING}{heading}{HEADING:#}\n{}", prose::wrap(text));
    let is_used = |term: &str| BASIC_TERMS.contains(&term) || look_for.contains(term) || why.contains(term);
    let terms = Lesson::GLOSSARY.iter().filter(|(term, _)| is_used(term));
    let terms: Vec<String> = terms.map(|(term, meaning)| format!("{term}: {meaning}")).collect();
    let sections = [
        format!("{HEADING}{}{HEADING:#} ({})", technique.title(), technique.level()),
        section("What to look for", look_for),
        section("Why it works", why),
        evidence::drawn_step("Example: ", &lesson.board(), &lesson.step()),
        section("Words", &terms.join("\n")),
    ];
    sections.join("\n\n") + "\n"
}

impl<'a> Row<'a> {
    fn brief(lesson: &'a Lesson) -> Self {
        let technique = lesson.technique;
        Self {
            example: None,
            level: technique.level(),
            look_for: lesson.look_for,
            step: None,
            technique,
            title: technique.title(),
            why: lesson.why,
        }
    }

    fn with_example(lesson: &'a Lesson) -> Self {
        let PositionFields { values, candidates } = PositionFields::from(&Snapshot::from(lesson.example));
        Self {
            example: Some(Example { candidates, puzzle: lesson.example.grid().puzzle(), values }),
            step: Some(json!(lesson.step().describe(&lesson.board()))),
            ..Self::brief(lesson)
        }
    }
}
