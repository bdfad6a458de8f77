//! Deduction on planes: every operation here acts on all lanes at once, and nothing branches.
//!
//! Three rules close a mini-line of a box to a digit, and with it the two routes through that mini-line:
//!
//! - Each of its cells that the digit can reach is taken by another digit. This finds hidden singles.
//! - The digit is the only one left for a cell outside it: a naked single.
//! - Three other digits are confined to it.
//!
//! Pointing and claiming need no rule, since a route holds a digit's place in a whole chute.

use std::hint::black_box;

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
        let progress = sweep::<S, true>(simd, routes, &mut facts);
        let busy = used & progress.changed & progress.open & !progress.dead;
        if 100 * count_lanes::<S>(busy) <= pace.busy_percent * count_lanes::<S>(used) {
            return progress;
        }
    }
}

/// Applies the rules to each box once. The result has meaning only with `WATCH`.
#[inline(never)]
fn sweep<S: Simd, const WATCH: bool>(simd: S, routes: &mut Block<S>, facts: &mut Facts<S>) -> Progress<S> {
    simd.vectorize(
        #[inline(always)]
        || {
            let zero = Plane::<S>::splat(simd, 0);
            let mut progress = Progress { dead: zero, changed: zero, open: zero };
            // Diagonal by diagonal, so that news crosses bands and stacks within one sweep.
            for i in 0..9 {
                let mut crossing = Crossing::new(routes, i % 3, (i + i / 3) % 3);
                facts.survey(&crossing);
                if WATCH {
                    progress.open |= any(three!(|r| any(facts.empty[r])));
                    progress.dead |= facts.doubled();
                }
                let broken = !facts.find_naked_singles() | !facts.find_room();
                let changed = facts.close_routes(&mut crossing);
                if WATCH {
                    progress.dead |= broken;
                    progress.changed |= changed;
                }
            }
            if WATCH {
                progress.dead |= !every_digit_has_a_route(simd, routes);
            }
            progress
        },
    )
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

/// The routes that cross one box: `[mini-line][which of its two routes][digit]`.
struct Crossing<'a, S: Simd> {
    rows: [[&'a mut [Plane<S>; 9]; 2]; 3],
    columns: [[&'a mut [Plane<S>; 9]; 2]; 3],
}

impl<'a, S: Simd> Crossing<'a, S> {
    #[inline(always)]
    fn new(routes: &'a mut Block<S>, band: usize, stack: usize) -> Self {
        let (bands, stacks) = routes.planes.split_at_mut(3);
        Self { rows: Self::through(&mut bands[band], stack), columns: Self::through(&mut stacks[stack], band) }
    }

    /// [`THROUGH`], in a form that shows the compiler that the routes are distinct.
    #[inline(always)]
    fn through(chute: &'a mut [Plane<S>; 64], block: usize) -> [[&'a mut [Plane<S>; 9]; 2]; 3] {
        let [r0, r1, r2, r3, r4, r5, _] = chute.as_chunks_mut::<9>().0 else { unreachable!("64 is 7 nines and 1") };
        match block {
            0 => [[r0, r3], [r1, r4], [r2, r5]],
            1 => [[r2, r4], [r0, r5], [r1, r3]],
            _ => [[r1, r5], [r2, r3], [r0, r4]],
        }
    }
}

/// One plane for each mini-row, and one for each mini-column.
#[derive(Clone, Copy)]
struct Lines<S: Simd> {
    rows: [Plane<S>; 3],
    columns: [Plane<S>; 3],
}

/// What is known of the box in hand. There are far more planes than registers, so each step reads them through
/// [`black_box`]. Otherwise the compiler keeps its own copy of each on the stack, at twice the cost.
struct Facts<S: Simd> {
    zero: Plane<S>,
    /// For each digit, where it has a route.
    reach: [Lines<S>; 9],
    /// For each digit and mini-line, whether the digit has a route that avoids it.
    avoid: [Lines<S>; 9],
    /// The cells to which no digit is confined.
    empty: [[Plane<S>; 3]; 3],
    /// The cells that at most one digit can reach.
    naked: [[Plane<S>; 3]; 3],
    /// The mini-lines to which fewer than three digits are confined.
    room: Lines<S>,
}

impl<S: Simd> Facts<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let zero = Plane::<S>::splat(simd, 0);
        let (lines, cells) = (Lines { rows: [zero; 3], columns: [zero; 3] }, [[zero; 3]; 3]);
        Self { zero, reach: [lines; 9], avoid: [lines; 9], empty: cells, naked: cells, room: lines }
    }

    /// Fills in `reach`, `avoid` and `empty`.
    #[inline(always)]
    fn survey(&mut self, crossing: &Crossing<'_, S>) {
        let mut empty = [[!self.zero; 3]; 3];
        for digit in 0..9 {
            let rows = three!(|r| crossing.rows[r][0][digit] | crossing.rows[r][1][digit]);
            let columns = three!(|c| crossing.columns[c][0][digit] | crossing.columns[c][1][digit]);
            let avoid = Lines { rows: others(rows), columns: others(columns) };
            (self.reach[digit], self.avoid[digit]) = (Lines { rows, columns }, avoid);
            empty = three!(|r| three!(|c| empty[r][c] & (avoid.rows[r] | avoid.columns[c])));
        }
        self.empty = empty;
    }

    /// Lanes with two digits confined to one cell. Parity finds nearly all, and a later sweep finds the rest.
    #[inline(always)]
    fn doubled(&self) -> Plane<S> {
        let mut parity = odd(three!(|r| odd(self.empty[r])));
        for avoid in &black_box(self).avoid {
            parity ^= all(avoid.rows) | all(avoid.columns);
        }
        parity
    }

    /// Fills in `naked`. Returns the lanes in which some digit reaches every cell.
    #[inline(always)]
    fn find_naked_singles(&mut self) -> Plane<S> {
        let mut fillable = [self.zero; 3];
        for (r, fillable) in fillable.iter_mut().enumerate() {
            let facts = black_box(&mut *self);
            let [first, second, rest @ ..] = &facts.reach;
            let both = three!(|c| [first.rows[r] & first.columns[c], second.rows[r] & second.columns[c]]);
            let (mut once, mut twice) = (three!(|c| both[c][0] | both[c][1]), three!(|c| both[c][0] & both[c][1]));
            for reach in rest {
                let here = three!(|c| reach.rows[r] & reach.columns[c]);
                twice = three!(|c| twice[c] | (once[c] & here[c]));
                once = three!(|c| once[c] | here[c]);
            }
            facts.naked[r] = three!(|c| !twice[c]);
            *fillable = all(once);
        }
        all(fillable)
    }

    /// Fills in `room`. Returns the lanes in which no mini-line has four digits confined to it.
    #[inline(always)]
    fn find_room(&mut self) -> Plane<S> {
        let mut fits = [self.zero; 3];
        for (line, fits) in fits.iter_mut().enumerate() {
            let facts = black_box(&mut *self);
            let row = seven_and_six(three!(|i| three!(|j| facts.avoid[3 * i + j].rows[line])));
            let column = seven_and_six(three!(|i| three!(|j| facts.avoid[3 * i + j].columns[line])));
            (facts.room.rows[line], facts.room.columns[line], *fits) = (row.0, column.0, row.1 & column.1);
        }
        all(fits)
    }

    /// Applies the rules. Returns the lanes that lost a route.
    #[inline(always)]
    fn close_routes(&self, crossing: &mut Crossing<'_, S>) -> Plane<S> {
        let mut changed = self.zero;
        for digit in 0..9 {
            let facts = black_box(self);
            let (reach, avoid) = (facts.reach[digit], facts.avoid[digit]);
            // The row need not be open for `in_column`, since closing a closed row does no harm.
            let in_column = three!(|r| three!(|c| reach.columns[c] & facts.empty[r][c]));
            let fits = three!(|r| three!(|c| in_column[r][c] & reach.rows[r]));
            let single = three!(|r| three!(|c| fits[r][c] & facts.naked[r][c]));
            let rows =
                Self::closed(three!(|r| any(in_column[r])), facts.room.rows, avoid.rows, three!(|r| any(single[r])));
            let columns = Self::closed(
                three!(|c| any(three!(|r| fits[r][c]))),
                facts.room.columns,
                avoid.columns,
                three!(|c| any(three!(|r| single[r][c]))),
            );
            for line in 0..3 {
                changed |= (rows[line] & reach.rows[line]) | (columns[line] & reach.columns[line]);
                for route in 0..2 {
                    crossing.rows[line][route][digit] &= !rows[line];
                    crossing.columns[line][route][digit] &= !columns[line];
                }
            }
        }
        changed
    }

    /// Which of three parallel mini-lines to close to a digit. The one that it is confined to is spared the first and
    /// third rules, since the digit may itself be what fills it.
    #[inline(always)]
    fn closed(fits: [Plane<S>; 3], room: [Plane<S>; 3], avoid: [Plane<S>; 3], single: [Plane<S>; 3]) -> [Plane<S>; 3] {
        let single_elsewhere = others(single);
        three!(|line| (avoid[line] & !(fits[line] & room[line])) | single_elsewhere[line])
    }
}
