//! A hint in JSON. The keys of every object here are in alphabetical order.

use ninefold::game::Detail;
use ninefold::logic::{Description, Link, Marked, Strength};
use ninefold::{Board, Candidate, Cell, House, Mistake, Step, Technique};
use serde::Serialize;
use serde_json::{Value, json};

/// The answer for a proper puzzle, which has either mistakes or steps.
#[derive(Serialize)]
pub struct Row<'a> {
    mistakes: Vec<Value>,
    status: &'static str,
    steps: Vec<StepObject>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
}

impl<'a> Row<'a> {
    pub fn of_steps(steps: Vec<StepObject>, remark: Option<&'a str>) -> Self {
        Self { mistakes: Vec::new(), status: "unique", steps, text: remark }
    }

    pub fn of_mistakes(detail: Detail, mistakes: &[Mistake], text: &'a str) -> Self {
        let object = |&mistake: &Mistake| match detail {
            Detail::Nudge => json!({"house": mistake.cell().block()}),
            Detail::Name => json!({"cell": mistake.cell(), "kind": json!(mistake)["kind"]}),
            Detail::Full => json!(mistake),
        };
        let mistakes = detail.told_mistakes(mistakes).iter().map(object).collect();
        Self { mistakes, status: "unique", steps: Vec::new(), text: Some(text) }
    }
}

/// As much of a step as a [`Detail`] gives away.
#[derive(Serialize)]
#[serde(untagged)]
pub enum StepObject {
    Nudge {
        nudge: String,
        text: String,
    },
    Name {
        name: String,
        nudge: String,
        technique: Technique,
        text: String,
    },
    Full {
        candidates: Vec<Marked<Candidate>>,
        cells: Vec<Marked<Cell>>,
        eliminations: Vec<Candidate>,
        houses: Vec<Marked<House>>,
        links: Vec<LinkObject>,
        name: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        notation: Option<String>,
        nudge: String,
        placements: Vec<Candidate>,
        technique: Technique,
        text: String,
    },
}

#[derive(Serialize)]
pub struct LinkObject {
    from: Vec<Candidate>,
    strength: Strength,
    to: Vec<Candidate>,
}

impl StepObject {
    /// `brief_text` is called for the text of a step that is not given in full.
    pub fn new(detail: Detail, board: &Board, step: &Step, brief_text: impl FnOnce() -> String) -> Self {
        match detail {
            Detail::Nudge => Self::Nudge { nudge: step.nudge(board), text: brief_text() },
            Detail::Name => Self::Name {
                name: step.name(board),
                nudge: step.nudge(board),
                technique: step.technique,
                text: brief_text(),
            },
            Detail::Full => Self::full(step.describe(board)),
        }
    }

    fn full(description: Description) -> Self {
        let Description { technique, placements, eliminations, nudge, name, text, notation, evidence } = description;
        let link = |Link { from, to, strength }| LinkObject { from, strength, to };
        Self::Full {
            candidates: evidence.candidates,
            cells: evidence.cells,
            eliminations,
            houses: evidence.houses,
            links: evidence.links.into_iter().map(link).collect(),
            name,
            notation,
            nudge,
            placements,
            technique,
            text,
        }
    }
}
