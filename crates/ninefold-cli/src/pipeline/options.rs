//! The options that commands on the pipeline share.

use std::{num::NonZero, thread};

use crate::input::Selection;

/// The options of every command that answers puzzle by puzzle.
#[derive(Clone, clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub(super) selection: Selection,

    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    threads: Threads,
}

impl Options {
    pub fn is_json(&self) -> bool {
        self.json
    }

    pub fn threads(&self) -> usize {
        self.threads.count()
    }

    /// The same options, for a command that needs each record's own text.
    pub fn keeping_sources(&self) -> Self {
        let mut options = self.clone();
        options.selection.keeps_sources = true;
        options
    }
}

#[derive(Clone, clap::Args)]
pub struct Threads {
    /// Work on this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(cores, usize::from)
    }
}

pub(super) fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}
