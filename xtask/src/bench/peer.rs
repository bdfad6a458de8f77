//! Another program, as a command that the user supplies.

use std::{path::Path, time::Duration};

use anyhow::{Context, Result, ensure};

use crate::{
    cases::Cases,
    program::{Program, Run},
};

#[derive(Clone)]
pub struct Peer {
    pub name: String,
    pub program: Program,
}

/// How long a peer took.
#[derive(Clone, Copy)]
pub struct Times {
    /// The time from start to exit.
    pub process: Duration,
    /// The time without start-up, reading and writing, if the peer reports it.
    pub solver: Option<Duration>,
}

impl Peer {
    /// Reads `NAME=COMMAND`.
    pub fn parse(text: &str) -> Result<Self> {
        let (name, command) = text.split_once('=').context("expected NAME=COMMAND")?;
        Ok(Self { name: name.to_owned(), program: Program::parse(command)? })
    }

    /// Runs it on `input`, which holds the cases. Fails if it crashes, hangs or answers wrongly.
    pub fn time(&self, cases: &Cases, input: &Path, timeout: Duration) -> Result<Times> {
        let run = self.program.run(input, timeout)?;
        // Some solvers, like ours, exit with 1 after a negative answer.
        ensure!([0, cases.solve_exit_code()].contains(&run.exit_code), "exit status {}", run.exit_code);
        cases.check_solve_output(&run.lines())?;
        Ok(Times { process: run.elapsed, solver: reported_time(&run)? })
    }
}

/// The time on a `solver-seconds` line of standard error, if there is one.
pub fn reported_time(run: &Run) -> Result<Option<Duration>> {
    let reported = run.stderr.lines().find_map(|line| line.strip_prefix("solver-seconds "));
    reported.map(seconds).transpose().context("unreadable solver-seconds")
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.trim().parse()?)?)
}

impl Times {
    /// Takes the shorter of the two times, for each kind of time.
    pub fn best(self, other: Self) -> Self {
        Self { process: self.process.min(other.process), solver: self.solver.into_iter().chain(other.solver).min() }
    }
}
