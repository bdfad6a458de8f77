//! Whole commands as users run them: each file format, and one puzzle from start to exit.

use std::{fs, path::Path, time::Duration};

use anyhow::{Result, ensure};

use super::{
    Bench,
    table::{Table, microseconds},
};
use crate::{program::Program, sets::SETS};

const FORMATS: [&str; 10] =
    ["line", "csv", "json", "hodoku", "opensudoku", "sdk", "ss", "grid", "candidates", "sukaku"];
const PUZZLES: usize = 50_000;

/// A newspaper puzzle with one wrong given.
const TYPO: &str = "006901200020304070100070008460000025003000700790000064600030007040209080008706500";

pub(super) fn run(bench: &Bench) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let [lines, converted] = ["lines", "converted"].map(|name| folder.path().join(name));
    let cases = bench.isomorphs(&SETS[0].load(bench.data)?, PUZZLES);
    fs::write(&lines, cases.input())?;

    let mut table = Table::new(["Format", "`convert --to`", "`solve`"]);
    for format in FORMATS {
        let (writing, text) = best(bench, &["convert", "--to", format], &lines)?;
        fs::write(&converted, text)?;
        let (reading, solutions) = best(bench, &["solve"], &converted)?;
        cases.check_solve_output(&solutions.lines().collect::<Vec<_>>())?;
        table.push(format, [writing, reading].map(|time| microseconds(time, cases.len())));
    }
    table.print("Formats, one thread: microseconds a puzzle");

    fs::write(&lines, TYPO)?;
    let mut table = Table::new(["Command", "Time"]);
    for command in ["solve", "check"] {
        table.push(command, [microseconds(best(bench, &[command], &lines)?.0, 1)]);
    }
    table.print("One puzzle with a typo, from start to exit: microseconds");
    Ok(())
}

/// The best time of a command on one thread, and its output.
fn best(bench: &Bench, arguments: &[&str], input: &Path) -> Result<(Duration, String)> {
    let program = Program::on_file(&bench.ninefold, &[arguments, &["--threads", "1"]].concat());
    let mut best = (Duration::MAX, String::new());
    for _ in 0..bench.passes() {
        let run = program.run(input, bench.patience())?;
        ensure!(run.stderr.is_empty(), "{}", run.stderr);
        best = best.min((run.elapsed, run.output));
    }
    Ok(best)
}
