//! Whole paths, each step of which is compared with the solution.

use std::{fs, path::Path};

use anyhow::{Context, Result, bail, ensure};
use ninefold::{Board, Grid, Solver, Technique, logic};
use rayon::prelude::*;

use super::Report;
use crate::{sets, steps::check_path};

pub(super) fn check(data: &Path, report: &mut Report) {
    if let Some(boards) = report.record("course boards", "readable", course_boards(data)) {
        report.record("course boards", "explained to the end", explains_all(&boards));
        report.record("course boards", "naked singles and subsets finish 152", naked_techniques_finish(&boards, 152));
    }
    for set in [sets::TOP, sets::HARDEST] {
        report.record(set.name, "explained to the end", set.load(data).and_then(|cases| explains_all(&cases.puzzles)));
    }
}

fn course_boards(data: &Path) -> Result<Vec<Grid>> {
    let mut boards = Vec::new();
    for file in fs::read_dir(data.join("boards/course"))? {
        let mut batch = ninefold_formats::Batch::default();
        ninefold_formats::Reader::new(fs::File::open(file?.path())?).read(&mut batch, 2)?;
        boards.extend_from_slice(batch.puzzles());
    }
    ensure!(boards.len() == 200, "expected 200 boards, found {}", boards.len());
    Ok(boards)
}

fn explains_all(puzzles: &[Grid]) -> Result<()> {
    let explains = |puzzle: &Grid| check_path(&logic::explain(puzzle)?.path, Solver::Fast.solve(puzzle).proper()?);
    let outcomes = puzzles.par_iter().with_max_len(1).map(|puzzle| explains(puzzle).context(puzzle.to_string()));
    let failures: Vec<_> = outcomes.filter_map(Result::err).collect();
    let Some(first) = failures.first() else { return Ok(()) };
    bail!("{} of {} fail, such as {first:#}", failures.len(), puzzles.len())
}

fn naked_techniques_finish(puzzles: &[Grid], expected: usize) -> Result<()> {
    use Technique::*;
    let is_finished = |puzzle: &&Grid| {
        let Ok(proper) = ninefold::Proper::new(*puzzle) else { return false };
        let start = Board::of_proper(&proper);
        let steps = start.walk(&[FullHouse, NakedSingle, NakedPair, NakedTriple, NakedQuad, NakedQuint]).collect();
        logic::Path { start, steps }.end().grid().solves(puzzle)
    };
    let finished = puzzles.iter().filter(is_finished).count();
    ensure!(finished == expected, "they finish {finished}");
    Ok(())
}
