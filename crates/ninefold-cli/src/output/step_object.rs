//! A hint's step in JSON, where keys are in alphabetical order.

use ninefold::logic::{Description, Evidence, Link, Marked, Strength};
use ninefold::{Candidate, Cell, House, Technique};
use serde::Serialize;
use serde_json::Value;

#[derive(Serialize)]
#[serde(untagged)]
#[expect(clippy::large_enum_variant, reason = "a box would cost every full step an allocation")]
pub enum StepObject {
    Brief(Value),
    /// A [`Description`]. Sorting its keys by way of a [`Value`] would take longer than finding the step.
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

impl From<Description> for StepObject {
    fn from(description: Description) -> Self {
        let Description { technique, placements, eliminations, nudge, name, text, notation, evidence } = description;
        let Evidence { houses, cells, candidates, links } = evidence;
        let links = links.into_iter().map(|Link { from, to, strength }| LinkObject { from, strength, to }).collect();
        Self::Full {
            candidates,
            cells,
            eliminations,
            houses,
            links,
            name,
            notation,
            nudge,
            placements,
            technique,
            text,
        }
    }
}
