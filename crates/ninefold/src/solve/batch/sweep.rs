//! Deduction on planes: every operation here acts on all lanes at once, and nothing branches.
//!
//! Three rules close a mini-line of a box to a digit, and with it the two routes through that mini-line:
//!
//! - Each of its cells that the digit can reach is taken by another digit. This finds hidden singles.
//! - The digit is the only one left for a cell outside it: a naked single.
//! - Three other digits are confined to it.
//!
//! Pointing and claiming need no rule, since a route holds a digit's place in a whole chute.

use std::{hint::black_box, ops::Range};

use fearless_simd::prelude::*;

use super::block::{Block, Plane, count_lanes};
use crate::solve::{
    bits::{all, any, odd, others, seven_and_six, three},
    routes::THROUGH,
};

/// What the last sweep learnt of each lane.
#[derive(Clone, Copy)]
pub(super) struct Progress<S: Simd> {
    /// It breaks the rules.
    pub dead: Plane<S>,
    /// It lost a route.
    pub changed: Plane<S>,
    /// It has an empty cell. A lane that is neither this nor dead is solved.
    pub open: Plane<S>,
}

/// How long to go on sweeping.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    /// Few lanes come to rest at once, so the first sweeps don't spend time on finding out.
    pub blind_sweeps: usize,
    /// The last sweep is the first after those in which no more than this share of the lanes change.
    pub busy_percent: usize,
}

#[inline(always)]
pub(super) fn deduce<S: Simd>(simd: S, routes: &mut Block<S>, used: Plane<S>, pace: Pace) -> Progress<S> {
    let mut facts = Facts::new(simd);
    for _ in 0..pace.blind_sweeps {
        sweep::<S, false>(simd, routes, &mut facts);
    }
    loop {
        sweep::<S, true>(simd, routes, &mut facts);
        let progress = facts.progress;
        let busy = used & progress.changed & progress.open & !progress.dead;
        if 100 * count_lanes::<S>(busy) <= pace.busy_percent * count_lanes::<S>(used) {
            return progress;
        }
    }
}

/// Applies the rules to each box once. Without `WATCH` it learns no progress, and leaves out the third rule, which
/// seldom bites.
#[inline(never)]
fn sweep<S: Simd, const WATCH: bool>(simd: S, routes: &mut Block<S>, facts: &mut Facts<S>) {
    simd.vectorize(
        #[inline(always)]
        || {
            facts.progress = Progress { dead: facts.zero, changed: facts.zero, open: facts.zero };
            // Diagonal by diagonal, so that news crosses bands and stacks within one sweep.
            for i in 0..9 {
                let mut crossing = Crossing::new(routes, i % 3, (i + i / 3) % 3);
                facts.survey::<WATCH>(&crossing);
                if Facts::<S>::HAS_32_REGISTERS {
                    facts.find_naked_singles::<WATCH>(0..3);
                } else {
                    three!(|row| facts.find_naked_singles::<WATCH>(row..row + 1));
                }
                if WATCH {
                    facts.find_room::<ROWS>();
                    facts.find_room::<COLUMNS>();
                }
                facts.close::<WATCH, ROWS>(&mut crossing.lines[ROWS]);
                facts.close::<WATCH, COLUMNS>(&mut crossing.lines[COLUMNS]);
            }
            if WATCH {
                facts.progress.dead |= !every_digit_has_a_route(simd, routes);
            }
        },
    );
}

#[inline(always)]
fn every_digit_has_a_route<S: Simd>(simd: S, routes: &Block<S>) -> Plane<S> {
    let mut routed = Plane::<S>::splat(simd, u64::MAX);
    for chute in &routes.planes {
        for digit in 0..9 {
            routed &= any(reach::<S>(chute, 0, digit));
        }
    }
    routed
}

/// For each mini-line of one of a chute's boxes, whether the digit has a route through it.
#[inline(always)]
pub(super) fn reach<S: Simd>(chute: &[Plane<S>; 64], block: usize, digit: usize) -> [Plane<S>; 3] {
    three!(|line| chute[9 * THROUGH[block][line][0] + digit] | chute[9 * THROUGH[block][line][1] + digit])
}

/// The two directions of mini-lines.
const ROWS: usize = 0;
const COLUMNS: usize = 1;

/// The routes through a box's three parallel mini-lines: `[mini-line][which of its two routes][digit]`.
type Through<'a, S> = [[&'a mut [Plane<S>; 9]; 2]; 3];

/// The routes that cross one box, by direction.
struct Crossing<'a, S: Simd> {
    lines: [Through<'a, S>; 2],
}

impl<'a, S: Simd> Crossing<'a, S> {
    #[inline(always)]
    fn new(routes: &'a mut Block<S>, band: usize, stack: usize) -> Self {
        let (bands, stacks) = routes.planes.split_at_mut(3);
        Self { lines: [Self::through(&mut bands[band], stack), Self::through(&mut stacks[stack], band)] }
    }

    /// [`THROUGH`], in a form that shows the compiler that the routes are distinct.
    #[inline(always)]
    fn through(chute: &'a mut [Plane<S>; 64], block: usize) -> Through<'a, S> {
        let [r0, r1, r2, r3, r4, r5, _] = chute.as_chunks_mut::<9>().0 else { unreachable!("64 is 7 nines and 1") };
        match block {
            0 => [[r0, r3], [r1, r4], [r2, r5]],
            1 => [[r2, r4], [r0, r5], [r1, r3]],
            _ => [[r1, r5], [r2, r3], [r0, r4]],
        }
    }
}

/// `[direction][mini-line]`.
type Lines<S> = [[Plane<S>; 3]; 2];
/// `[row][column]`.
type Cells<S> = [[Plane<S>; 3]; 3];

#[inline(always)]
fn transposed<S: Simd>(cells: Cells<S>) -> Cells<S> {
    three!(|c| three!(|r| cells[r][c]))
}

/// What is known of the box in hand.
///
/// Loads and stores bound a sweep, so each step is a loop whose state just fits in the registers. It reaches the rest
/// through [`black_box`]; otherwise the compiler keeps its own copy of each plane on the stack, at twice the cost.
struct Facts<S: Simd> {
    zero: Plane<S>,
    /// For each digit, where it has a route. It has one that *avoids* a mini-line if it reaches one of the other two.
    reach: [Lines<S>; 9],
    /// The cells to which no digit is confined.
    empty: Cells<S>,
    /// Those of them that at most one digit can reach.
    naked: Cells<S>,
    /// The mini-lines to which fewer than three digits are confined.
    room: Lines<S>,
    progress: Progress<S>,
}

impl<S: Simd> Facts<S> {
    /// The others have 16.
    const HAS_32_REGISTERS: bool = Plane::<S>::LEN == 8 || cfg!(target_arch = "aarch64");

    #[inline(always)]
    fn new(simd: S) -> Self {
        let zero = Plane::<S>::splat(simd, 0);
        let (lines, cells) = ([[zero; 3]; 2], [[zero; 3]; 3]);
        let progress = Progress { dead: zero, changed: zero, open: zero };
        Self { zero, reach: [lines; 9], empty: cells, naked: cells, room: lines, progress }
    }

    /// Fills in `reach` and `empty`. A lane is dead if two digits are confined to one cell: parity finds nearly all
    /// of those, and a later sweep finds the rest.
    #[inline(always)]
    fn survey<const WATCH: bool>(&mut self, Crossing { lines: [rows, columns] }: &Crossing<'_, S>) {
        let (mut empty, mut parity) = ([[!self.zero; 3]; 3], self.zero);
        for digit in 0..9 {
            let rows = three!(|r| rows[r][0][digit] | rows[r][1][digit]);
            let columns = three!(|c| columns[c][0][digit] | columns[c][1][digit]);
            black_box(&mut *self).reach[digit] = [rows, columns];
            let (avoids_row, avoids_column) = (others(rows), others(columns));
            empty = three!(|r| three!(|c| empty[r][c] & (avoids_row[r] | avoids_column[c])));
            parity ^= all(avoids_row) | all(avoids_column);
        }
        self.empty = empty;
        if WATCH {
            self.progress.open |= any(three!(|r| any(empty[r])));
            self.progress.dead |= parity ^ odd(three!(|r| odd(empty[r])));
        }
    }

    /// Fills in some rows of `naked`. A lane is dead if no digit reaches some cell.
    #[inline(always)]
    fn find_naked_singles<const WATCH: bool>(&mut self, rows: Range<usize>) {
        let (mut once, mut twice) = ([[self.zero; 3]; 3], [[self.zero; 3]; 3]);
        for digit in 0..9 {
            let reach = black_box(&*self).reach[digit];
            let here = three!(|r| three!(|c| reach[ROWS][r] & reach[COLUMNS][c]));
            twice = three!(|r| three!(|c| twice[r][c] | (once[r][c] & here[r][c])));
            once = three!(|r| three!(|c| once[r][c] | here[r][c]));
        }
        for r in rows {
            self.naked[r] = three!(|c| self.empty[r][c] & !twice[r][c]);
            if WATCH {
                self.progress.dead |= !all(once[r]);
            }
        }
    }

    /// Fills in `room` for one direction. A lane is dead if four digits are confined to one mini-line.
    #[inline(always)]
    fn find_room<const WAY: usize>(&mut self) {
        for line in 0..3 {
            let (facts, a, b) = (black_box(&mut *self), (line + 1) % 3, (line + 2) % 3);
            let avoid = three!(|i| three!(|j| facts.reach[3 * i + j][WAY][a] | facts.reach[3 * i + j][WAY][b]));
            let (seven, six) = seven_and_six(avoid);
            facts.room[WAY][line] = seven;
            facts.progress.dead |= !six;
        }
    }

    /// Applies the rules to the mini-lines of one direction.
    #[inline(always)]
    fn close<const WATCH: bool, const WAY: usize>(&mut self, routes: &mut Through<'_, S>) {
        let facts = black_box(&*self);
        let (held, mut changed) = ([facts.empty, facts.naked], facts.progress.changed);
        for digit in 0..9 {
            let facts = black_box(&*self);
            let (along, across) = (facts.reach[digit][WAY], facts.reach[digit][1 - WAY]);
            let cells = if Self::HAS_32_REGISTERS { held } else { [facts.empty, facts.naked] };
            let [empty, naked] =
                if WAY == ROWS { cells } else { [transposed::<S>(cells[0]), transposed::<S>(cells[1])] };
            let single = three!(|line| along[line] & any(three!(|i| across[i] & naked[line][i])));
            for line in 0..3 {
                let (a, b) = ((line + 1) % 3, (line + 2) % 3);
                let fits = any(three!(|i| across[i] & empty[line][i]));
                let fits = if WATCH { fits & facts.room[WAY][line] } else { fits };
                // A digit may itself be what fills the mini-line to which it is confined, so that one is spared.
                let closed = ((along[a] | along[b]) & !fits) | single[a] | single[b];
                changed |= closed & along[line];
                routes[line][0][digit] &= !closed;
                routes[line][1][digit] &= !closed;
            }
        }
        if WATCH {
            self.progress.changed = changed;
        }
    }
}
