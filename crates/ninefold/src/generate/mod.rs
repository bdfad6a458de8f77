//! Puzzles to order.
//!
//! An *attempt* fills a grid at random, and then *digs*: it takes givens away for as long as one solution is left. If a
//! few hundred attempts all miss the order, the search climbs from the nearest of them, by making small changes and
//! keeping those that bring it nearer.
//!
//! The uniqueness tests of many attempts run together on the batch kernel. Their answers are exact, so a puzzle does
//! not depend on which others are made with it.
//!
//! ```
//! use ninefold::Level;
//! use ninefold::generate::{Generator, Order};
//!
//! let generator = Generator::new(Order { level: Some(Level::Hard), ..Order::default() }, 7)?;
//! for made in generator.puzzles(0..3) {
//!     assert_eq!(made?.level(), Level::Hard);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod climb;
mod dig;
mod generated;
mod order;
mod scorer;
mod seed;

use std::ops::Range;

use rand::{Rng, RngExt, seq::SliceRandom};

use crate::board::{CellSet, Digit, Grid, HouseKind, Isomorphism, Symmetry};
use crate::cancel::{Cancel, Cancellable, uncancelled};
use crate::logic::Level;
use crate::solve::{first_each, try_count_each};
use dig::{Dig, Floor};
pub use generated::Generated;
pub use order::{Impossible, Order};
use scorer::{Best, Distance, Scorer};
use seed::SeriesSeed;

/// How many puzzles are made side by side.
const CHUNK: u64 = 4096;

/// This many attempts at once keep the batch kernel busy. Any more would mostly be wasted, since an earlier one
/// succeeds.
const ATTEMPTS_AT_ONCE: u64 = 192;

/// How many attempts a puzzle gets before the search starts to climb.
const FRESH_ATTEMPTS: u64 = 256;

/// A bounded search found no puzzle for the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("gave up: such puzzles are too rare, if there are any; try a wider order, or less symmetry")]
pub struct GaveUp;

/// An endless, numbered series of puzzles. Each depends only on the order, the seed and its number.
#[derive(Clone, Debug)]
pub struct Generator {
    order: Order,
    seed: SeriesSeed,
    orbits: Vec<CellSet>,
}

impl Generator {
    /// Refuses an order that no puzzle can meet, as far as that can be told without searching.
    pub fn new(order: Order, seed: u64) -> Result<Self, Impossible> {
        order.check()?;
        let order = order.normalized();
        Ok(Self { orbits: dig::orbits(order.symmetry), seed: SeriesSeed::new(seed, &order), order })
    }

    /// The puzzle with this number. [`Generator::puzzles`] is several times faster for many.
    pub fn puzzle(&self, number: u64) -> Result<Generated, GaveUp> {
        uncancelled(|cancel| self.puzzles_of([number].into_iter(), cancel).next())
    }

    /// The puzzles with these numbers, in order.
    pub fn puzzles(&self, numbers: Range<u64>) -> impl Iterator<Item = Result<Generated, GaveUp>> {
        self.puzzles_of(numbers, Cancel::NEVER)
    }

    /// As [`Generator::puzzles`], but the series ends early if it is cancelled. The puzzles before that are the same.
    pub fn puzzles_while<'a>(
        &'a self,
        numbers: Range<u64>,
        cancel: impl Into<Cancel<'a>>,
    ) -> impl Iterator<Item = Result<Generated, GaveUp>> {
        self.puzzles_of(numbers, cancel.into())
    }

    fn puzzles_of<'a>(
        &'a self,
        numbers: impl Iterator<Item = u64>,
        cancel: Cancel<'a>,
    ) -> impl Iterator<Item = Result<Generated, GaveUp>> {
        let mut scorer = Scorer::new(&self.order, cancel);
        let (mut rest, mut ready) = (numbers, Vec::new().into_iter());
        let series = std::iter::from_fn(move || {
            if ready.len() == 0 {
                let chunk: Vec<u64> = rest.by_ref().take(CHUNK as usize).collect();
                let bests = self.try_fresh(&chunk, &mut scorer).ok()?;
                ready = bests.into_iter().zip(chunk).collect::<Vec<_>>().into_iter();
            }
            let (best, number) = ready.next()?;
            self.finish(number, best, &mut scorer).ok()
        });
        // After a cancellation the series must stay ended, because going on would skip numbers.
        series.fuse()
    }

    fn finish(&self, number: u64, best: Best, scorer: &mut Scorer<'_>) -> Cancellable<Result<Generated, GaveUp>> {
        if best.distance == Distance::ZERO {
            Ok(Ok(best.made))
        } else {
            self.climb(self.seed.random(number, u64::MAX), best, scorer)
        }
    }

    /// For each number, its first attempt that meets the order, or else its nearest attempt.
    fn try_fresh(&self, numbers: &[u64], scorer: &mut Scorer<'_>) -> Cancellable<Vec<Best>> {
        let nothing = Best { distance: Distance::MAX, made: Generated { puzzle: Grid::EMPTY, solution: Grid::EMPTY } };
        let (mut best, mut done) = (vec![nothing; numbers.len()], 0);
        let mut pending: Vec<usize> = (0..numbers.len()).collect();
        while !pending.is_empty() && done < FRESH_ATTEMPTS {
            // When few puzzles are left, each makes several attempts at once to keep the kernel busy. The count grows
            // with the attempts that have failed, so that an easy order wastes few.
            let count = (ATTEMPTS_AT_ONCE / pending.len() as u64).clamp(1, 1 + 7 * done).min(FRESH_ATTEMPTS - done);
            let attempts =
                |&index: &usize| (done..done + count).map(move |attempt| self.seed.random(numbers[index], attempt));
            let made = self.attempt(pending.iter().flat_map(attempts), scorer.cancel)?;
            for (&index, made) in pending.iter().zip(made.chunks(count as usize)) {
                best[index] = scorer.nearest(made.iter().copied(), best[index])?;
            }
            pending.retain(|&index| best[index].distance != Distance::ZERO);
            done += count;
        }
        Ok(best)
    }

    /// Makes one attempt with each random generator. Each comes with its number of solutions, up to two.
    fn attempt(
        &self,
        sources: impl Iterator<Item = impl Rng>,
        cancel: Cancel<'_>,
    ) -> Cancellable<Vec<(Generated, u64)>> {
        let (seeds, sources): (Vec<Grid>, Vec<_>) =
            sources.map(|mut random| (diagonal_boxes(&mut random), random)).unzip();
        let start = |(full, mut random): (Option<Grid>, _)| {
            // The solver always makes the same choices, so its first solutions are biased. A random isomorphism hides
            // that.
            let full = Isomorphism::random(&mut random).grid(&full.expect("it can be completed").to_givens());
            let mut dig = Dig::new(full, self.order.pattern.unwrap_or(CellSet::ALL), self.floor(&mut random));
            if self.order.pattern.is_none() {
                dig.queue(self.orbits.len(), &mut random);
            }
            dig
        };
        let digs = first_each(&seeds).into_iter().zip(sources).map(start).collect();
        let made = dig::finish_all(digs, &self.orbits, cancel)?;
        let counts = match self.order.pattern {
            Some(_) => try_count_each(&made.iter().map(|made| made.puzzle).collect::<Vec<_>>(), 2, cancel)?,
            None => vec![1; made.len()],
        };
        Ok(made.into_iter().zip(counts).collect())
    }

    /// Chooses how many givens an attempt must keep. The easiest levels keep many and spread them well, as a
    /// newspaper's puzzles do.
    fn floor(&self, random: &mut impl Rng) -> Floor {
        let (givens, per_house) = match (&self.order.givens, self.order.level) {
            (Some(range), Some(Level::Beginner)) => ((*range.start()).max(Level::BEGINNER_GIVENS)..=*range.end(), 0),
            (Some(range), _) => (range.clone(), 0),
            (None, Some(Level::Beginner)) => (36..=40, 3),
            (None, Some(Level::Easy)) => (30..=33, 2),
            (None, _) => (0..=0, 0),
        };
        Floor { givens: random.random_range(*givens.start() as u32..=*givens.end() as u32) as usize, per_house }
    }
}

/// Fills the three boxes on the diagonal at random. They share no line, so any digits in them can be completed to a
/// full grid.
fn diagonal_boxes(random: &mut impl Rng) -> Grid {
    let (mut grid, mut digits) = (Grid::EMPTY, std::array::from_fn::<_, 9, _>(Digit::at));
    for house in [0, 4, 8].map(|offset| HouseKind::Box.house(offset)) {
        digits.shuffle(random);
        house.cells().iter().zip(digits).for_each(|(cell, digit)| grid.set_given(cell, digit));
    }
    grid
}

/// Takes givens from proper puzzles, row by row and in whole orbits of the symmetry, until none can go.
pub fn minimize_each(puzzles: &[Grid], symmetry: Symmetry) -> Vec<Grid> {
    uncancelled(|cancel| minimize_each_while(puzzles, symmetry, cancel))
}

/// [`minimize_each`], unless it is cancelled.
pub fn minimize_each_while<'a>(
    puzzles: &[Grid],
    symmetry: Symmetry,
    cancel: impl Into<Cancel<'a>>,
) -> Option<Vec<Grid>> {
    let orbits = dig::orbits(symmetry);
    let start = |puzzle: &Grid| Dig::in_order(puzzle.puzzle(), orbits.len());
    let made = dig::finish_all(puzzles.iter().map(start).collect(), &orbits, cancel.into()).ok()?;
    Some(made.into_iter().map(|made| made.puzzle).collect())
}
