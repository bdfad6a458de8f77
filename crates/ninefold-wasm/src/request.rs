//! The questions that the page and its workers ask. None depends on an earlier one.

use std::collections::BTreeMap;

use ninefold::game::AutoSolve;
use ninefold::generate::{Generator, Order};
use ninefold::{Grid, House, Level, Technique, logic};
use ninefold_formats::save;
use serde::Deserialize;

use crate::{Outcome, examining, json, lessons, puzzles, reading, steps};

/// A `source` is the text of one puzzle, and a `save` that of a game.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    Generate { level: Level, seed: u64 },
    Advice { save: String },
    SolvingMove { save: String, extent: AutoSolve },
    Read,
    Examine { source: String },
    Explain { source: String },
    Export { source: String, format: String },
    Omissions { save: String, format: String },
    Code { source: String },
    Clashes { grid: Grid },
    Houses,
    Lessons,
    Glossary,
    Example { technique: String, seed: Option<u64> },
    Practice { technique: String, seed: u64 },
    Review { source: String, technique: Technique, claim: logic::Claim },
}

pub(crate) fn answer(request: &str, bytes: &[u8]) -> Outcome<String> {
    Ok(match serde_json::from_str(request)? {
        Request::Generate { level, seed } => json(&generate(level, seed)?),
        Request::Advice { save } => json(&steps::advice(&save::read(&save)?)?),
        Request::SolvingMove { save, extent } => json(&save::read(&save)?.solving_move(extent)?),
        Request::Read => json(&reading::read(bytes)?),
        Request::Examine { source } => json(&examining::examine(&source)?),
        Request::Explain { source } => json(&steps::explain(&source)?),
        Request::Export { source, format } => json(&puzzles::export(&source, format.parse()?)?),
        Request::Omissions { save, format } => json(&puzzles::omissions(&save, format.parse()?)?),
        Request::Code { source } => json(&puzzles::code(&source)?),
        Request::Clashes { grid } => json(&grid.clashes()),
        Request::Houses => json(&House::all().map(|house| (house, house.cells())).collect::<BTreeMap<_, _>>()),
        Request::Lessons => json(&lessons::all()),
        Request::Glossary => json(&logic::Lesson::GLOSSARY),
        Request::Example { technique, seed } => json(&lessons::example(technique.parse()?, seed)?),
        Request::Practice { technique, seed } => json(&lessons::practice(technique.parse()?, seed)?),
        Request::Review { source, technique, claim } => json(&lessons::review(&source, technique, claim)?),
    })
}

fn generate(level: Level, seed: u64) -> Outcome<String> {
    Ok(Generator::new(Order { level: Some(level), ..Order::default() }, seed)?.puzzle(0)?.puzzle.to_string())
}

#[cfg(test)]
mod tests;
