//! Solving with a proof of uniqueness, on one thread, beside the peers.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ninefold::{Solver, Verdict};

use super::{
    Bench,
    chart::{Bar, ratio},
    peer::Times,
    table::{NO_RESULT, Table, microseconds, print_failures, speedup},
};
use crate::cases::Cases;

/// Everyone's best time on one set.
struct BestTimes {
    /// The peers are in the order given. One that fails once is not run again.
    peers: Vec<Result<Times>>,
    batch: Duration,
    single: Duration,
    process: Duration,
}

pub(super) fn run(bench: &Bench) -> Result<()> {
    let peers = &bench.options.peers;
    let names = || ["Set", "Puzzles"].into_iter().chain(peers.iter().map(|peer| peer.name.as_str()));
    let mut solver_only = Table::new(names().chain(["`solve_each`", "Ratio", "`solve`", "Ratio"]));
    let mut whole_process = Table::new(names().chain(["`ninefold solve`", "Ratio"]));
    let mut failures = Vec::new();

    for set in bench.sets() {
        eprintln!("Timing {}", set.name);
        let cases = bench.isomorphs(&set.load(bench.data)?, set.sample);
        let best_times = BestTimes::run(bench, &cases)?;
        solver_only
            .push(set.name, best_times.figures(&cases, |times| times.solver, &[best_times.batch, best_times.single]));
        whole_process.push(set.name, best_times.figures(&cases, |times| Some(times.process), &[best_times.process]));
        bench.bars.borrow_mut().extend(best_times.bar(set.name));
        for (peer, outcome) in peers.iter().zip(&best_times.peers) {
            if let Err(error) = outcome {
                failures.push(format!("- {} on {}: {error:#}", peer.name, set.name));
            }
        }
    }

    solver_only.print("Solver only: microseconds a puzzle, and ratio to the fastest peer");
    whole_process.print("Whole process, file to file: microseconds a puzzle, and ratio to the fastest peer");
    print_failures(&failures);
    Ok(())
}

impl BestTimes {
    /// Everyone takes a turn in each pass, so that a slow spell of the machine falls on all alike.
    fn run(bench: &Bench, cases: &Cases) -> Result<Self> {
        let input = cases.input_file()?;
        let never = Duration::MAX;
        let peers = bench.options.peers.iter().map(|_| Ok(Times { process: never, solver: None })).collect();
        let mut best_times = Self { peers, batch: never, single: never, process: never };
        for _ in bench.passes_for_row() {
            for (peer, outcome) in bench.options.peers.iter().zip(&mut best_times.peers) {
                if let Ok(best) = *outcome {
                    *outcome = peer.time(cases, input.path(), bench.timeout()).map(|times| times.best(best));
                }
            }
            best_times.batch = best_times.batch.min(time_batch(cases).context("solve_each")?);
            best_times.single = best_times.single.min(time_single_calls(cases).context("solve")?);
            best_times.process = best_times.process.min(bench.time_process(cases, input.path(), 1)?);
        }
        Ok(best_times)
    }

    /// Each peer's time of one kind.
    fn theirs(&self, kind: fn(&Times) -> Option<Duration>) -> Vec<Option<Duration>> {
        self.peers.iter().map(|outcome| kind(outcome.as_ref().ok()?)).collect()
    }

    fn bar(&self, set: &str) -> Option<Bar> {
        let command = ratio(self.theirs(|times| Some(times.process)), self.process)?;
        let library = ratio(self.theirs(|times| times.solver), self.batch);
        Some(Bar { group: "Solving", name: set.into(), command, library })
    }

    /// The number of puzzles, each peer's time of one kind, then each of our times with its ratio.
    fn figures(&self, cases: &Cases, kind: fn(&Times) -> Option<Duration>, ours: &[Duration]) -> Vec<String> {
        let theirs = self.theirs(kind);
        let fastest = theirs.iter().flatten().min();
        let each = |time| microseconds(time, cases.len());
        let mut figures = vec![cases.len().to_string()];
        figures.extend(theirs.iter().map(|time| time.map_or(NO_RESULT.into(), each)));
        for &time in ours {
            figures.extend([each(time), fastest.map_or("-".into(), |&fastest| speedup(fastest, time))]);
        }
        figures
    }
}

pub(super) fn time_batch(cases: &Cases) -> Result<Duration> {
    let start = Instant::now();
    let verdicts = Solver::Fast.solve_each(&cases.puzzles);
    let elapsed = start.elapsed();
    cases.check_verdicts(&verdicts).map(|()| elapsed)
}

fn time_single_calls(cases: &Cases) -> Result<Duration> {
    // The list is filled beforehand, since a caller with one puzzle pays for no page faults.
    let mut verdicts = vec![Verdict::Multiple; cases.len()];
    let start = Instant::now();
    for (puzzle, verdict) in cases.puzzles.iter().zip(&mut verdicts) {
        *verdict = Solver::Fast.solve(puzzle);
    }
    let elapsed = start.elapsed();
    cases.check_verdicts(&verdicts).map(|()| elapsed)
}
