//! Solving from Python, set by set: in a batch, and call for call.

use std::time::Duration;

use anyhow::{Context, Result};

use super::{Python, added, added_share, calls};
use crate::{
    bench::{
        solve::time_batch,
        table::{NO_RESULT, Table, microseconds, print_failures, speedup},
    },
    cases::Cases,
    program::Run,
};

/// NumPy's types, and `str` for a list of strings.
const INPUTS: [&str; 3] = ["uint8", "int64", "str"];
/// A batch has this many times as many puzzles as the single calls get, because the peers are slow.
const BATCH_FACTOR: usize = 10;

pub(super) fn run(python: &Python) -> Result<()> {
    let (bench, start) = (python.bench, ["Set", "Puzzles"].into_iter());
    let inputs = INPUTS.into_iter().flat_map(|input| [input, "Added"]);
    let mut batches = Table::new(start.clone().chain(["`solve_each`"]).chain(inputs));
    let peers = bench.options.python_peers.iter().flat_map(|peer| [peer.name.as_str(), "Ratio"]);
    let mut singles = Table::new(start.chain(["Rust", "`ninefold.solve`", "Added"]).chain(peers));
    let mut failures = Vec::new();
    for set in bench.sets() {
        eprintln!("Timing {} from Python", set.name);
        let cases = set.load(bench.data)?;
        batches.push(set.name, time_batches(python, &bench.isomorphs(&cases, set.sample)).context(set.name)?);
        // On any other puzzle `ninefold.solve` raises, and peers differ in what they do.
        if cases.verdicts.iter().all(|verdict| verdict.proper().is_ok()) {
            let fail = |peer: &str, error| failures.push(format!("- {peer} on {}: {error:#}", set.name));
            let cases = bench.isomorphs(&cases, set.sample / BATCH_FACTOR);
            singles.push(set.name, time_singles(python, &cases, fail).context(set.name)?);
        }
    }
    batches
        .print("`ninefold.batch.solve` by type of input, one thread: microseconds a puzzle, and time added to Rust's");
    singles.print("One call on a string: microseconds, and each peer's ratio to `ninefold.solve`");
    print_failures(&failures);
    Ok(())
}

/// Everyone takes a turn in each pass, so that a slow spell of the machine falls on all alike.
fn time_batches(python: &Python, cases: &Cases) -> Result<Vec<String>> {
    let (input, check) = (cases.input_file()?, |run: &Run| cases.check_solve_output(&run.lines()));
    let (mut rust, mut times) = (Duration::MAX, INPUTS.map(|_| Duration::MAX));
    for _ in 0..python.bench.passes() {
        rust = rust.min(time_batch(cases)?);
        for (kind, best) in INPUTS.into_iter().zip(&mut times) {
            *best = python.time(["batch.solve", kind], input.path(), check).context(kind)?.min(*best);
        }
    }
    let figures = times.into_iter().flat_map(|time| [microseconds(time, cases.len()), added_share(rust, time)]);
    Ok([cases.len().to_string(), microseconds(rust, cases.len())].into_iter().chain(figures).collect())
}

/// A peer that fails once is not run again, and `fail` is called with the reason.
fn time_singles(python: &Python, cases: &Cases, mut fail: impl FnMut(&str, anyhow::Error)) -> Result<Vec<String>> {
    let (input, check) = (cases.input_file()?, |run: &Run| cases.check_solve_output(&run.lines()));
    let peers = &python.bench.options.python_peers;
    let (mut rust, mut ours, mut theirs) = (Duration::MAX, Duration::MAX, vec![Some(Duration::MAX); peers.len()]);
    for _ in 0..python.bench.passes() {
        let timed = calls::solve(&cases.puzzles)?;
        cases.check_solve_output(&timed.answers.iter().map(String::as_str).collect::<Vec<_>>())?;
        rust = rust.min(timed.elapsed);
        ours = ours.min(python.time(["solve", ""], input.path(), check).context("ninefold.solve")?);
        for (peer, outcome) in peers.iter().zip(&mut theirs) {
            let Some(best) = *outcome else { continue };
            let time = python.time(["peer", &peer.function], input.path(), check);
            *outcome = time.map(|time| time.min(best)).map_err(|error| fail(&peer.name, error)).ok();
        }
    }
    let each = |time| microseconds(time, cases.len());
    let mut figures = vec![cases.len().to_string(), each(rust), each(ours), added(rust, ours, cases.len())];
    for time in theirs {
        figures.extend(time.map_or([NO_RESULT.into(), "-".into()], |time| [each(time), speedup(time, ours)]));
    }
    Ok(figures)
}
