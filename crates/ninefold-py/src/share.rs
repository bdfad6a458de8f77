//! The puzzles of a batch call, cut into shares for threads.

use std::{collections::BTreeMap, ops::RangeInclusive};

use ninefold::{Cancel, Cell, Grid, Puzzle, Solver, Verdict};
use numpy::{Element, PyReadonlyArrayDyn, PyReadwriteArrayDyn};
use pyo3::prelude::*;

use crate::crew::Crew;
use crate::input::Input;

/// A grid's digits, with 0 for a blank. A higher number makes the row invalid.
pub type Row = [u8; Cell::COUNT];

/// The values of `ninefold.Status`. The others are numbers of solutions.
pub const INVALID: u8 = 3;

/// Contiguous rows, and by their indices the puzzles that a row can't hold: those of pencil marks.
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

    /// Has `work` fill in an answer and a status for each puzzle, a share at a time.
    pub fn answer<T: Send>(
        &self,
        (crew, sizes): (Crew, RangeInclusive<usize>),
        (answers, statuses): (&mut [T], &mut PyReadwriteArrayDyn<'_, u8>),
        work: impl Fn(&Share<'_>, &mut [T], &mut [u8]) + Sync,
    ) -> PyResult<()> {
        let (rows, marks): (&[Row], _) = (self.0.as_slice()?.as_chunks().0, &self.1);
        let size = crew.share_size(rows.len(), sizes);
        let shares = rows.chunks(size).zip(answers.chunks_mut(size)).zip(statuses.as_slice_mut()?.chunks_mut(size));
        crew.run(self.0.py(), shares.enumerate(), |(number, ((rows, answers), statuses)), cancel| {
            work(&Share { first: number * size, rows, marks, cancel }, answers, statuses);
            Ok(())
        })
    }
}

pub struct Share<'a> {
    /// The index of its first puzzle in the whole batch.
    pub first: usize,
    pub rows: &'a [Row],
    marks: &'a BTreeMap<usize, Input>,
    pub cancel: Cancel<'a>,
}

impl Share<'_> {
    /// Sets the status of each invalid row, and has it stand for a grid that plainly has no solution.
    pub fn grids(&self, statuses: &mut [u8]) -> Vec<Grid> {
        let grid = |(row, status): (&Row, &mut u8)| {
            Grid::from_values(row).unwrap_or_else(|| {
                *status = INVALID;
                Grid::from_values(&[1; Cell::COUNT]).expect("ones are digits")
            })
        };
        self.rows.iter().zip(statuses).map(grid).collect()
    }

    pub fn puzzle<'a>(&'a self, grids: &'a [Grid], offset: usize) -> Puzzle<'a> {
        self.marks.get(&(self.first + offset)).map_or_else(|| (&grids[offset]).into(), Input::puzzle)
    }

    /// The puzzles of pencil marks, with their offsets. Each may take a while to solve, so they end on cancellation.
    pub fn marked(&self) -> impl Iterator<Item = (usize, Puzzle<'_>)> {
        let marked = self.marks.range(self.first..self.first + self.rows.len());
        marked.take_while(|_| !self.cancel.is_requested()).map(|(index, puzzle)| (index - self.first, puzzle.puzzle()))
    }

    /// Solves every puzzle, and sets its status.
    pub fn solve(&self, statuses: &mut [u8]) -> (Vec<Grid>, Vec<Verdict>) {
        let grids = self.grids(statuses);
        let mut verdicts = Solver::Fast.solve_each(&grids);
        self.marked().for_each(|(offset, puzzle)| verdicts[offset] = Solver::Fast.solve(puzzle));
        statuses.iter_mut().zip(&verdicts).for_each(|(status, verdict)| *status |= verdict.count() as u8);
        (grids, verdicts)
    }

    /// Sets every status, and answers each puzzle that has one solution, until `answer` is cancelled.
    pub fn answer_proper<T>(
        &self,
        answers: &mut [T],
        statuses: &mut [u8],
        mut answer: impl FnMut(Puzzle<'_>) -> Option<T>,
    ) {
        let (grids, verdicts) = self.solve(statuses);
        for (offset, verdict) in verdicts.iter().enumerate() {
            if self.cancel.is_requested() {
                return;
            }
            if verdict.solution().is_some() {
                let Some(found) = answer(self.puzzle(&grids, offset)) else { return };
                answers[offset] = found;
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
