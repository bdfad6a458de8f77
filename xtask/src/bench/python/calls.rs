//! The package's other calls, each beside the same work in Rust. `timer.py` words its answers as they are worded here.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use ninefold::{
    Board, Diagnosis, Grid, Position, Proper, Rater, Solver, Verdict,
    generate::{Generator, Order},
    logic::{self, Explanation, Path},
    solve::PuzzleBatch,
};

use super::{Python, added, added_share};
use crate::{
    bench::table::{Table, microseconds},
    program::Run,
    sets::MINIMAL,
};

const PUZZLES: usize = 2_000;
/// The package's default.
const COUNT_LIMIT: u64 = 1_000_000;

/// How long some calls took, and a line for each result.
pub(super) struct Timed {
    pub elapsed: Duration,
    pub answers: Vec<String>,
}

/// A call's name in the package, and the same work in Rust, given the puzzles and a seed.
type Call = (&'static str, fn(&[Grid], u64) -> Result<Timed>);

const CALLS: [Call; 14] = [
    ("count", |all, _| on_strings(all, |puzzle| Ok(Solver::Fast.count(puzzle, COUNT_LIMIT)), plain)),
    ("check", |all, _| on_strings(all, |puzzle| Ok(Diagnosis::of(puzzle)), |found| solution(found.verdict()))),
    ("hint", |all, _| on_strings(all, first_hint, last_technique)),
    ("explain", |all, _| on_strings(all, |puzzle| Ok(logic::explain(puzzle)?), summary)),
    ("level", |all, _| on_strings(all, |puzzle| Ok(logic::level(puzzle)?), plain)),
    ("rate", |all, _| on_strings(all, |puzzle| Ok(Rater::default().rate(puzzle)?.rating), plain)),
    ("canon", |all, _| on_strings(all, |puzzle| Ok(puzzle.canonical()), plain)),
    ("generate", |all, seed| {
        let make = |number| Ok(Generator::new(Order::default(), seed)?.puzzle(number)?.puzzle());
        time(|| (0..all.len() as u64).map(make).collect(), plain)
    }),
    ("batch.count", |all, _| time(|| Ok(Solver::Fast.count_each(all, COUNT_LIMIT)), plain)),
    ("batch.explain", |all, _| in_batch(all, |puzzle| Explanation::of(Board::of_proper(puzzle)), summary)),
    ("batch.level", |all, _| in_batch(all, |puzzle| Board::of_proper(puzzle).level(), plain)),
    ("batch.rate", |all, _| {
        let mut rater = Rater::default();
        in_batch(all, |puzzle| rater.rate_proper(puzzle).rating, plain)
    }),
    ("batch.canon", |all, _| time(|| Ok(all.iter().map(Grid::canonical).collect()), plain)),
    ("batch.generate", |all, seed| {
        let generator = Generator::new(Order::default(), seed)?;
        time(|| generator.puzzles(0..all.len() as u64).map(|made| Ok(made?.puzzle())).collect(), plain)
    }),
];

pub(super) fn run(python: &Python) -> Result<()> {
    let bench = python.bench;
    let cases = bench.isomorphs(&MINIMAL.load(bench.data)?, PUZZLES);
    let (count, input, seed) = (cases.len(), cases.input_file()?, bench.seed.to_string());
    let mut table = Table::new(["Call", "Rust", "Python", "Added", "Share"]);
    for (call, in_rust) in CALLS {
        eprintln!("Timing {call} from Python");
        let (mut rust, mut ours) = (Duration::MAX, Duration::MAX);
        for _ in 0..bench.passes() {
            let timed = in_rust(&cases.puzzles, bench.seed)?;
            rust = rust.min(timed.elapsed);
            ours = ours.min(python.time([call, &seed], input.path(), |run| timed.check(run)).context(call)?);
        }
        let [rust_each, ours_each] = [rust, ours].map(|time| microseconds(time, count));
        table.push(&format!("`{call}`"), [rust_each, ours_each, added(rust, ours, count), added_share(rust, ours)]);
    }
    table.print(&format!("Other Python calls, on {count} of `{}`, one thread: microseconds a puzzle", MINIMAL.name));
    Ok(())
}

/// What `ninefold.solve` does with a string.
pub(super) fn solve(puzzles: &[Grid]) -> Result<Timed> {
    on_strings(puzzles, |puzzle| Ok(Solver::Fast.solve(puzzle)), solution)
}

/// Times parsing each puzzle and making the call.
fn on_strings<T>(
    puzzles: &[Grid],
    call: impl Fn(&Grid) -> Result<T>,
    answer: impl Fn(T) -> Result<String>,
) -> Result<Timed> {
    let lines: Vec<String> = puzzles.iter().map(Grid::to_string).collect();
    time(|| lines.iter().map(|line| call(&line.parse()?)).collect(), answer)
}

/// Times proving the puzzles proper in one batch, which is quickest, and then making the call on each.
fn in_batch<T>(
    puzzles: &[Grid],
    mut call: impl FnMut(&Proper) -> T,
    answer: impl Fn(T) -> Result<String>,
) -> Result<Timed> {
    let work = || PuzzleBatch::new(puzzles).proper().map(|proper| Ok(call(&proper?))).collect();
    time(work, answer)
}

/// Times collecting the results, but not wording them.
fn time<T>(work: impl FnOnce() -> Result<Vec<T>>, answer: impl Fn(T) -> Result<String>) -> Result<Timed> {
    let start = Instant::now();
    let results = work()?;
    let elapsed = start.elapsed();
    Ok(Timed { elapsed, answers: results.into_iter().map(answer).collect::<Result<_>>()? })
}

impl Timed {
    fn check(&self, run: &Run) -> Result<()> {
        let lines = run.lines();
        ensure!(lines.len() == self.answers.len(), "{} answers in place of {}", lines.len(), self.answers.len());
        for (expected, found) in self.answers.iter().zip(lines) {
            ensure!(expected == found, "the library gives {expected}, but Python {found}");
        }
        Ok(())
    }
}

fn plain(result: impl ToString) -> Result<String> {
    Ok(result.to_string())
}

fn summary(explanation: Explanation) -> Result<String> {
    Ok(format!("{} {}", explanation.path.steps.len(), explanation.level))
}

fn solution(verdict: Verdict) -> Result<String> {
    Ok(verdict.proper()?.to_string())
}

fn first_hint(puzzle: &Grid) -> Result<Path> {
    let Ok(board) = Board::of_position(&Proper::new(puzzle)?, &Position::new(*puzzle)) else {
        bail!("a puzzle with no entries has a mistake")
    };
    Ok(board.route(&[]))
}

fn last_technique(route: Path) -> Result<String> {
    Ok(route.steps.last().context("a hint has no step")?.technique.name().to_owned())
}
