//! The calls on many puzzles. Each fills arrays of zeros that the package has made.

use std::ops::RangeInclusive;

use ninefold::{Board, Grid, Isomorphism, Rater, Solver, Symmetry, generate, solve::Count};
use numpy::PyReadwriteArrayDyn;
use pyo3::{prelude::*, types::PyList};

use crate::chunk::{INVALID, Puzzles, Row, UNIQUE, rows};
use crate::single::explain_proper;
use crate::threads::Threads;
use crate::vocabulary::{Named, Unsigned};

type Bytes<'py> = PyReadwriteArrayDyn<'py, u8>;

/// Chunks of these sizes are large enough to fill the batch kernel, and small enough to stay in the cache.
const BULK: RangeInclusive<usize> = 1024..=4096;
/// Chunks that are solved without a copy can be larger. That helps, since the kernel runs part empty at each one's end.
const IN_PLACE: RangeInclusive<usize> = 1024..=16_384;
/// Where one puzzle may take long, a chunk may be as small as one puzzle, so that the threads finish together.
const UNEVEN: RangeInclusive<usize> = 1..=1024;

/// Unlike the other calls, this writes every row and status, so the arrays need not start as zeros.
#[pyfunction]
pub fn solve_each(puzzles: Puzzles<'_>, mut out: Bytes<'_>, mut status: Bytes<'_>, threads: Threads) -> PyResult<()> {
    puzzles.answer((threads, IN_PLACE), (rows(&mut out)?, &mut status), |chunk, solutions, statuses| {
        // Rows can't hold pencil marks, so a chunk that has any is not solved in place.
        if chunk.marked().next().is_some() {
            statuses.fill(0);
            for (row, verdict) in solutions.iter_mut().zip(chunk.solve(statuses).1) {
                *row = verdict.solution().unwrap_or(&Grid::EMPTY).to_values();
            }
            return;
        }
        for (offset, count) in Solver::solve_values(chunk.rows, solutions).into_iter().enumerate() {
            statuses[offset] = count as u8;
            if Grid::from_values(&chunk.rows[offset]).is_none() {
                (solutions[offset], statuses[offset]) = (Grid::EMPTY.to_values(), INVALID);
            }
        }
    })
}

#[pyfunction]
pub fn any_each(puzzles: Puzzles<'_>, mut out: Bytes<'_>, mut status: Bytes<'_>, threads: Threads) -> PyResult<()> {
    puzzles.answer((threads, BULK), (rows(&mut out)?, &mut status), |chunk, solutions: &mut [Row], statuses| {
        let (grids, verdicts) = chunk.solve(statuses);
        let firsts = chunk.batch(&grids).any(&verdicts);
        solutions.iter_mut().zip(firsts).for_each(|(row, first)| *row = first.unwrap_or_default().to_values());
    })
}

#[pyfunction]
pub fn count_each(
    puzzles: Puzzles<'_>,
    mut out: PyReadwriteArrayDyn<'_, u64>,
    mut status: Bytes<'_>,
    limit: Unsigned<u64>,
    threads: Threads,
) -> PyResult<()> {
    // The status needs a count of up to two.
    let (limit, enough) = (limit.0, limit.0.max(2));
    let sizes = if Count::is_always_quick(enough) { BULK } else { UNEVEN };
    puzzles.answer((threads, sizes), (out.as_slice_mut()?, &mut status), |chunk, counts, statuses| {
        let grids = chunk.grids(statuses);
        for (offset, count) in chunk.batch(&grids).counts(enough).enumerate() {
            let Some(count) = count.finish_while(chunk.cancel) else { return };
            counts[offset] = count.min(limit);
            statuses[offset] |= count.min(2) as u8;
        }
    })
}

/// Each answer is three ratings in tenths, and the code of the hardest method.
#[pyfunction]
pub fn rate_each(puzzles: Puzzles<'_>, mut out: Bytes<'_>, mut status: Bytes<'_>, threads: Threads) -> PyResult<()> {
    puzzles.answer((threads, UNEVEN), (rows(&mut out)?, &mut status), |chunk, answers, statuses| {
        let mut rater = Rater::default();
        chunk.answer_proper(answers, statuses, |puzzle| {
            rater
                .rate_while(puzzle, chunk.cancel)
                .map(|found| [found.rating.tenths(), found.pearl.tenths(), found.diamond.tenths(), found.hardest as u8])
        });
    })
}

#[pyfunction]
pub fn level_each(puzzles: Puzzles<'_>, mut out: Bytes<'_>, mut status: Bytes<'_>, threads: Threads) -> PyResult<()> {
    puzzles.answer((threads, UNEVEN), (out.as_slice_mut()?, &mut status), |chunk, levels, statuses| {
        chunk.answer_proper(levels, statuses, |puzzle| Some(Board::of_proper(puzzle).level_while(chunk.cancel)? as u8));
    })
}

#[pyfunction]
pub fn explain_each<'py>(
    py: Python<'py>,
    puzzles: Puzzles<'_>,
    mut status: Bytes<'_>,
    threads: Threads,
) -> PyResult<Bound<'py, PyList>> {
    let mut explained: Vec<_> = (0..puzzles.len()).map(|_| None).collect();
    puzzles.answer((threads, UNEVEN), (&mut explained, &mut status), |chunk, answers, statuses| {
        chunk.answer_proper(answers, statuses, |puzzle| explain_proper(puzzle, chunk.cancel).map(Some));
    })?;
    // Every step becomes an object, which takes seconds in a large batch.
    let list = PyList::empty(py);
    explained.into_iter().try_for_each(|explained| py.check_signals().and_then(|()| list.append(explained)))?;
    Ok(list)
}

#[pyfunction]
pub fn canon_each(puzzles: Puzzles<'_>, mut out: Bytes<'_>, mut status: Bytes<'_>, threads: Threads) -> PyResult<()> {
    puzzles.answer((threads, 16..=256), (rows(&mut out)?, &mut status), |chunk, forms, statuses| {
        chunk.rewrite(forms, statuses, |_, grid| if chunk.cancel.is_requested() { *grid } else { grid.canonical() });
    })
}

#[pyfunction]
pub fn shuffle_each(
    puzzles: Puzzles<'_>,
    mut out: Bytes<'_>,
    mut status: Bytes<'_>,
    seed: Unsigned<u64>,
    threads: Threads,
) -> PyResult<()> {
    puzzles.answer((threads, BULK), (rows(&mut out)?, &mut status), |chunk, isomorphs, statuses| {
        chunk.rewrite(isomorphs, statuses, |index, grid| Isomorphism::series(seed.0, index as u64)().grid(grid));
    })
}

#[pyfunction]
pub fn minimize_each(
    puzzles: Puzzles<'_>,
    mut out: Bytes<'_>,
    mut status: Bytes<'_>,
    symmetry: Named<Symmetry>,
    threads: Threads,
) -> PyResult<()> {
    puzzles.answer((threads, 256..=1024), (rows(&mut out)?, &mut status), |chunk, answers: &mut [Row], statuses| {
        let (grids, _) = chunk.solve(statuses);
        chunk.marked().for_each(|(offset, _)| statuses[offset] = INVALID);
        let (offsets, proper): (Vec<usize>, Vec<Grid>) =
            grids.into_iter().enumerate().filter(|&(offset, _)| statuses[offset] == UNIQUE).unzip();
        let Some(minimal) = generate::minimize_each_while(&proper, symmetry.0, chunk.cancel) else { return };
        for (offset, minimal) in offsets.into_iter().zip(minimal) {
            answers[offset] = minimal.to_values();
        }
    })
}
