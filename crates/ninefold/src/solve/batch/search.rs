//! A depth-first search in every lane. Each round sweeps all lanes, then branches, backtracks or refills each one.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::{
    block::{Block, MAX_LANES, Plane, add_lane, count_lanes, for_lanes, remove_lane},
    intake::Intake,
    sweep::deduce,
    tally::Tally,
};
use crate::solve::routes::{Routes, Split};

/// Another sweep pays while more than this share of the lanes still change. The others are waiting to branch.
const BUSY_PERCENT: usize = 70;

pub(super) struct Search<S: Simd> {
    simd: S,
    block: Box<Block<S>>,
    /// The lanes that hold a state to work on.
    live: Plane<S>,
    /// The index of each lane's puzzle.
    owners: [usize; MAX_LANES],
    /// The branches that the lanes have put off, at `depth * LANES + lane`.
    postponed: Vec<Routes>,
    /// The depths that each lane has in `postponed`.
    depths: [Range<usize>; MAX_LANES],
}

impl<S: Simd> Search<S> {
    const LANES: usize = Block::<S>::LANES;

    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let (block, live) = (Block::new(simd), Plane::<S>::splat(simd, 0));
        Self { simd, block, live, owners: [0; MAX_LANES], postponed: Vec::new(), depths: [const { 0..0 }; MAX_LANES] }
    }

    #[inline(always)]
    pub fn run(
        &mut self,
        intake: &mut Intake<'_, S>,
        tally: &mut Tally<'_, S>,
        is_wanted: &dyn Fn() -> bool,
    ) -> Option<()> {
        loop {
            self.refill(intake, tally);
            if count_lanes::<S>(self.live) == 0 {
                return Some(());
            }
            let sharing = intake.is_empty();
            if sharing {
                is_wanted().then_some(())?;
                self.share_work();
            }

            self.block.transpose();
            let progress = deduce(self.simd, &mut self.block, self.live, BUSY_PERCENT);
            self.block.transpose();

            let solved = self.live & !progress.dead & !progress.open;
            for_lanes!(lane in solved => {
                tally.add(self.owners[lane], self.block.lane(lane));
            });
            self.live &= progress.open & !progress.dead;
            // Once lanes share puzzles, any of them may have reached another's limit.
            self.abandon_finished(if sharing { Plane::<S>::splat(self.simd, u64::MAX) } else { solved }, tally);
            self.branch(self.live & !progress.changed);
        }
    }

    /// Gives each idle lane its latest postponed branch, or else a new puzzle.
    #[inline(always)]
    fn refill(&mut self, intake: &mut Intake<'_, S>, tally: &mut Tally<'_, S>) {
        for_lanes!(lane in !self.live => {
            if let Some(depth) = self.depths[lane].next_back() {
                self.block.set_lane(lane, self.postponed[depth * Self::LANES + lane]);
            } else {
                self.depths[lane] = 0..0;
                let Some((owner, routes)) = intake.next(tally) else { continue };
                self.owners[lane] = owner;
                self.block.set_lane(lane, routes);
            }
            add_lane::<S>(&mut self.live, lane);
        });
    }

    /// Gives each idle lane another's oldest branch, which is likely its largest. So one hard puzzle fills all lanes.
    #[inline(always)]
    fn share_work(&mut self) {
        let mut donor = 0;
        for_lanes!(lane in !self.live => {
            let depth = loop {
                let Some(depths) = self.depths[..Self::LANES].get_mut(donor) else { return };
                match depths.next() {
                    Some(depth) => break depth,
                    None => donor += 1,
                }
            };
            self.block.set_lane(lane, self.postponed[depth * Self::LANES + donor]);
            self.owners[lane] = self.owners[donor];
            add_lane::<S>(&mut self.live, lane);
        });
    }

    #[inline(always)]
    fn abandon_finished(&mut self, lanes: Plane<S>, tally: &Tally<'_, S>) {
        for_lanes!(lane in lanes => {
            if tally.is_at_limit(self.owners[lane]) {
                self.depths[lane] = 0..0;
                remove_lane::<S>(&mut self.live, lane);
            }
        });
    }

    /// Two short loops, and not one long one, let the processor overlap more lanes.
    #[inline(always)]
    fn branch(&mut self, lanes: Plane<S>) {
        let mut chutes = [0_u8; MAX_LANES];
        for_lanes!(lane in lanes => {
            let (routes, slot) = (self.block.lane(lane), self.depths[lane].end * Self::LANES + lane);
            if slot >= self.postponed.len() {
                self.postponed.resize(self.postponed.len() + Self::LANES, [0; 6]);
            }
            self.postponed[slot] = routes;
            chutes[lane] = Split::best_chute(&routes) as u8;
        });
        for_lanes!(lane in lanes => {
            let chute = usize::from(chutes[lane]);
            let word = self.block.word_mut(lane, chute);
            let split = Split::within(chute, *word).expect("an open lane has a digit with two routes");
            let (if_inside, if_outside) = split.closed_routes();
            self.postponed[self.depths[lane].end * Self::LANES + lane][chute] = *word & !if_outside;
            self.depths[lane].end += 1;
            *word &= !if_inside;
        });
    }
}
