//! The batch kernel, which solves hundreds of puzzles side by side.
//!
//! The usual way to vectorise a solver is to spread one puzzle over a vector, as the [`single`](super::single) kernel
//! does. Much of its time then goes into moving bits between the elements. This kernel is *bit-sliced* instead: each
//! bit position of a vector, called a **lane**, belongs to a different puzzle. A vector, called a **plane**, holds the
//! answer to one yes-or-no question for all the lanes. Deduction is then plain AND, OR and NOT on planes, with no
//! shuffle and no branch, and with AVX2 each instruction serves 256 puzzles.
//!
//! The questions are about [`routes`](super::routes): may this digit still cross this band, or this stack, in this way?
//! There are 6 bands and stacks, 9 digits and 6 routes, so a puzzle's state is 324 bits, where candidates would be 729.
//!
//! # An example
//!
//! Take four puzzles, and only the digit 5 in the top band. Puzzle A has no 5 there. B has one in r1c1, C has them in
//! r1c1 and r2c5, and D has one in r2c2. Each route says in which row the 5 is in boxes 1, 2 and 3, and has one plane:
//!
//! ```text
//!           rows      A B C D
//! route 0   1 2 3     1 1 1 0
//! route 1   2 3 1     1 0 0 1
//! route 2   3 1 2     1 0 0 0
//! route 3   1 3 2     1 1 0 0
//! route 4   2 1 3     1 0 0 1
//! route 5   3 2 1     1 0 0 0
//! ```
//!
//! May the 5 of box 3 be in row 2? Routes 2 and 3 pass there, so one OR answers for all four puzzles: `1 1 0 0`. Now
//! suppose that in B, other digits fill those three cells. The rules compute this as the plane `0 1 0 0`, and clear it
//! from routes 2 and 3 with an AND NOT. That leaves B with route 0 alone, which also settles that the 5 of box 2 is in
//! row 2. The same instructions ran for A, C and D, and changed nothing.
//!
//! # Guessing
//!
//! A [`sweep`] applies such rules to every box in turn. When sweeps no longer change most lanes, each unsolved puzzle
//! needs a guess of its own, which can't be made on planes. So the [`block`] of planes is transposed, to give each
//! puzzle's bits as six ordinary words. Ordinary code then makes a guess in each lane, takes one back, or loads a new
//! puzzle into a lane that has finished. Then the block is transposed back for more sweeps.
//!
//! ```text
//! puzzles --> intake --> search --> counter --> counts and solutions
//!               |                      ^
//!               +----------------------+    (most easy puzzles need no search)
//! ```
//!
//! The [`intake`] turns givens into routes and makes the first sweeps, the [`search`] guesses, and the [`counter`] counts
//! the solutions and turns them back into grids.

mod block;
mod cells;
mod counter;
mod intake;
mod job;
mod search;
mod sweep;

use fearless_simd::{Level, dispatch};

use crate::cancel::{Cancel, Cancellable, uncancelled};
use counter::SolutionCounter;
use intake::Intake;
pub(super) use job::{Job, Puzzles, Solved, Values};
use search::LaneSearch;

impl Job<'_> {
    /// Each puzzle's count.
    pub fn run(self, level: Level) -> Vec<u64> {
        uncancelled(|cancel| self.try_run(level, cancel).ok())
    }

    /// [`Job::run`], unless it is cancelled. It polls in each round of the search.
    pub fn try_run(self, level: Level, cancel: Cancel<'_>) -> Cancellable<Vec<u64>> {
        dispatch!(level, simd => {
            let mut intake = Intake::new(simd, self.puzzles);
            let mut search = LaneSearch::new(simd, self.is_in_order);
            let mut counter = SolutionCounter::new(simd, self);
            search.run(&mut intake, &mut counter, cancel)?;
            Ok(counter.finish())
        })
    }
}
