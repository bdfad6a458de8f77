//! The calls on many puzzles. Each fills arrays of zeros that the package has made.

use std::ops::RangeInclusive;

use ninefold::{Board, Grid, Isomorphism, Rater, Solver, Symmetry, Verdict, generate};
use numpy::PyReadwriteArrayDyn;
use pyo3::prelude::*;

use crate::crew::Crew;
use crate::share::{INVALID, Puzzles, Row, rows};
use crate::single::{Explained, explain_proper};
use crate::vocabulary::{Named, Whole};

type Bytes<'py> = PyReadwriteArrayDyn<'py, u8>;

/// Shares that fill the batch kernel, and stay in the cache.
const BULK: RangeInclusive<usize> = 1024..=4096;
/// Shares for work of which one puzzle may take long.
const UNEVEN: RangeInclusive<usize> = 1..=1024;

/// Counting this far is quick for any puzzle, so it is done for a whole share in one call.
const QUICK_LIMIT: u64 = 64;

#[pyfunction]
pub fn solve_each(
    puzzles: Puzzles<'_>,
    mut out: Bytes<'_>,
    mut status: Bytes<'_>,
    any: bool,
    crew: Crew,
) -> PyResult<()> {
    puzzles.answer((crew, BULK), (rows(&mut out)?, &mut status), |share, solutions: &mut [Row], statuses| {
        let verdicts = share.solve(statuses);
        let write =
            |(row, found): (&mut Row, Option<&Grid>)| found.into_iter().for_each(|found| *row = found.to_values());
        if any {
            let mut firsts = Solver::any_after(&share.grids, &verdicts);
            share.marked().for_each(|(offset, puzzle)| firsts[offset] = Solver::Fast.any(puzzle));
            solutions.iter_mut().zip(firsts.iter().map(Option::as_ref)).for_each(write);
        } else {
            solutions.iter_mut().zip(verdicts.iter().map(Verdict::solution)).for_each(write);
        }
    })
}

#[pyfunction]
pub fn count_each(
    puzzles: Puzzles<'_>,
    mut out: PyReadwriteArrayDyn<'_, u64>,
    mut status: Bytes<'_>,
    limit: Whole<u64>,
    crew: Crew,
) -> PyResult<()> {
    // The status needs a count of up to two.
    let (limit, enough) = (limit.0, limit.0.max(2));
    let sizes = if enough <= QUICK_LIMIT { BULK } else { UNEVEN };
    puzzles.answer((crew, sizes), (out.as_slice_mut()?, &mut status), |share, counts, statuses| {
        let mut found = Solver::Fast.count_each(&share.grids, enough.min(QUICK_LIMIT));
        share.marked().for_each(|(offset, puzzle)| found[offset] = Solver::Fast.count(puzzle, enough.min(QUICK_LIMIT)));
        for (offset, mut count) in found.into_iter().enumerate() {
            if count == QUICK_LIMIT && count < enough {
                let Some(more) = Solver::Fast.count_while(share.puzzle(offset), enough, share.is_wanted) else {
                    return;
                };
                count = more;
            }
            counts[offset] = count.min(limit);
            statuses[offset] |= count.min(2) as u8;
        }
    })
}

/// Each answer is three ratings in tenths, and the code of the hardest method.
#[pyfunction]
pub fn rate_each(puzzles: Puzzles<'_>, mut out: Bytes<'_>, mut status: Bytes<'_>, crew: Crew) -> PyResult<()> {
    puzzles.answer((crew, UNEVEN), (rows(&mut out)?, &mut status), |share, answers, statuses| {
        let mut rater = Rater::default();
        share.answer_proper(answers, statuses, |puzzle| {
            let found = rater.rate_proper(puzzle);
            [found.rating.tenths(), found.pearl.tenths(), found.diamond.tenths(), found.hardest as u8]
        });
    })
}

#[pyfunction]
pub fn level_each(puzzles: Puzzles<'_>, mut out: Bytes<'_>, mut status: Bytes<'_>, crew: Crew) -> PyResult<()> {
    puzzles.answer((crew, UNEVEN), (out.as_slice_mut()?, &mut status), |share, levels, statuses| {
        share.answer_proper(levels, statuses, |puzzle| Board::of_proper(puzzle).level() as u8);
    })
}

#[pyfunction]
pub fn explain_each(puzzles: Puzzles<'_>, mut status: Bytes<'_>, crew: Crew) -> PyResult<Vec<Option<Explained>>> {
    let mut explained: Vec<_> = (0..puzzles.len()).map(|_| None).collect();
    puzzles.answer((crew, UNEVEN), (&mut explained, &mut status), |share, answers, statuses| {
        share.answer_proper(answers, statuses, |puzzle| Some(explain_proper(puzzle)));
    })?;
    Ok(explained)
}

#[pyfunction]
pub fn canon_each(puzzles: Puzzles<'_>, mut out: Bytes<'_>, mut status: Bytes<'_>, crew: Crew) -> PyResult<()> {
    puzzles.answer((crew, 16..=256), (rows(&mut out)?, &mut status), |share, forms, statuses| {
        share.rewrite(forms, statuses, |_, grid| grid.canonical());
    })
}

#[pyfunction]
pub fn shuffle_each(
    puzzles: Puzzles<'_>,
    mut out: Bytes<'_>,
    mut status: Bytes<'_>,
    seed: Whole<u64>,
    crew: Crew,
) -> PyResult<()> {
    puzzles.answer((crew, BULK), (rows(&mut out)?, &mut status), |share, isomorphs, statuses| {
        share.rewrite(isomorphs, statuses, |index, grid| Isomorphism::series(seed.0, index as u64)().grid(grid));
    })
}

#[pyfunction]
pub fn minimize_each(
    puzzles: Puzzles<'_>,
    mut out: Bytes<'_>,
    mut status: Bytes<'_>,
    symmetry: Named<Symmetry>,
    crew: Crew,
) -> PyResult<()> {
    puzzles.answer((crew, 256..=1024), (rows(&mut out)?, &mut status), |share, answers: &mut [Row], statuses| {
        share.solve(statuses);
        share.marked().for_each(|(offset, _)| statuses[offset] = INVALID);
        let (offsets, proper): (Vec<usize>, Vec<Grid>) =
            share.grids.iter().copied().enumerate().filter(|&(offset, _)| statuses[offset] == 1).unzip();
        for (offset, minimal) in offsets.into_iter().zip(generate::minimize_each(&proper, symmetry.0)) {
            answers[offset] = minimal.to_values();
        }
    })
}
