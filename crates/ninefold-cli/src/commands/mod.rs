//! The commands, one a file.

mod count;
mod solve;

use crate::status::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print each puzzle's only solution, or else "none" or "multiple"
    Solve(solve::Solve),
    /// Print how many solutions each puzzle has
    Count(count::Count),
}

impl Command {
    pub fn run(&self) -> Status {
        match self {
            Self::Solve(solve) => solve.run(),
            Self::Count(count) => count.run(),
        }
    }
}
