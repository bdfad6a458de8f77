//! `ninefold play`.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use ninefold::{Level, game::FIRST_LEVEL};
use ninefold_formats::save::{self, SaveError};

use crate::input::Selection;
use crate::output::fail;
use crate::play::{self, Opening, Source};
use crate::status::Status;

#[derive(clap::Args)]
#[command(mut_arg("inputs", |inputs| inputs.help(INPUT_HELP)))]
pub struct Play {
    /// Start a new game of this level; with INPUT, take a puzzle of this level from it
    #[arg(long, value_parser = super::choice::one_of(Level::ALL, Level::name), ignore_case = true)]
    level: Option<Level>,

    /// Keep the game in this file, and resume it from there [default: a file in your data folder]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Start a contest: no hints or checking, and the first wrong digit ends the game
    #[arg(long)]
    contest: bool,

    #[command(flatten)]
    selection: Selection,
}

const INPUT_HELP: &str =
    "A saved game, a file or folder of puzzles, or a puzzle's text or link [default: a pipe, or else your last game]";

impl Play {
    pub fn run(&self) -> Status {
        if !io::stdout().is_terminal() {
            return fail("the game needs a terminal; in a pipe, use `ninefold hint` or `ninefold show`");
        }
        match self.opening().and_then(play::run) {
            Ok(()) => Status::Success,
            Err(message) => fail(&message),
        }
    }

    fn opening(&self) -> Result<Opening, String> {
        let saved_input = self.saved_input().filter(|_| self.save.is_none());
        let has_input = !self.selection.inputs.is_empty() || !io::stdin().is_terminal();
        let source = match self.level {
            _ if saved_input.is_some() => Source::LastGame,
            level if has_input => {
                let (snapshot, passed_over) = play::find(&self.selection, level)?;
                Source::Input(snapshot, passed_over)
            }
            Some(level) => Source::Level(level),
            None if self.contest => Source::Level(FIRST_LEVEL),
            None => Source::LastGame,
        };
        Ok(Opening { source, file: self.save.clone().or(saved_input), is_contest: self.contest })
    }

    /// INPUT, if it is a saved game to go on with.
    fn saved_input(&self) -> Option<PathBuf> {
        const LARGEST_SAVE: u64 = 16 << 20;
        if self.contest {
            return None;
        }
        let [input] = &self.selection.inputs[..] else { return None };
        fs::metadata(input).ok().filter(|file| file.is_file() && file.len() <= LARGEST_SAVE)?;
        let outcome = save::read(&fs::read_to_string(input).ok()?);
        (!matches!(outcome, Err(SaveError::Foreign))).then(|| input.into())
    }
}
