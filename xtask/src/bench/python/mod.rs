//! The Python package beside the Rust library and beside Python peers, on one thread.

mod calls;
mod solve;

use std::{fs, path::Path, time::Duration};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use super::{Bench, peer::reported_time, table::Table};
use crate::program::{Program, Run};

/// A Python function that solves a puzzle.
#[derive(Clone)]
pub struct PythonPeer {
    name: String,
    function: String,
}

impl PythonPeer {
    /// Reads `NAME=MODULE:FUNCTION`.
    pub fn parse(text: &str) -> Result<Self> {
        let (name, function) = text
            .split_once('=')
            .filter(|(_, function)| function.contains(':'))
            .context("expected NAME=MODULE:FUNCTION")?;
        Ok(Self { name: name.to_owned(), function: function.to_owned() })
    }
}

pub(super) fn run(bench: &Bench) -> Result<()> {
    let Some(interpreter) = &bench.options.python else {
        ensure!(bench.options.only.is_empty(), "the python section needs --python");
        println!("\nThe python section is left out, since it needs --python.");
        return Ok(());
    };
    // The script gets a folder of its own, since Python imports whatever lies beside a script.
    let folder = tempfile::tempdir()?;
    let script = folder.path().join("timer.py");
    fs::write(&script, include_str!("timer.py"))?;
    let python = Python { bench, interpreter, script: &script.to_string_lossy() };
    print_imports(&python)?;
    solve::run(&python)?;
    calls::run(&python)
}

/// The user's interpreter, with the script that times calls in it.
struct Python<'a> {
    bench: &'a Bench<'a>,
    interpreter: &'a Path,
    script: &'a str,
}

impl Python<'_> {
    /// The time of the call on all the puzzles in `input`, in a new process, once `check` has passed its answers.
    fn time(&self, call: [&str; 2], input: &Path, check: impl Fn(&Run) -> Result<()>) -> Result<Duration> {
        let program = Program::new(self.interpreter, &[self.script, call[0], call[1]]);
        let run = program.run(input, self.bench.timeout_or(600))?;
        // The last line of a traceback says what went wrong.
        ensure!(run.exit_code == 0, "{}", run.stderr.lines().last().unwrap_or("Python failed"));
        check(&run)?;
        reported_time(&run)?.context("no time was reported")
    }
}

fn print_imports(python: &Python) -> Result<()> {
    let (mut table, nothing) = (Table::new(["Statement", "Time"]), NamedTempFile::new()?);
    for module in ["ninefold", "ninefold.batch", "numpy"] {
        let mut best = Duration::MAX;
        for _ in 0..python.bench.passes() {
            let time = python.time(["import", module], nothing.path(), |_| Ok(()));
            best = best.min(time.with_context(|| format!("{} can't import {module}", python.interpreter.display()))?);
        }
        table.push(&format!("`import {module}`"), [format!("{:.1}", best.as_secs_f64() * 1e3)]);
    }
    table.print("Python imports, each in a new process: milliseconds");
    Ok(())
}

/// What Python adds to each call, in microseconds.
fn added(rust: Duration, python: Duration, calls: usize) -> String {
    format!("{:+.2}", (python.as_secs_f64() - rust.as_secs_f64()) * 1e6 / calls as f64)
}

/// What Python adds, as a share of Rust's time.
fn added_share(rust: Duration, python: Duration) -> String {
    format!("{:+.0}%", (python.div_duration_f64(rust) - 1.0) * 100.0)
}
