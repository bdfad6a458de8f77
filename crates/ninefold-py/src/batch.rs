//! The calls on many puzzles. Each fills arrays of zeros that the package has made.

use std::ops::RangeInclusive;

use ninefold::{Board, Grid, Isomorphism, Rater, Solver, Symmetry, generate};
use numpy::PyReadwriteArrayDyn;
use pyo3::{prelude::*, types::PyList};

use crate::crew::Crew;
use crate::share::{INVALID, Puzzles, Row, rows};
use crate::single::explain_proper;
use crate::vocabulary::{Named, Whole};

type Bytes<'py> = PyReadwriteArrayDyn<'py, u8>;

/// Shares that fill the batch kernel, and stay in the cache.
const BULK: RangeInclusive<usize> = 1024..=4096;
/// Nothing is copied for these, so they can be larger, and fewer lanes idle at their ends.
const IN_PLACE: RangeInclusive<usize> = 1024..=16_384;
/// Shares for work of which one puzzle may take long.
const UNEVEN: RangeInclusive<usize> = 1..=1024;

/// It writes every row, so they need not be zeros.
#[pyfunction]
pub fn solve_each(puzzles: Puzzles<'_>, mut out: Bytes<'_>, mut status: Bytes<'_>, threads: Crew) -> PyResult<()> {
    puzzles.answer((threads, IN_PLACE), (rows(&mut out)?, &mut status), |share, solutions, statuses| {
        for (offset, count) in Solver::solve_values(share.rows, solutions).into_iter().enumerate() {
            statuses[offset] = count as u8;
            if Grid::from_values(&share.rows[offset]).is_none() {
                (solutions[offset], statuses[offset]) = (Grid::EMPTY.to_values(), INVALID);
            }
        }
        for (offset, puzzle) in share.marked() {
            let verdict = Solver::Fast.solve(puzzle);
            solutions[offset] = verdict.solution().unwrap_or(&Grid::EMPTY).to_values();
            statuses[offset] = verdict.count() as u8;
        }
    })
}

#[pyfunction]
pub fn any_each(puzzles: Puzzles<'_>, mut out: Bytes<'_>, mut status: Bytes<'_>, threads: Crew) -> PyResult<()> {
    puzzles.answer((threads, BULK), (rows(&mut out)?, &mut status), |share, solutions: &mut [Row], statuses| {
        let (grids, verdicts) = share.solve(statuses);
        let mut firsts = Solver::any_after(&grids, &verdicts);
        share.marked().for_each(|(offset, puzzle)| firsts[offset] = Solver::Fast.any(puzzle));
        solutions.iter_mut().zip(firsts).for_each(|(row, first)| *row = first.unwrap_or_default().to_values());
    })
}

#[pyfunction]
pub fn count_each(
    puzzles: Puzzles<'_>,
    mut out: PyReadwriteArrayDyn<'_, u64>,
    mut status: Bytes<'_>,
    limit: Whole<u64>,
    threads: Crew,
) -> PyResult<()> {
    // The status needs a count of up to two.
    let (limit, enough) = (limit.0, limit.0.max(2));
    let quick = enough.min(Solver::QUICK_LIMIT);
    let sizes = if quick == enough { BULK } else { UNEVEN };
    puzzles.answer((threads, sizes), (out.as_slice_mut()?, &mut status), |share, counts, statuses| {
        let grids = share.grids(statuses);
        let mut found = Solver::Fast.count_each(&grids, quick);
        share.marked().for_each(|(offset, puzzle)| found[offset] = Solver::Fast.count(puzzle, quick));
        for (offset, mut count) in found.into_iter().enumerate() {
            if count == quick && count < enough {
                let Some(more) = Solver::Fast.count_while(share.puzzle(&grids, offset), enough, share.cancel) else {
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
pub fn rate_each(puzzles: Puzzles<'_>, mut out: Bytes<'_>, mut status: Bytes<'_>, threads: Crew) -> PyResult<()> {
    puzzles.answer((threads, UNEVEN), (rows(&mut out)?, &mut status), |share, answers, statuses| {
        let mut rater = Rater::default();
        share.answer_proper(answers, statuses, |puzzle| {
            rater
                .rate_while(puzzle, share.cancel)
                .map(|found| [found.rating.tenths(), found.pearl.tenths(), found.diamond.tenths(), found.hardest as u8])
        });
    })
}

#[pyfunction]
pub fn level_each(puzzles: Puzzles<'_>, mut out: Bytes<'_>, mut status: Bytes<'_>, threads: Crew) -> PyResult<()> {
    puzzles.answer((threads, UNEVEN), (out.as_slice_mut()?, &mut status), |share, levels, statuses| {
        share.answer_proper(levels, statuses, |puzzle| Some(Board::of_proper(puzzle).level_while(share.cancel)? as u8));
    })
}

#[pyfunction]
pub fn explain_each<'py>(
    py: Python<'py>,
    puzzles: Puzzles<'_>,
    mut status: Bytes<'_>,
    threads: Crew,
) -> PyResult<Bound<'py, PyList>> {
    let mut explained: Vec<_> = (0..puzzles.len()).map(|_| None).collect();
    puzzles.answer((threads, UNEVEN), (&mut explained, &mut status), |share, answers, statuses| {
        share.answer_proper(answers, statuses, |puzzle| explain_proper(puzzle, share.cancel).map(Some));
    })?;
    // Every step becomes an object, which takes seconds in a large batch.
    let list = PyList::empty(py);
    explained.into_iter().try_for_each(|explained| py.check_signals().and_then(|()| list.append(explained)))?;
    Ok(list)
}

#[pyfunction]
pub fn canon_each(puzzles: Puzzles<'_>, mut out: Bytes<'_>, mut status: Bytes<'_>, threads: Crew) -> PyResult<()> {
    puzzles.answer((threads, 16..=256), (rows(&mut out)?, &mut status), |share, forms, statuses| {
        share.rewrite(forms, statuses, |_, grid| if share.cancel.is_requested() { *grid } else { grid.canonical() });
    })
}

#[pyfunction]
pub fn shuffle_each(
    puzzles: Puzzles<'_>,
    mut out: Bytes<'_>,
    mut status: Bytes<'_>,
    seed: Whole<u64>,
    threads: Crew,
) -> PyResult<()> {
    puzzles.answer((threads, BULK), (rows(&mut out)?, &mut status), |share, isomorphs, statuses| {
        share.rewrite(isomorphs, statuses, |index, grid| Isomorphism::series(seed.0, index as u64)().grid(grid));
    })
}

#[pyfunction]
pub fn minimize_each(
    puzzles: Puzzles<'_>,
    mut out: Bytes<'_>,
    mut status: Bytes<'_>,
    symmetry: Named<Symmetry>,
    threads: Crew,
) -> PyResult<()> {
    puzzles.answer((threads, 256..=1024), (rows(&mut out)?, &mut status), |share, answers: &mut [Row], statuses| {
        let (grids, _) = share.solve(statuses);
        share.marked().for_each(|(offset, _)| statuses[offset] = INVALID);
        let (offsets, proper): (Vec<usize>, Vec<Grid>) =
            grids.into_iter().enumerate().filter(|&(offset, _)| statuses[offset] == 1).unzip();
        let Some(minimal) = generate::minimize_each_while(&proper, symmetry.0, share.cancel) else { return };
        for (offset, minimal) in offsets.into_iter().zip(minimal) {
            answers[offset] = minimal.to_values();
        }
    })
}
