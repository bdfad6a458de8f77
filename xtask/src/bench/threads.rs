//! The whole process on two threads against one.

use std::time::Duration;

use anyhow::Result;

use super::{
    Bench,
    table::{Table, microseconds, speedup},
};

/// A sample that suits the peers lasts too short a time here to show more than the threads' start and end.
const SAMPLE_FACTOR: usize = 16;

pub(super) fn run(bench: &Bench) -> Result<()> {
    let mut table = Table::new(["Set", "Puzzles", "One thread", "Two threads", "Ratio"]);
    for set in bench.sets() {
        eprintln!("Timing {} on two threads", set.name);
        let cases = bench.isomorphs(&set.load(bench.data)?, set.sample * SAMPLE_FACTOR);
        let input = cases.input_file()?;
        let (mut one, mut two) = (Duration::MAX, Duration::MAX);
        for _ in bench.passes_for_row() {
            one = one.min(bench.time_process(&cases, input.path(), 1)?);
            two = two.min(bench.time_process(&cases, input.path(), 2)?);
        }
        let each = |time| microseconds(time, cases.len());
        table.push(set.name, [cases.len().to_string(), each(one), each(two), speedup(one, two)]);
    }
    table.print("Threads, whole process: microseconds a puzzle");
    Ok(())
}
