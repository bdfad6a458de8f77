//! Development tasks that need outside data, run as `cargo xtask`.

mod bench;
mod cases;
mod corpus;
mod program;
mod sets;
mod steps;

use std::path::PathBuf;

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
        options: bench::Options,
    },
}

const DATA: &str = "../shared";

fn existing_folder(path: &str) -> Result<PathBuf, &'static str> {
    Some(PathBuf::from(path)).filter(|path| path.is_dir()).ok_or("no such folder")
}

fn main() -> anyhow::Result<std::process::ExitCode> {
    match Task::parse() {
        Task::Corpus { data, options } => corpus::run(&data, &options),
        Task::Bench { data, options } => bench::run(&data, &options).map(|()| std::process::ExitCode::SUCCESS),
    }
}
