//! The `ninefold` command.
//!
//! Records flow from [`input`] through the [`pipeline`], where one of the [`commands`] answers them, to [`output`].

mod commands;
mod files;
mod input;
mod output;
mod pipeline;
mod play;
mod signals;
mod status;
mod stream;

use std::{env, process::ExitCode};

use clap::Parser;

use commands::Command;
use output::style;
use status::Status;

/// Solve, explain, rate, generate, print and play Sudoku.
#[derive(Parser)]
#[command(name = "ninefold", version, after_help = status::HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    signals::survive_size_limit();
    let status = Arguments::try_parse().map_or_else(answer_usage, |arguments| arguments.command.run());
    ExitCode::from(status as u8)
}

/// Prints the help, the version or a usage error.
fn answer_usage(answer: clap::Error) -> Status {
    if !answer.use_stderr() {
        return output::print_styled(&answer.render().ansi().to_string());
    }
    // A usage error quotes the argument at fault, which may be a file's name with control characters in it.
    let printable = env::args_os().map(|argument| style::printable_lines(&argument.to_string_lossy()));
    let _ = Arguments::try_parse_from(printable).err().unwrap_or(answer).print();
    Status::Error
}
