//! Where a game's puzzle comes from.

use std::path::PathBuf;
use std::time::Duration;

use ninefold::generate::{Generator, Order};
use ninefold::{Level, Snapshot, logic};
use ninefold_formats::Batch;
use rand::RngExt;
use rand_xoshiro::SplitMix64;

use crate::input::{Inputs, Selection};

/// How the player asked to begin.
pub struct Opening {
    pub source: Source,
    /// The player's own choice of a file to save in.
    pub file: Option<PathBuf>,
    pub is_contest: bool,
}

pub enum Source {
    LastGame,
    Level(Level),
    /// A puzzle that may be improper, and the first bad record that was passed over in the search for it.
    Input(Snapshot, Option<String>),
}

/// A new puzzle of the level.
pub fn generated(level: Level) -> Result<Snapshot, String> {
    let order = Order { level: Some(level), ..Order::default() };
    let generator =
        Generator::new(order, rand::make_rng::<SplitMix64>().random()).map_err(|error| error.to_string())?;
    Ok(generator.puzzle(0).map_err(|error| error.to_string())?.puzzle().into())
}

/// The first puzzle in some text.
pub fn pasted(text: &str) -> Result<Snapshot, String> {
    let batch = ninefold_formats::read_all(text.as_bytes()).map_err(|error| error.to_string())?;
    let first = batch.records().next().ok_or("no puzzle found")?;
    first.map(|record| record.named_snapshot()).map_err(|bad| bad.cause.to_string())
}

/// The first of the inputs' puzzles that has the level, or with `--random` any of them. It comes with the first bad
/// record that was passed over.
pub fn find(selection: &Selection, level: Option<Level>) -> Result<(Snapshot, Option<String>), String> {
    let mut in_order = selection.clone();
    in_order.random = false;
    let (mut inputs, mut batch, mut random) =
        (Inputs::new(&in_order), Batch::default(), rand::make_rng::<SplitMix64>());
    let (mut found, mut seen, mut trouble) = (None, 0u64, None);
    while let Some(origin) = inputs.read(&mut batch, 256, Duration::ZERO) {
        for record in batch.records() {
            match record {
                // To play the next puzzle instead would be to play another than the one that was asked for.
                Err(bad) if level.is_none() && !selection.random => return Err(format!("{}:{bad}", origin.name)),
                Err(bad) => trouble = trouble.or_else(|| Some(format!("{}:{bad}", origin.name))),
                Ok(record) if level.is_some_and(|level| logic::level(record.puzzle()) != Ok(level)) => {}
                Ok(record) if !selection.random => {
                    return Ok((record.named_snapshot(), trouble));
                }
                Ok(record) => {
                    seen += 1;
                    found = if random.random_range(0..seen) == 0 { Some(record.named_snapshot()) } else { found };
                }
            }
        }
        trouble = trouble.or(origin.failure.map(|error| format!("{}: {error}", origin.name)));
    }
    let lack = level.map_or("no puzzle found".into(), |level| format!("the input has no {level} puzzle"));
    match found {
        Some(found) => Ok((found, trouble)),
        None => Err(trouble.unwrap_or(lack)),
    }
}
