//! `ninefold test`.

use std::{
    sync::Mutex,
    task::Poll,
    time::{Duration, Instant},
};

use ninefold::{Solutions, Solver};
use ninefold_formats::{Batch, Record};
use serde::Serialize;

use super::choice::one_of;
use crate::output::{json, style};
use crate::pipeline::{self, BatchSize, Form, Report};
use crate::status::Status;

/// The clock is read this often, which is about once a millisecond for the slowest solver.
const GUESSES_PER_TICK: u64 = 1000;

/// JSON lists no more failures than this, so that memory stays bounded.
const MOST_LISTED: usize = 10_000;

#[derive(clap::Args)]
pub struct Test {
    /// The solver to test
    #[arg(long, value_name = "NAME", default_value = "fast", value_parser = one_of(Solver::ALL, Solver::name))]
    solver: Solver,

    /// Fail a board that takes longer than this
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    timeout: Duration,

    #[command(flatten)]
    options: pipeline::Options,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above zero")
}

#[derive(Default, Serialize)]
struct Summary {
    total: usize,
    solved: usize,
    failed: usize,
    seconds: f64,
    guesses: u64,
    failures: Vec<Failure>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Failure {
    file: String,
    line: u64,
    reason: &'static str,
}

impl Test {
    pub fn run(&self) -> Status {
        let summary = Mutex::new(Summary::default());
        let start = Instant::now();
        let answer = |batch: &Batch, report: &mut Report<'_>| self.answer(batch, report, &summary);
        pipeline::run_between(&self.options, BatchSize::UNEVEN, "", answer, || {
            let mut summary = summary.lock().expect("a panic ends the process");
            summary.seconds = start.elapsed().as_secs_f64();
            summary.failed = summary.total - summary.solved;
            summary.failures.sort();
            if self.options.is_json() { json::line(&*summary) } else { summary.sentence() }
        })
    }

    fn answer(&self, batch: &Batch, report: &mut Report<'_>, summary: &Mutex<Summary>) {
        let summary = || summary.lock().expect("a panic ends the process");
        summary().total += batch.len();
        report.optional_rows(batch, std::iter::repeat(()), |report, record, ()| {
            report.flush_rows();
            let mut solutions = self.solver.solutions(record.puzzle());
            let outcome = self.solve(&mut solutions, record);
            let mut summary = summary();
            summary.guesses += solutions.guesses();
            let Err(reason) = outcome else {
                summary.solved += 1;
                return;
            };
            let (file, line) = (report.input_name(), record.line());
            report.raise(Status::Negative);
            if report.form() != Form::Json {
                report.text(&format!("failed: {}:{line}: {reason}", style::printable(file)));
            } else if summary.failures.len() < MOST_LISTED {
                summary.failures.push(Failure { file: file.into(), line, reason });
            }
        });
    }

    /// A board passes if the solver finds a solution, which is checked, and then shows that there is no other.
    fn solve(&self, solutions: &mut Solutions, record: Record<'_>) -> Result<(), &'static str> {
        let start = Instant::now();
        let mut next = || loop {
            match solutions.next_within(GUESSES_PER_TICK) {
                _ if start.elapsed() > self.timeout => return Err("timed out"),
                Poll::Ready(solution) => return Ok(solution),
                Poll::Pending => {}
            }
        };
        let solution = next()?.ok_or("no solution")?;
        let allowed = record.puzzle().marks();
        if !solution.is_solved() || !solution.digits().all(|(cell, digit)| allowed[cell].contains(digit)) {
            return Err("wrong answer");
        }
        match next()? {
            Some(_) => Err("several solutions"),
            None => Ok(()),
        }
    }
}

impl Summary {
    fn sentence(&self) -> String {
        let Self { total, solved, seconds, guesses, .. } = self;
        // The share is rounded down, so that only a clean run shows 100.
        let percent = (1000 * solved / total.max(&1)) as f64 / 10.0;
        format!("Solved {solved} of {total} ({percent:.1}%) in {seconds:.3} s, with {guesses} guesses.\n")
    }
}
