//! The option that tells a player's own digits from the givens.

use std::time::Duration;

use ninefold::{Cell, Digit, Grid, Position};
use ninefold_formats::{Batch, Record};

use crate::input::{Inputs, Selection};

#[derive(clap::Args)]
pub struct Entries {
    /// What the player has filled in: a list such as r1c3=4,r2c2=7, or the whole grid as text or a file
    #[arg(long = "entries", value_name = "GRID", value_parser = read, allow_hyphen_values = true)]
    played: Option<Box<Position>>,
}

impl Entries {
    /// The record's position, with these entries in place of its own.
    pub fn position(&self, record: Record<'_>) -> Result<Position, String> {
        let mut position = record.position();
        let Some(played) = &self.played else { return Ok(position) };
        for cell in Cell::all() {
            let outcome = match (played.grid().get(cell), record.givens().get(cell)) {
                (Some(digit), given) if given != Some(digit) => position.place(cell, digit),
                (None, None) => position.erase(cell),
                _ => Ok(()),
            };
            outcome.map_err(|error| format!("--entries doesn't fit the puzzle: {error}"))?;
            position.ban(cell, played.bans(cell));
        }
        Ok(position)
    }
}

fn read(argument: &str) -> Result<Box<Position>, String> {
    let is_list = matches!(argument.as_bytes(), [b'r' | b'R', b'0'..=b'9', b'c' | b'C', ..]);
    let position = if is_list { read_list(argument)? } else { read_grid(argument)? };
    Ok(Box::new(position))
}

fn read_list(list: &str) -> Result<Position, String> {
    let mut grid = Grid::EMPTY;
    for entry in list.split([',', ' ']).filter(|entry| !entry.is_empty()) {
        let parse = |(cell, digit): (&str, &str)| Some((cell.parse().ok()?, Digit::from_char(digit.parse().ok()?)?));
        let (cell, digit) =
            entry.split_once('=').and_then(parse).ok_or(format!("expected an entry such as r1c3=4, found {entry}"))?;
        if grid.get(cell).is_some_and(|other| other != digit) {
            return Err(format!("{cell} has two entries"));
        }
        grid.set_given(cell, digit);
    }
    Ok(grid.into())
}

fn read_grid(input: &str) -> Result<Position, String> {
    let mut batch = Batch::default();
    let origin = Inputs::new(&Selection::of(input)).read(&mut batch, 2, Duration::ZERO);
    match (&batch.records().collect::<Vec<_>>()[..], origin.and_then(|origin| origin.failure)) {
        (_, Some(failure)) => Err(failure.to_string()),
        ([Ok(record)], _) => Ok(record.position()),
        ([Err(bad), ..], _) => Err(bad.to_string()),
        _ => Err("expected one grid".into()),
    }
}
