//! A depth-first search in every lane. Each round sweeps all lanes, then branches, backtracks or refills each one.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::{
    block::{Block, MAX_LANES, Plane, add_lane, count_lanes, for_lanes, remove_lane},
    counter::SolutionCounter,
    intake::Intake,
    sweep::{SweepLimit, deduce},
};
use crate::cancel::{Cancel, Cancellable};
use crate::solve::routes::{MIN_OPEN_ROUTES, PARALLEL, Routes, Split};

/// Another sweep is worth its cost while more than 70% of the lanes still change. The other lanes are idle, since they
/// are waiting for a guess.
const THOROUGH: SweepLimit = SweepLimit { untracked_sweeps: 2, busy_percent: 70 };

/// When puzzles have very many solutions, nearly every guess holds, and guessing costs less than deducing all that can
/// be deduced. So an eager round makes the fewest sweeps.
const EAGER: SweepLimit = SweepLimit { untracked_sweeps: 1, busy_percent: 100 };

/// The search guesses eagerly after a round in which fewer than one lane in this many met a contradiction.
const LANES_PER_FAILURE: usize = 8;

pub(super) struct LaneSearch<S: Simd> {
    simd: S,
    /// Whether eager guesses and the sharing of work are ruled out.
    is_in_order: bool,
    block: Box<Block<S>>,
    /// The lanes that hold a state to work on.
    live: Plane<S>,
    /// The index of each lane's puzzle.
    owners: [usize; MAX_LANES],
    /// The branches that the lanes have put off, at `depth * LANES + lane`.
    postponed: Vec<Routes>,
    /// For each lane, the depths at which it has branches in `postponed`. The lane itself takes from the end of its
    /// range, and other lanes take from the start.
    depths: [Range<usize>; MAX_LANES],
}

impl<S: Simd> LaneSearch<S> {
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
    pub fn run(
        &mut self,
        intake: &mut Intake<'_, S>,
        counter: &mut SolutionCounter<'_, S>,
        cancel: Cancel<'_>,
    ) -> Cancellable<()> {
        let mut guesses_eagerly = false;
        loop {
            self.refill(intake, counter);
            if count_lanes::<S>(self.live) == 0 {
                return Ok(());
            }
            cancel.check()?;
            let sharing = intake.is_empty() && !self.is_in_order;
            if sharing {
                self.share_work();
            }

            self.block.transpose();
            let progress =
                deduce(self.simd, &mut self.block, self.live, if guesses_eagerly { EAGER } else { THOROUGH });
            self.block.transpose();
            let failures = count_lanes::<S>(self.live & progress.dead);
            guesses_eagerly = !self.is_in_order && LANES_PER_FAILURE * failures < count_lanes::<S>(self.live);

            let solved = self.live & !progress.dead & !progress.open;
            for_lanes!(lane in solved => {
                counter.add(self.owners[lane], self.block.lane(lane));
            });
            self.live &= progress.open & !progress.dead;
            // When lanes share puzzles, a solution in one lane may finish the work of any other, so all are checked.
            self.abandon_finished(if sharing { Plane::<S>::splat(self.simd, u64::MAX) } else { solved }, counter);
            self.branch(if guesses_eagerly { self.live } else { self.live & !progress.changed }, guesses_eagerly);
        }
    }

    /// Gives each idle lane its latest postponed branch, or else a new puzzle.
    #[inline(always)]
    fn refill(&mut self, intake: &mut Intake<'_, S>, counter: &mut SolutionCounter<'_, S>) {
        for_lanes!(lane in !self.live => {
            if let Some(depth) = self.depths[lane].next_back() {
                self.block.set_lane(lane, self.postponed[depth * Self::LANES + lane]);
            } else {
                self.depths[lane] = 0..0;
                let Some((owner, routes)) = intake.next(counter) else { continue };
                self.owners[lane] = owner;
                self.block.set_lane(lane, routes);
            }
            add_lane::<S>(&mut self.live, lane);
        });
    }

    /// Gives each idle lane the oldest postponed branch of another lane, which is likely to be its largest. In this way
    /// one hard puzzle comes to fill all lanes.
    #[inline(always)]
    fn share_work(&mut self) {
        let mut source = 0;
        for_lanes!(lane in !self.live => {
            let depth = loop {
                let Some(depths) = self.depths[..Self::LANES].get_mut(source) else { return };
                match depths.next() {
                    Some(depth) => break depth,
                    None => source += 1,
                }
            };
            self.block.set_lane(lane, self.postponed[depth * Self::LANES + source]);
            self.owners[lane] = self.owners[source];
            add_lane::<S>(&mut self.live, lane);
        });
    }

    /// Empties those of the lanes whose puzzle has as many solutions as were asked for.
    #[inline(always)]
    fn abandon_finished(&mut self, lanes: Plane<S>, counter: &SolutionCounter<'_, S>) {
        for_lanes!(lane in lanes => {
            if counter.is_at_limit(self.owners[lane]) {
                self.depths[lane] = 0..0;
                remove_lane::<S>(&mut self.live, lane);
            }
        });
    }

    /// Makes a guess in each lane's best chute. An eager search also guesses in the two parallel chutes, if the first
    /// of them has many routes open.
    ///
    /// This is several short loops, because the processor can overlap more lanes in those than in one long loop.
    #[inline(always)]
    fn branch(&mut self, lanes: Plane<S>, guesses_eagerly: bool) {
        let (mut chutes, mut open_lanes, mut open_count) = ([0_u8; MAX_LANES], [0_u16; MAX_LANES], 0);
        for_lanes!(lane in lanes => {
            chutes[lane] = Split::best_chute(&self.copy_to_stack(lane)) as u8;
        });
        for_lanes!(lane in lanes => {
            self.split(lane, chutes[lane].into());
        });
        if !guesses_eagerly {
            return;
        }
        for_lanes!(lane in lanes => {
            chutes[lane] = PARALLEL[usize::from(chutes[lane])];
            open_lanes[open_count] = lane as u16;
            open_count += usize::from(self.block.word_mut(lane, chutes[lane].into()).count_ones() >= MIN_OPEN_ROUTES);
        });
        for _ in 0..2 {
            for lane in open_lanes[..open_count].iter().map(|&lane| usize::from(lane)) {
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

    /// Gives the lane one side of a split, and postpones the other side in the copy that [`LaneSearch::copy_to_stack`]
    /// has made. An eager search may pass a chute that is already settled, and then nothing happens.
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
