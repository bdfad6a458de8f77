//! The worst case of one call, on grids that send some solvers into a long search.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ninefold::Solver;

use super::{
    Bench,
    table::{Table, microseconds},
};
use crate::{cases::Cases, sets};

const ISOMORPHS_PER_TRAP: usize = 1_000;

pub(super) fn run(bench: &Bench) -> Result<()> {
    let traps = sets::traps(bench.data)?;
    let isomorphs = bench.isomorphs(&traps, traps.len() * ISOMORPHS_PER_TRAP);
    let mut table = Table::new(["Grids", "Puzzles", "Mean", "Slowest", "Slowest grid"]);
    for (name, cases) in [("traps", traps), ("their isomorphs", isomorphs)] {
        let times = time_each(&cases, bench.passes())?;
        let (&slowest, grid) = times.iter().zip(&cases.puzzles).max().context("no traps")?;
        let mean = microseconds(times.iter().sum(), cases.len());
        table.push(name, [cases.len().to_string(), mean, microseconds(slowest, 1), format!("`{grid}`")]);
    }
    table.print("Traps, one `solve` call each: microseconds");
    Ok(())
}

/// Each puzzle's best time, so that the slowest is a hard puzzle and not an interrupted one.
fn time_each(cases: &Cases, passes: usize) -> Result<Vec<Duration>> {
    let mut times = vec![Duration::MAX; cases.len()];
    for _ in 0..passes {
        let mut verdicts = Vec::with_capacity(cases.len());
        for (puzzle, best) in cases.puzzles.iter().zip(&mut times) {
            let start = Instant::now();
            verdicts.push(Solver::Fast.solve(puzzle));
            *best = start.elapsed().min(*best);
        }
        cases.check_verdicts(&verdicts)?;
    }
    Ok(times)
}
