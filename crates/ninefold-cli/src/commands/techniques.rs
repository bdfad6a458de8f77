//! `ninefold techniques`.

use std::io::{self, IsTerminal};

use ninefold::Technique;
use ninefold::logic::Lesson;
use ninefold_formats::PositionFields;
use serde_json::{Value, json};

use crate::output::prose::{self, HEADING};
use crate::output::{self, json};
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

impl Techniques {
    pub fn run(&self) -> Status {
        let mut text = match (self.name, self.json) {
            (None, false) => list(),
            (None, true) => {
                Technique::ALL.iter().copied().map(|technique| json::line(&words(&technique.lesson()))).collect()
            }
            (Some(technique), false) => teach(&technique.lesson()),
            (Some(technique), true) => json::line(&with_example(&technique.lesson())),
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
        prose::drawn_step("Example: ", &lesson.board(), &lesson.step()),
        section("Words", &terms.join("\n")),
    ];
    sections.join("\n\n") + "\n"
}

fn words(Lesson { technique, look_for, why, .. }: &Lesson) -> Value {
    json!({"technique": technique, "title": technique.title(), "level": technique.level(), "look_for": look_for, "why": why})
}

fn with_example(lesson: &Lesson) -> Value {
    let (mut object, position) = (words(lesson), lesson.example);
    object["example"] = json!(PositionFields::from(&ninefold::Snapshot::from(position)));
    object["example"]["puzzle"] = json!(position.grid().puzzle());
    object["step"] = json!(lesson.step().describe(&lesson.board()));
    object
}
