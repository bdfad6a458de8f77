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
    /// The lanes that break the rules.
    pub dead: Plane<S>,
    /// The lanes that lost a route.
    pub changed: Plane<S>,
    /// The lanes that have an empty cell. A lane that is neither open nor dead is solved.
    pub open: Plane<S>,
}

/// How long to go on sweeping.
#[derive(Clone, Copy)]
pub(super) struct SweepLimit {
    /// The number of sweeps at the start that do not track progress. Tracking takes time, and few lanes finish so soon.
    pub untracked_sweeps: usize,
    /// Sweeping stops after a tracked sweep in which no more than this percentage of the lanes changed.
    pub busy_percent: usize,
}

#[inline(always)]
pub(super) fn deduce<S: Simd>(simd: S, routes: &mut Block<S>, used: Plane<S>, limit: SweepLimit) -> Progress<S> {
    let mut state = BoxState::new(simd);
    for _ in 0..limit.untracked_sweeps {
        sweep::<S, false>(simd, routes, &mut state);
    }
    loop {
        sweep::<S, true>(simd, routes, &mut state);
        let progress = state.progress;
        let busy = used & progress.changed & progress.open & !progress.dead;
        if 100 * count_lanes::<S>(busy) <= limit.busy_percent * count_lanes::<S>(used) {
            return progress;
        }
    }
}

/// Applies the rules to each box once. Without `TRACK` it does not record progress, and it leaves out the third rule,
/// which seldom removes anything.
#[inline(never)]
fn sweep<S: Simd, const TRACK: bool>(simd: S, routes: &mut Block<S>, state: &mut BoxState<S>) {
    simd.vectorize(
        #[inline(always)]
        || {
            state.progress = Progress { dead: state.zero, changed: state.zero, open: state.zero };
            // The boxes are taken diagonal by diagonal, so that a deduction can cross both bands and stacks within one
            // sweep.
            for i in 0..9 {
                let mut crossing = Crossing::new(routes, i % 3, (i + i / 3) % 3);
                state.read_routes::<TRACK>(&crossing);
                if BoxState::<S>::HAS_32_REGISTERS {
                    state.find_naked_singles::<TRACK>(0..3);
                } else {
                    three!(|row| state.find_naked_singles::<TRACK>(row..row + 1));
                }
                if TRACK {
                    state.find_room::<ROWS>();
                    state.find_room::<COLUMNS>();
                }
                state.close::<TRACK, ROWS>(&mut crossing.lines[ROWS]);
                state.close::<TRACK, COLUMNS>(&mut crossing.lines[COLUMNS]);
            }
            if TRACK {
                state.progress.dead |= !every_digit_has_a_route(simd, routes);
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

/// A plane for each mini-line of a box, by `[direction][mini-line]`.
type Lines<S> = [[Plane<S>; 3]; 2];
/// A plane for each cell of a box, by `[row][column]`.
type Cells<S> = [[Plane<S>; 3]; 3];

#[inline(always)]
fn transposed<S: Simd>(cells: Cells<S>) -> Cells<S> {
    three!(|c| three!(|r| cells[r][c]))
}

/// What is known of the box that the sweep is working on.
///
/// The speed of a sweep is limited by its loads and stores, so each method is a loop whose variables just fit in the
/// registers. The loops reach the fields through [`black_box`]. Without it, the compiler keeps its own copy of each
/// plane on the stack, which doubles the cost.
struct BoxState<S: Simd> {
    zero: Plane<S>,
    /// For each digit, the mini-lines through which it has a route. A digit can *avoid* a mini-line if it reaches one
    /// of the two parallel ones.
    reach: [Lines<S>; 9],
    /// The cells to which no digit is confined.
    empty: Cells<S>,
    /// The empty cells that at most one digit can reach.
    naked: Cells<S>,
    /// The mini-lines to which fewer than three digits are confined.
    room: Lines<S>,
    progress: Progress<S>,
}

impl<S: Simd> BoxState<S> {
    /// AVX-512 and ARM have 32 vector registers. The other instruction sets have 16.
    const HAS_32_REGISTERS: bool = Plane::<S>::LEN == 8 || cfg!(target_arch = "aarch64");

    #[inline(always)]
    fn new(simd: S) -> Self {
        let zero = Plane::<S>::splat(simd, 0);
        let (lines, cells) = ([[zero; 3]; 2], [[zero; 3]; 3]);
        let progress = Progress { dead: zero, changed: zero, open: zero };
        Self { zero, reach: [lines; 9], empty: cells, naked: cells, room: lines, progress }
    }

    /// Fills in `reach` and `empty`.
    ///
    /// A lane is dead if two digits are confined to one cell. There are then fewer filled cells than placed digits, so
    /// this compares the parities of those two counts. That finds nearly all such lanes, and a later sweep finds the
    /// rest.
    #[inline(always)]
    fn read_routes<const TRACK: bool>(&mut self, Crossing { lines: [rows, columns] }: &Crossing<'_, S>) {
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
        if TRACK {
            self.progress.open |= any(three!(|r| any(empty[r])));
            self.progress.dead |= parity ^ odd(three!(|r| odd(empty[r])));
        }
    }

    /// Fills in some rows of `naked`. A lane is dead if no digit reaches some cell.
    #[inline(always)]
    fn find_naked_singles<const TRACK: bool>(&mut self, rows: Range<usize>) {
        let (mut once, mut twice) = ([[self.zero; 3]; 3], [[self.zero; 3]; 3]);
        for digit in 0..9 {
            let reach = black_box(&*self).reach[digit];
            let here = three!(|r| three!(|c| reach[ROWS][r] & reach[COLUMNS][c]));
            twice = three!(|r| three!(|c| twice[r][c] | (once[r][c] & here[r][c])));
            once = three!(|r| three!(|c| once[r][c] | here[r][c]));
        }
        for r in rows {
            self.naked[r] = three!(|c| self.empty[r][c] & !twice[r][c]);
            if TRACK {
                self.progress.dead |= !all(once[r]);
            }
        }
    }

    /// Fills in `room` for one direction. A lane is dead if four digits are confined to one mini-line.
    #[inline(always)]
    fn find_room<const DIRECTION: usize>(&mut self) {
        for line in 0..3 {
            let (state, a, b) = (black_box(&mut *self), (line + 1) % 3, (line + 2) % 3);
            let avoid =
                three!(|i| three!(|j| state.reach[3 * i + j][DIRECTION][a] | state.reach[3 * i + j][DIRECTION][b]));
            let (seven, six) = seven_and_six(avoid);
            state.room[DIRECTION][line] = seven;
            state.progress.dead |= !six;
        }
    }

    /// Applies the rules to the mini-lines of one direction.
    #[inline(always)]
    fn close<const TRACK: bool, const DIRECTION: usize>(&mut self, routes: &mut Through<'_, S>) {
        let state = black_box(&*self);
        let (held, mut changed) = ([state.empty, state.naked], state.progress.changed);
        for digit in 0..9 {
            let state = black_box(&*self);
            let (along, across) = (state.reach[digit][DIRECTION], state.reach[digit][1 - DIRECTION]);
            let cells = if Self::HAS_32_REGISTERS { held } else { [state.empty, state.naked] };
            let [empty, naked] =
                if DIRECTION == ROWS { cells } else { [transposed::<S>(cells[0]), transposed::<S>(cells[1])] };
            let single = three!(|line| along[line] & any(three!(|i| across[i] & naked[line][i])));
            for line in 0..3 {
                let (a, b) = ((line + 1) % 3, (line + 2) % 3);
                let fits = any(three!(|i| across[i] & empty[line][i]));
                let fits = if TRACK { fits & state.room[DIRECTION][line] } else { fits };
                // A digit that is confined to a mini-line may itself be what fills it. So a full mini-line is closed
                // only to the digits that can avoid it.
                let closed = ((along[a] | along[b]) & !fits) | single[a] | single[b];
                changed |= closed & along[line];
                routes[line][0][digit] &= !closed;
                routes[line][1][digit] &= !closed;
            }
        }
        if TRACK {
            self.progress.changed = changed;
        }
    }
}
