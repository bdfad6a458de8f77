//! Each format and each command as users run it, beside the bare library, on newly generated puzzles.

mod features;
mod formats;
mod scaling;

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use ninefold::{
    Grid, Verdict,
    generate::{Generator, Order},
};
use tempfile::NamedTempFile;

use super::{
    Bench,
    table::{Table, microseconds},
};
use crate::{
    cases::Cases,
    program::{Program, Run},
};
use features::{FEATURES, Feature, Outcome};

/// Larger inputs are isomorphs of these.
const NEW_PUZZLES: usize = 10_000;

pub(super) fn run(bench: &Bench) -> Result<()> {
    let new = new_puzzles(bench)?;
    formats::run(bench, &new)?;
    let mut table = Table::new(["Command", "Puzzles", "Library", "Process", "With `--json`", "One puzzle"]);
    for feature in &FEATURES {
        eprintln!("Timing {}", feature.name());
        table.push(&feature.name(), figures(bench, feature, &new).context(feature.name())?);
    }
    table.print("Commands, one thread: microseconds a puzzle, start-up included");
    Ok(())
}

pub(super) fn run_scaling(bench: &Bench) -> Result<()> {
    scaling::run(bench, &new_puzzles(bench)?)
}

fn new_puzzles(bench: &Bench) -> Result<Cases> {
    let generator = Generator::new(Order::default(), bench.seed)?;
    let made = generator.puzzles(0..bench.scaled(NEW_PUZZLES) as u64);
    Ok(made.map(|made| made.map(|made| (made.puzzle(), Verdict::Unique(made.solution())))).collect::<Result<_, _>>()?)
}

fn figures(bench: &Bench, feature: &Feature, new: &Cases) -> Result<Vec<String>> {
    let grids = feature.grids(bench, new);
    let (all, one) = (file_of(&grids)?, file_of(&grids[..1])?);
    let [mut library, mut plain, mut json, mut single] = [Duration::MAX; 4];
    for _ in bench.passes_for_row() {
        let (bulk, first) = ((feature.library)(&grids, bench.seed)?, (feature.library)(&grids[..1], bench.seed)?);
        let time = |input: &NamedTempFile, count, options: &[&str], expected: &Outcome| {
            let run = run_command(bench, &feature.program(bench, count, options), input.path())?;
            expected.check(&run.output).map(|()| run.elapsed)
        };
        library = library.min(bulk.elapsed);
        plain = plain.min(time(&all, grids.len(), &[], &bulk)?);
        single = single.min(time(&one, 1, &[], &first)?);
        if feature.streams() {
            json = json.min(time(&all, grids.len(), &["--json"], &bulk)?);
        }
    }
    let each = |time| microseconds(time, grids.len());
    let json = if feature.streams() { each(json) } else { "-".into() };
    Ok(vec![grids.len().to_string(), each(library), each(plain), json, microseconds(single, 1)])
}

/// Runs a command that may give a negative answer, but must print no error.
fn run_command(bench: &Bench, program: &Program, input: &Path) -> Result<Run> {
    let run = program.run(input, bench.timeout_or(600))?;
    ensure!(run.exit_code < 2 && run.stderr.is_empty(), "exit status {}: {}", run.exit_code, run.stderr);
    Ok(run)
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}

fn file_of(grids: &[Grid]) -> Result<NamedTempFile> {
    let file = NamedTempFile::with_suffix(".txt")?;
    fs::write(&file, crate::cases::lines_of(grids))?;
    Ok(file)
}
