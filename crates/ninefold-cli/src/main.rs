//! The `ninefold` command.
//!
//! Records flow from [`input`] through the [`pipeline`], where one of the [`commands`] answers them, to [`output`].

mod commands;
mod input;
mod output;
mod pipeline;
mod play;
mod status;
mod stream;

use std::{env, process::ExitCode};

use clap::Parser;

use commands::Command;
use output::style;

/// Solve, explain, rate, generate, print and play Sudoku.
#[derive(Parser)]
#[command(name = "ninefold", version, after_help = status::HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        // A usage error quotes the argument at fault, which may be a file's name with control characters in it.
        let printable = env::args_os().map(|argument| style::printable(&argument.to_string_lossy()));
        Arguments::try_parse_from(printable).err().unwrap_or(error).exit()
    });
    ExitCode::from(arguments.command.run() as u8)
}
