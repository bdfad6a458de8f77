//! A depth-first search in every lane. Each round sweeps all lanes, then branches, backtracks or refills each one.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::{
    block::{Block, MAX_LANES, Plane, add_lane, count_lanes, for_lanes, remove_lane},
    intake::Intake,
    sweep::{Pace, deduce},
    tally::Tally,
};
use crate::cancel::{Cancel, Cancellable};
use crate::solve::routes::{PARALLEL, ROOMY, Routes, Split};

/// Another sweep pays while more than this share of the lanes still change. The others are waiting to branch.
const THOROUGH: Pace = Pace { blind_sweeps: 2, busy_percent: 70 };

/// Where solutions abound, nearly any guess will do, and guessing costs less than deducing all that can be.
const HASTY: Pace = Pace { blind_sweeps: 1, busy_percent: 100 };

/// The search is hasty after a round in which fewer than one lane in so many died.
const LANES_FOR_EACH_DEATH: usize = 8;

pub(super) struct Search<S: Simd> {
    simd: S,
    /// Whether haste and sharing are ruled out.
    is_in_order: bool,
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
    pub fn new(simd: S, is_in_order: bool) -> Self {
        let (block, live) = (Block::new(simd), Plane::<S>::splat(simd, 0));
        Self {
            simd,
            is_in_order,
            block,
            live,
            owners: [0; MAX_LANES],
            postponed: Vec::new(),
            depths: [const { 0..0 }; MAX_LANES],
        }
    }

    #[inline(always)]
    pub fn run(&mut self, intake: &mut Intake<'_, S>, tally: &mut Tally<'_, S>, cancel: Cancel<'_>) -> Cancellable<()> {
        let mut is_hasty = false;
        loop {
            self.refill(intake, tally);
            if count_lanes::<S>(self.live) == 0 {
                return Ok(());
            }
            cancel.check()?;
            let sharing = intake.is_empty() && !self.is_in_order;
            if sharing {
                self.share_work();
            }

            self.block.transpose();
            let progress = deduce(self.simd, &mut self.block, self.live, if is_hasty { HASTY } else { THOROUGH });
            self.block.transpose();
            let deaths = count_lanes::<S>(self.live & progress.dead);
            is_hasty = !self.is_in_order && LANES_FOR_EACH_DEATH * deaths < count_lanes::<S>(self.live);

            let solved = self.live & !progress.dead & !progress.open;
            for_lanes!(lane in solved => {
                tally.add(self.owners[lane], self.block.lane(lane));
            });
            self.live &= progress.open & !progress.dead;
            // Once lanes share puzzles, any of them may have reached another's limit.
            self.abandon_finished(if sharing { Plane::<S>::splat(self.simd, u64::MAX) } else { solved }, tally);
            self.branch(if is_hasty { self.live } else { self.live & !progress.changed }, is_hasty);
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

    /// Guesses in each lane's best chute, and in haste in the two beside it as well, if there is room.
    ///
    /// Short loops, and not one long one, let the processor overlap more lanes.
    #[inline(always)]
    fn branch(&mut self, lanes: Plane<S>, is_hasty: bool) {
        let (mut chutes, mut roomy, mut roomy_count) = ([0_u8; MAX_LANES], [0_u16; MAX_LANES], 0);
        for_lanes!(lane in lanes => {
            chutes[lane] = Split::best_chute(&self.copy_to_stack(lane)) as u8;
        });
        for_lanes!(lane in lanes => {
            self.split(lane, chutes[lane].into());
        });
        if !is_hasty {
            return;
        }
        for_lanes!(lane in lanes => {
            chutes[lane] = PARALLEL[usize::from(chutes[lane])];
            roomy[roomy_count] = lane as u16;
            roomy_count += usize::from(self.block.word_mut(lane, chutes[lane].into()).count_ones() >= ROOMY);
        });
        for _ in 0..2 {
            for lane in roomy[..roomy_count].iter().map(|&lane| usize::from(lane)) {
                self.copy_to_stack(lane);
                self.split(lane, chutes[lane].into());
                chutes[lane] = PARALLEL[usize::from(chutes[lane])];
            }
        }
    }

    /// Copies the lane to just above the top of its stack.
    #[inline(always)]
    fn copy_to_stack(&mut self, lane: usize) -> Routes {
        let (routes, slot) = (self.block.lane(lane), self.depths[lane].end * Self::LANES + lane);
        if slot >= self.postponed.len() {
            self.postponed.resize(self.postponed.len() + Self::LANES, [0; 6]);
        }
        self.postponed[slot] = routes;
        routes
    }

    /// Gives the lane one side of a split, and pushes its copy with the other. In haste, the chute may be settled.
    #[inline(always)]
    fn split(&mut self, lane: usize, chute: usize) {
        let word = self.block.word_mut(lane, chute);
        let Some(split) = Split::within(chute, *word) else { return };
        let (if_inside, if_outside) = split.closed_routes();
        self.postponed[self.depths[lane].end * Self::LANES + lane][chute] = *word & !if_outside;
        self.depths[lane].end += 1;
        *word &= !if_inside;
    }
}
