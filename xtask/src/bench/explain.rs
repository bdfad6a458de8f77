//! Whole paths on one thread, beside the peers.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use ninefold::logic;

use super::{
    Bench,
    comparison::{Comparison, Job, run_to_success},
};
use crate::{
    cases::Cases,
    program::{Program, Run},
    sets::BANDS,
    steps::check_path,
};

pub(super) fn run(bench: &Bench) -> Result<()> {
    let ours = ["`logic::explain`", "`explain --summary`", "`explain`"];
    let mut comparison = Comparison::new(bench, "Explaining", &bench.options.explain_peers, &ours);
    for band in BANDS {
        let cases = band.load(bench.data)?;
        let cases = bench.isomorphs(&cases, cases.len());
        let levels = cases.puzzles.iter().map(|puzzle| Ok(logic::level(puzzle)?.name())).collect::<Result<Vec<_>>>()?;
        let library = |_: &Path| time_library(&cases);
        let summary = |input: &Path| time_process(bench, input, &["--summary"], &levels, |line| line.split(' ').nth(1));
        let prose = |input: &Path| {
            time_process(bench, input, &[], &levels, |line| line.strip_prefix("Level: ")?.strip_suffix('.'))
        };
        let job = Job {
            name: band.name,
            count: cases.len(),
            peer_count: cases.len(),
            input: &cases.input(),
            warm_up: None,
            check_peer: &has_line_for_each,
        };
        comparison.run(&job, &[&library, &summary, &prose])?;
    }
    comparison.print();
    Ok(())
}

/// Each peer words its steps in its own way, so only the number of lines is checked.
fn has_line_for_each(run: &Run, puzzles: usize) -> Result<()> {
    ensure!(run.lines().len() >= puzzles, "{} lines for {puzzles} puzzles", run.lines().len());
    Ok(())
}

fn time_library(cases: &Cases) -> Result<Duration> {
    let mut total = Duration::ZERO;
    for (puzzle, verdict) in cases.iter() {
        let start = Instant::now();
        let explanation = logic::explain(puzzle)?;
        total += start.elapsed();
        check_path(&explanation.path, verdict.proper()?).with_context(|| puzzle.to_string())?;
        let start = Instant::now();
        drop(explanation);
        total += start.elapsed();
    }
    Ok(total)
}

/// `level_in` picks a puzzle's level out of the one line that has it.
fn time_process(
    bench: &Bench,
    input: &Path,
    options: &[&str],
    levels: &[&str],
    level_in: fn(&str) -> Option<&str>,
) -> Result<Duration> {
    let program = Program::on_file(&bench.ninefold, &[&["explain", "--threads", "1"], options].concat());
    let run = run_to_success(bench, &program, input)?;
    ensure!(run.output.lines().filter_map(level_in).eq(levels.iter().copied()), "the levels are not the library's");
    Ok(run.elapsed)
}
