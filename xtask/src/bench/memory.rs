//! Peak memory while a long stream of puzzles goes through a pipe.

use std::{
    fs,
    io::{self, BufRead, BufReader, Read, Write},
    process::{Command, Stdio},
    thread,
};

use anyhow::{Context, Result, ensure};

use super::{
    Bench,
    table::{NO_RESULT, Table},
};
use crate::{cases::Cases, sets::EASY};

/// The rounds come to ten million puzzles in all.
const PUZZLES_PER_ROUND: usize = 100_000;
const ROUNDS: usize = 100;

pub(super) fn run(bench: &Bench) -> Result<()> {
    // Easy puzzles flow fastest, which strains the buffers most.
    let cases = bench.isomorphs(&EASY.load(bench.data)?, PUZZLES_PER_ROUND);
    let input = cases.input();
    let mut child = Command::new(&bench.ninefold).arg("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
    let id = child.id();

    let feeder = thread::spawn(move || -> io::Result<String> {
        (0..ROUNDS).try_for_each(|_| stdin.write_all(&input))?;
        // Read now, while the open pipe keeps the process alive.
        Ok(peak_megabytes(id))
    });
    let answers = check_answers(&cases, stdout);
    let peak = feeder.join().expect("the feeder does not panic");
    let status = child.wait()?;
    answers.context("ninefold solve")?;
    ensure!(status.success(), "ninefold solve: {status}");

    let mut table = Table::new(["Set", "Puzzles", "Peak resident MB"]);
    table.push(EASY.name, [(cases.len() * ROUNDS).to_string(), peak?]);
    table.print("Memory: `ninefold solve` between two pipes, on all cores");
    Ok(())
}

fn check_answers(cases: &Cases, stdout: impl Read) -> Result<()> {
    let mut lines = BufReader::new(stdout).lines();
    for _ in 0..ROUNDS {
        let round = lines.by_ref().take(cases.len()).collect::<io::Result<Vec<String>>>()?;
        cases.check_solve_output(&round.iter().map(String::as_str).collect::<Vec<_>>())?;
    }
    ensure!(lines.next().is_none(), "more answers than puzzles");
    Ok(())
}

pub(super) fn peak_megabytes(process: u32) -> String {
    megabytes(peak_kibibytes(process))
}

pub(super) fn megabytes(kibibytes: Option<u64>) -> String {
    kibibytes.map_or(NO_RESULT.into(), |kibibytes| format!("{:.1}", kibibytes as f64 * 1024.0 / 1e6))
}

/// A running process's highest resident size so far. It is known only on Linux.
pub(super) fn peak_kibibytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse().ok())
}
