//! Turns puzzles into routes a block at a time, and deduces all that it can before any is searched.

use fearless_simd::prelude::*;

use super::{
    block::{Block, first_lanes, for_lanes},
    cells,
    counter::SolutionCounter,
    job::Puzzles,
    sweep::{SweepLimit, deduce},
};
use crate::solve::routes::Routes;

/// Another sweep is worth its cost while more than 40% of the lanes still change. The search takes over after that.
const SWEEP_LIMIT: SweepLimit = SweepLimit { untracked_sweeps: 3, busy_percent: 40 };

pub(super) struct Intake<'a, S: Simd> {
    simd: S,
    puzzles: Puzzles<'a>,
    /// How many of the puzzles have been taken in.
    taken: usize,
    /// The puzzles that need a search, each with its index.
    waiting: Vec<(usize, Routes)>,
    cells: Box<Block<S>>,
    routes: Box<Block<S>>,
}

impl<'a, S: Simd> Intake<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, puzzles: Puzzles<'a>) -> Self {
        Self { simd, puzzles, taken: 0, waiting: Vec::new(), cells: Block::new(simd), routes: Block::new(simd) }
    }

    /// The next puzzle that needs a search, with its index. Those that need none go straight to the counter.
    #[inline(always)]
    pub fn next(&mut self, counter: &mut SolutionCounter<'_, S>) -> Option<(usize, Routes)> {
        while self.waiting.is_empty() && self.taken < self.puzzles.len() {
            self.take_block(counter);
        }
        self.waiting.pop()
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty() && self.taken == self.puzzles.len()
    }

    #[inline(never)]
    fn take_block(&mut self, counter: &mut SolutionCounter<'_, S>) {
        let (simd, first) = (self.simd, self.taken);
        self.taken = self.puzzles.len().min(first + Block::<S>::LANES);
        simd.vectorize(
            #[inline(always)]
            || {
                for (lane, index) in (first..self.taken).enumerate() {
                    self.cells.set_lane(lane, cells::pack(simd, self.puzzles.get(index)));
                }
                self.cells.transpose();
                cells::to_routes(simd, &self.cells, &mut self.routes);
                let used = first_lanes(simd, self.taken - first);
                let progress = deduce(simd, &mut self.routes, used, SWEEP_LIMIT);
                self.routes.transpose();

                let alive = used & !progress.dead;
                for_lanes!(lane in alive & !progress.open => {
                    counter.add(first + lane, self.routes.lane(lane));
                });
                for_lanes!(lane in alive & progress.open => {
                    self.waiting.push((first + lane, self.routes.lane(lane)));
                });
            },
        );
    }
}
