//! The puzzles of a batch call, cut into chunks for threads.

use std::{collections::BTreeMap, ops::RangeInclusive};

use ninefold::{Cancel, Candidates, Cell, Grid, Proper, Verdict, solve::PuzzleBatch};
use numpy::{Element, PyReadonlyArrayDyn, PyReadwriteArrayDyn};
use pyo3::prelude::*;

use crate::input::Input;
use crate::threads::Threads;

/// A grid's digits, with 0 for a blank. A higher number makes the row invalid.
pub type Row = [u8; Cell::COUNT];

/// The `ninefold.Status` of a puzzle is its number of solutions, up to two.
pub const UNIQUE: u8 = 1;
/// The status of a row that is no puzzle. It has both bits set, so `|` with a number of solutions leaves it as it is.
pub const INVALID: u8 = 3;

/// A row of givens for each puzzle. A row can't hold pencil marks, so the puzzles that have them are also kept whole,
/// under their indices.
#[derive(FromPyObject)]
pub struct Puzzles<'py>(PyReadonlyArrayDyn<'py, u8>, BTreeMap<usize, Input>);

/// An array's rows of `N`, to be filled in.
pub fn rows<'a, T: Element, const N: usize>(array: &'a mut PyReadwriteArrayDyn<'_, T>) -> PyResult<&'a mut [[T; N]]> {
    Ok(array.as_slice_mut()?.as_chunks_mut().0)
}

impl Puzzles<'_> {
    pub fn len(&self) -> usize {
        self.0.as_array().len() / Cell::COUNT
    }

    /// Has `work` fill in an answer and a status for each puzzle, a chunk at a time.
    pub fn answer<T: Send>(
        &self,
        (threads, sizes): (Threads, RangeInclusive<usize>),
        (answers, statuses): (&mut [T], &mut PyReadwriteArrayDyn<'_, u8>),
        work: impl Fn(&Chunk<'_>, &mut [T], &mut [u8]) + Sync,
    ) -> PyResult<()> {
        let (rows, marks): (&[Row], _) = (self.0.as_slice()?.as_chunks().0, &self.1);
        let size = threads.chunk_size(rows.len(), sizes);
        let chunks = rows.chunks(size).zip(answers.chunks_mut(size)).zip(statuses.as_slice_mut()?.chunks_mut(size));
        threads.run(self.0.py(), chunks.enumerate(), |(number, ((rows, answers), statuses)), cancel| {
            work(&Chunk { first: number * size, rows, marks, cancel }, answers, statuses);
            Ok(())
        })
    }
}

/// The puzzles that one thread takes at a time.
pub struct Chunk<'a> {
    /// The index of its first puzzle in the whole batch.
    pub first: usize,
    pub rows: &'a [Row],
    marks: &'a BTreeMap<usize, Input>,
    pub cancel: Cancel<'a>,
}

impl Chunk<'_> {
    /// The rows as grids. An invalid row gets its status here, and becomes a grid that plainly has no solution.
    pub fn grids(&self, statuses: &mut [u8]) -> Vec<Grid> {
        let grid = |(row, status): (&Row, &mut u8)| {
            Grid::from_values(row).unwrap_or_else(|| {
                *status = INVALID;
                Grid::from_values(&[1; Cell::COUNT]).expect("ones are digits")
            })
        };
        self.rows.iter().zip(statuses).map(grid).collect()
    }

    /// The puzzles of pencil marks, with their offsets in the chunk.
    pub fn marked(&self) -> impl Iterator<Item = (usize, &Candidates)> {
        let marked = self.marks.range(self.first..self.first + self.rows.len());
        marked.filter_map(|(index, puzzle)| Some((index - self.first, puzzle.0.sudoku().marks()?)))
    }

    /// The chunk's puzzles, given its [grids](Self::grids).
    pub fn batch<'a>(&'a self, grids: &'a [Grid]) -> PuzzleBatch<'a> {
        PuzzleBatch::new(grids).with_marks(self.marked()).cancelled_by(self.cancel)
    }

    /// Solves every puzzle, and sets its status.
    pub fn solve(&self, statuses: &mut [u8]) -> (Vec<Grid>, Vec<Verdict>) {
        let grids = self.grids(statuses);
        let verdicts = self.batch(&grids).solve();
        statuses.iter_mut().zip(&verdicts).for_each(|(status, verdict)| *status |= verdict.count() as u8);
        (grids, verdicts)
    }

    /// Sets every status, and answers each puzzle that has one solution, until `answer` is cancelled.
    pub fn answer_proper<T>(
        &self,
        answers: &mut [T],
        statuses: &mut [u8],
        mut answer: impl FnMut(&Proper) -> Option<T>,
    ) {
        let grids = self.grids(statuses);
        for (offset, proper) in self.batch(&grids).proper().enumerate() {
            if self.cancel.is_requested() {
                return;
            }
            match proper {
                Ok(proper) => {
                    let Some(found) = answer(&proper) else { return };
                    (answers[offset], statuses[offset]) = (found, UNIQUE);
                }
                Err(improper) => statuses[offset] |= Verdict::from(improper).count() as u8,
            }
        }
    }

    /// Rewrites each valid grid, which is given with its index. A row can't hold a rewritten pencil-mark puzzle.
    pub fn rewrite(&self, answers: &mut [Row], statuses: &mut [u8], rewrite: impl Fn(usize, &Grid) -> Grid) {
        let grids = self.grids(statuses);
        self.marked().for_each(|(offset, _)| statuses[offset] = INVALID);
        for (offset, grid) in grids.iter().enumerate().filter(|&(offset, _)| statuses[offset] != INVALID) {
            answers[offset] = rewrite(self.first + offset, grid).to_values();
        }
    }
}
