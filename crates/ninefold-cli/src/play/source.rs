//! Where a game's puzzle comes from.

use std::path::PathBuf;
use std::time::Duration;

use ninefold::game::{Game, Settings};
use ninefold::generate::{Generator, Order};
use ninefold::{Candidates, Grid, Level, Position, Puzzle, logic};
use ninefold_formats::{Batch, Record};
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
    Found(Box<Found>),
}

/// A puzzle that may or may not be proper.
pub struct Found {
    givens: Grid,
    marks: Option<Candidates>,
    position: Position,
    title: Option<String>,
    /// The first bad record that was passed over in the search for it.
    pub passed_over: Option<String>,
}

impl From<Grid> for Found {
    fn from(givens: Grid) -> Self {
        Puzzle::Givens(&givens).into()
    }
}

impl From<Puzzle<'_>> for Found {
    fn from(puzzle: Puzzle<'_>) -> Self {
        let marks = matches!(puzzle, Puzzle::Marks(_)).then(|| puzzle.marks());
        Self { givens: puzzle.givens(), marks, position: puzzle.position(), title: None, passed_over: None }
    }
}

impl From<Record<'_>> for Found {
    fn from(record: Record<'_>) -> Self {
        let title = record.name().map(String::from);
        Self {
            givens: *record.givens(),
            marks: record.marks().copied(),
            position: record.position(),
            title,
            passed_over: None,
        }
    }
}

impl Found {
    pub fn generated(level: Level) -> Result<Self, String> {
        let order = Order { level: Some(level), ..Order::default() };
        let generator =
            Generator::new(order, rand::make_rng::<SplitMix64>().random()).map_err(|error| error.to_string())?;
        Ok(generator.puzzle(0).map_err(|error| error.to_string())?.puzzle.into())
    }

    /// The first puzzle in some text.
    pub fn pasted(text: &str) -> Result<Self, String> {
        let batch = ninefold_formats::read_all(text.as_bytes()).map_err(|error| error.to_string())?;
        let first = batch.records().next().ok_or("no puzzle found")?;
        first.map(Self::from).map_err(|bad| bad.cause.to_string())
    }

    pub fn puzzle(&self) -> Puzzle<'_> {
        self.marks.as_ref().map_or(Puzzle::Givens(&self.givens), Puzzle::Marks)
    }

    /// Its game, if it is proper.
    pub fn game(&self, settings: Settings) -> Option<Game> {
        let mut game = Game::new(self.puzzle(), &self.position, settings).ok()?;
        game.set_title(self.title.as_deref());
        Some(game)
    }
}

/// The first of the inputs' puzzles that has the level, or with `--random` any of them.
pub fn find(selection: &Selection, level: Option<Level>) -> Result<Box<Found>, String> {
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
                    return Ok(Box::new(Found { passed_over: trouble, ..record.into() }));
                }
                Ok(record) => {
                    seen += 1;
                    found = if random.random_range(0..seen) == 0 { Some(record.into()) } else { found };
                }
            }
        }
        trouble = trouble.or(origin.failure.map(|error| format!("{}: {error}", origin.name)));
    }
    let lack = level.map_or("no puzzle found".into(), |level| format!("the input has no {level} puzzle"));
    match found {
        Some(found) => Ok(Box::new(Found { passed_over: trouble, ..found })),
        None => Err(trouble.unwrap_or(lack)),
    }
}
