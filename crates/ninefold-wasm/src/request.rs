//! The questions that the page and its workers ask. None depends on an earlier one.

use std::collections::BTreeMap;

use ninefold::game::{Game, Reach, Settings, StepView};
use ninefold::generate::{Generator, Order};
use ninefold::{House, Level, logic};
use ninefold_formats::{Format, save};
use serde::{Deserialize, Serialize};

use crate::puzzles::{self, MistakeView, with_record};
use crate::{Outcome, json, lessons};

/// A `source` is the text of one puzzle, and a `save` that of a game.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    Generate { level: Level, seed: u64 },
    Start { source: String, settings: Settings },
    Advice { save: String },
    SolvingMove { save: String, reach: Reach },
    Read,
    Examine { source: String },
    Explain { source: String },
    Export { source: String, format: String },
    Code { source: String },
    Houses,
    Lessons,
    Glossary,
    Example { technique: String, seed: Option<u64> },
    Practice { technique: String, seed: u64 },
}

pub(crate) fn answer(request: &str, bytes: &[u8]) -> Outcome<String> {
    Ok(match serde_json::from_str(request)? {
        Request::Generate { level, seed } => json(&generate(level, seed)?),
        Request::Start { source, settings } => json(&save::write(&start(&source, settings)?)),
        Request::Advice { save } => advice(&save::read(&save)?)?,
        Request::SolvingMove { save, reach } => json(&save::read(&save)?.solving_move(reach)?),
        Request::Read => json(&puzzles::read(bytes)?),
        Request::Examine { source } => json(&puzzles::examine(&source)?),
        Request::Explain { source } => explain(&source)?,
        Request::Export { source, format } => {
            let format: Format = format.parse()?;
            json(&with_record(&source, |record| Ok(format.file([record.into()])?))?)
        }
        Request::Code { source } => json(&puzzles::code(&source)?),
        Request::Houses => json(&House::all().map(|house| (house, house.cells())).collect::<BTreeMap<_, _>>()),
        Request::Lessons => json(&lessons::all()),
        Request::Glossary => json(&logic::Lesson::GLOSSARY),
        Request::Example { technique, seed } => json(&lessons::example(technique.parse()?, seed)?),
        Request::Practice { technique, seed } => json(&lessons::practice(technique.parse()?, seed)?),
    })
}

fn generate(level: Level, seed: u64) -> Outcome<String> {
    Ok(Generator::new(Order { level: Some(level), ..Order::default() }, seed)?.puzzle(0)?.puzzle.to_string())
}

fn start(source: &str, settings: Settings) -> Outcome<Game> {
    save::read(source).or_else(|_| {
        with_record(source, |record| {
            let mut game = Game::new(record.puzzle(), &record.position(), settings)?;
            game.set_title(record.title());
            Ok(game)
        })
    })
}

fn advice(game: &Game) -> Outcome<String> {
    #[derive(Serialize)]
    struct Advice {
        mistakes: Vec<MistakeView>,
        steps: Vec<StepView>,
    }
    let advice = game.advice()?;
    Ok(json(&Advice { mistakes: MistakeView::all(advice.mistakes), steps: advice.steps }))
}

fn explain(source: &str) -> Outcome<String> {
    #[derive(Serialize)]
    struct Explanation {
        level: Level,
        steps: Vec<StepView>,
        solution: ninefold::Grid,
    }
    let logic::Explanation { path, level } = with_record(source, |record| Ok(logic::explain(record.puzzle())?))?;
    let steps = path.iter().map(|(board, step)| StepView::new(&board, step)).collect();
    Ok(json(&Explanation { level, steps, solution: *path.end().grid() }))
}

#[cfg(test)]
mod tests;
