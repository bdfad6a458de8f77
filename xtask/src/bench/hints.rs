//! The wait for one hint, for a player who follows hints from the givens to the end.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use ninefold::{Board, Grid, Position, Proper};

use super::{
    Bench,
    table::{Table, microseconds},
};
use crate::{
    cases::Cases,
    sets::{BANDS, HARDEST},
    steps::check_step,
};

const PUZZLES_PER_BAND: usize = 400;

pub(super) fn run(bench: &Bench) -> Result<()> {
    let mut table = Table::new(["Set", "Puzzles", "Hints", "Median", "99th percentile", "Worst"]);
    let mut add_row = |name: &str, cases: Cases| -> Result<()> {
        eprintln!("Timing hints in {name}");
        let mut waits = Vec::new();
        for (puzzle, verdict) in cases.iter() {
            waits.extend(waits_in(puzzle, verdict.proper()?).with_context(|| puzzle.to_string())?);
        }
        waits.sort_unstable();
        let percentiles =
            [50, 99, 100].map(|percent| microseconds(waits[(waits.len() * percent).div_ceil(100) - 1], 1));
        table.push(name, [cases.len(), waits.len()].map(|count| count.to_string()).into_iter().chain(percentiles));
        Ok(())
    };
    for band in BANDS {
        add_row(band.name, bench.isomorphs(&band.load(bench.data)?, PUZZLES_PER_BAND))?;
    }
    let hardest = HARDEST.load(bench.data)?;
    add_row(HARDEST.name, bench.isomorphs(&hardest, hardest.len()))?;
    table.print("One hint, with its search for mistakes and its words: microseconds, each timed once");
    Ok(())
}

fn waits_in(puzzle: &Grid, solution: &Grid) -> Result<Vec<Duration>> {
    let (mut position, mut waits) = (Position::new(*puzzle), Vec::new());
    while !position.grid().is_solved() {
        let start = Instant::now();
        let Ok(board) = Board::of_position(&Proper::new(puzzle)?, &position) else { bail!("a hint led to a mistake") };
        let route = board.route(&[]);
        for (board, step) in route.iter() {
            std::hint::black_box(step.describe(&board));
        }
        waits.push(start.elapsed());

        route.iter().try_for_each(|(board, step)| check_step(step, &board, solution))?;
        ensure!(route.end().empty() != route.start.empty(), "a hint places no digit");
        position = route.end().position();
    }
    Ok(waits)
}
