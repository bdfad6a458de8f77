//! Development tasks that are slow or need outside data, run as `cargo xtask`.

mod agreement;
mod bench;
mod cases;
mod corpus;
mod cross;
mod examples;
mod orders;
mod program;
mod random;
mod sets;
mod soundness;
mod steps;
mod web;

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;

/// Ninefold's corpus checks and benchmarks
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check the library and the release binary against outside data
    Corpus {
        /// The folder of outside data
        #[arg(value_parser = existing_folder, default_value = DATA)]
        data: PathBuf,
        #[command(flatten)]
        options: corpus::Options,
    },
    /// Time the library and the release binary beside other programs
    Bench {
        /// The folder of outside data
        #[arg(value_parser = existing_folder, default_value = DATA)]
        data: PathBuf,
        #[command(flatten)]
        options: Box<bench::Options>,
    },
    /// Compare ratings with the published ones, band by band
    Agreement {
        /// The folder of outside data
        #[arg(value_parser = existing_folder, default_value = DATA)]
        data: PathBuf,
        #[command(flatten)]
        options: agreement::Options,
    },
    /// Check the steps of every technique in random puzzles
    Soundness(soundness::Options),
    /// Find the lessons' examples in random puzzles, and print them
    Examples(examples::Options),
    /// Build the browser game, and serve it on this computer
    Web(web::Options),
    /// Run Cargo for another platform, installing its standard library first
    Cross(cross::Options),
}

const DATA: &str = "../shared";

fn existing_folder(path: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(path);
    if path.is_dir() { Ok(path) } else { Err("no such folder") }
}

fn main() -> anyhow::Result<ExitCode> {
    match Task::parse() {
        Task::Corpus { data, options } => return corpus::run(&data, &options),
        Task::Bench { data, options } => bench::run(&data, &options)?,
        Task::Agreement { data, options } => agreement::run(&data, &options)?,
        Task::Soundness(options) => soundness::run(&options)?,
        Task::Examples(options) => examples::run(&options)?,
        Task::Web(options) => web::run(&options)?,
        Task::Cross(options) => cross::run(&options)?,
    }
    Ok(ExitCode::SUCCESS)
}
