//! Counts solutions, and turns the first of each puzzle back into a grid, a block at a time.

use fearless_simd::prelude::*;

use super::{
    block::Block,
    cells,
    job::{Job, Puzzles, Solved},
};
use crate::{
    board::{Candidate, Grid},
    solve::{
        routes::{self, Routes},
        verdict::Verdict,
    },
};

pub(super) struct SolutionCounter<'a, S: Simd> {
    simd: S,
    puzzles: Puzzles<'a>,
    limit: u64,
    known: &'a [Candidate],
    counts: Vec<u64>,
    decoder: Option<Decoder<'a, S>>,
}

/// Collects solutions until it has a whole block of them to turn into grids.
struct Decoder<'a, S: Simd> {
    solved: Solved<'a>,
    /// The solutions not yet decoded, by lane, and the index of each one's puzzle.
    routes: Box<Block<S>>,
    owners: Vec<usize>,
    cells: Box<Block<S>>,
}

impl<'a, S: Simd> SolutionCounter<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, Job { puzzles, limit, solved, known, .. }: Job<'a>) -> Self {
        let decoder = solved.map(|solved| Decoder {
            solved,
            routes: Block::new(simd),
            owners: Vec::with_capacity(Block::<S>::LANES),
            cells: Block::new(simd),
        });
        Self { simd, puzzles, limit, known, counts: vec![0; puzzles.len()], decoder }
    }

    /// Counts a solution of the puzzle of index `owner`.
    #[inline(always)]
    pub fn add(&mut self, owner: usize, solution: Routes) {
        let count = self.counts[owner];
        let is_another = self.known.get(owner).is_some_and(|&known| !routes::allows(&solution, known));
        self.counts[owner] = self.limit.min(count + 1 + u64::from(is_another));
        if let Some(decoder) = self.decoder.as_mut().filter(|_| count == 0) {
            decoder.routes.set_lane(decoder.owners.len(), solution);
            decoder.owners.push(owner);
            if decoder.owners.len() == Block::<S>::LANES {
                decoder.flush(self.simd, self.puzzles);
            }
        }
    }

    #[inline(always)]
    pub fn is_at_limit(&self, owner: usize) -> bool {
        self.counts[owner] == self.limit
    }

    pub fn finish(self) -> Vec<u64> {
        if let Some(mut decoder) = self.decoder.filter(|decoder| !decoder.owners.is_empty()) {
            decoder.flush(self.simd, self.puzzles);
        }
        self.counts
    }
}

impl<S: Simd> Decoder<'_, S> {
    #[inline(never)]
    fn flush(&mut self, simd: S, puzzles: Puzzles<'_>) {
        self.routes.transpose();
        cells::from_routes(simd, &self.routes, &mut self.cells);
        self.cells.transpose();
        simd.vectorize(
            #[inline(always)]
            || {
                for (lane, owner) in self.owners.drain(..).enumerate() {
                    let words = self.cells.lane(lane);
                    match &mut self.solved {
                        Solved::Values(values) => cells::unpack(simd, words, None, &mut values[owner]),
                        Solved::Verdicts(verdicts) => {
                            // The grid is filled in place. It is written by overlapping stores, and a copy made just
                            // afterwards would have to wait for them.
                            verdicts[owner] = Verdict::Unique(Grid::EMPTY);
                            if let Verdict::Unique(solution) = &mut verdicts[owner] {
                                cells::unpack(simd, words, Some(puzzles.get(owner)), &mut solution.bytes);
                            }
                        }
                    }
                }
            },
        );
    }
}
