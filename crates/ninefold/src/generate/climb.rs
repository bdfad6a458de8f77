//! Hill climbing, for an order that random attempts seldom meet. Each round makes many small changes to the nearest
//! puzzle so far, and goes on from the best of them.

use rand::{RngExt, SeedableRng, seq::IndexedRandom, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::dig::{self, Dig};
use super::generated::Generated;
use super::scorer::{Best, Distance, Scorer};
use super::{GaveUp, Generator};
use crate::board::{Cell, CellSet, Digit, Grid};
use crate::cancel::{Cancel, Cancellable};
use crate::solve::{Solver, Verdict, try_count_each};

/// The work that one puzzle may take, in the units of [`Scorer::effort`].
const MOST_EFFORT: u64 = 1_500_000;

/// The number of changed puzzles that are tried in one round.
const MUTATIONS: usize = 128;

/// After this many rounds that bring it no nearer, the search starts again from new attempts.
const ROUNDS_BEFORE_RESTART: usize = 60;

/// A puzzle in a pattern is nearer the fewer solutions it has. They are counted only up to this number.
const MOST_COUNTED: u64 = 20_000;

impl Generator {
    pub(super) fn climb(
        &self,
        mut random: Random,
        mut best: Best,
        scorer: &mut Scorer<'_>,
    ) -> Cancellable<Result<Generated, GaveUp>> {
        let (start, mut rounds_without_gain) = (scorer.effort, 0);
        // An attempt counts solutions only up to two, which can't be compared with the counts that are made here.
        if best.distance.solutions > 0 {
            best.distance = Distance::MAX;
        }
        while best.distance != Distance::ZERO {
            if scorer.effort - start > MOST_EFFORT {
                return Ok(Err(GaveUp));
            }
            scorer.effort += 4 * MUTATIONS as u64;
            let before = best;
            let mutations = if rounds_without_gain == ROUNDS_BEFORE_RESTART {
                (best.distance, rounds_without_gain) = (Distance::MAX, 0);
                let fresh = self.attempt((0..MUTATIONS).map(|_| Random::from_rng(&mut random)), scorer.cancel)?;
                fresh.into_iter().map(|(made, count)| (made, if count > 1 { MOST_COUNTED } else { count })).collect()
            } else if self.order.pattern.is_some() {
                mutations_in_pattern(&best, &mut random, scorer.cancel)?
            } else {
                self.mutations_dug_again(&best.made, &mut random, scorer.cancel)?
            };
            best = scorer.nearest(mutations.into_iter().filter(|(made, _)| made.puzzle != before.made.puzzle), best)?;
            rounds_without_gain = if best.distance < before.distance { 0 } else { rounds_without_gain + 1 };
        }
        Ok(Ok(best.made))
    }

    /// Changes a given or two in many copies of a puzzle, and digs each of them again. If a change leaves the puzzle
    /// without exactly one solution, it is dropped, and a few givens from the old solution are added instead.
    fn mutations_dug_again(
        &self,
        made: &Generated,
        random: &mut Random,
        cancel: Cancel<'_>,
    ) -> Cancellable<Vec<(Generated, u64)>> {
        let changed: Vec<Grid> = (0..MUTATIONS).map(|_| mutated(&made.puzzle, random)).collect();
        let givens = made.puzzle.givens();
        let start = |verdict: Verdict| {
            let spare = |_| *self.orbits.choose(random).expect("there are orbits");
            let added = if verdict.solution().is_some() {
                CellSet::EMPTY
            } else {
                (0..3).map(spare).collect::<CellSet>() - givens
            };
            let source = verdict.solution().unwrap_or(&made.solution).to_givens();
            let mut dig = Dig::new(source, givens | added, self.floor(random));
            dig.queue(self.orbits.len(), random);
            dig.postpone(added, &self.orbits);
            dig
        };
        let digs = Solver::Fast.solve_each(&changed).into_iter().map(start).collect();
        let mut mutations = dig::finish_all(digs, &self.orbits, cancel)?;
        mutations.sort_unstable_by_key(|made| made.puzzle);
        mutations.dedup();
        // Otherwise ties would always go to the puzzle that sorts last.
        mutations.shuffle(random);
        Ok(mutations.into_iter().map(|made| (made, 1)).collect())
    }
}

/// Copies of the best puzzle with a given or two changed, each with its number of solutions. The counting stops as soon
/// as a copy is known to be worse.
fn mutations_in_pattern(best: &Best, random: &mut Random, cancel: Cancel<'_>) -> Cancellable<Vec<(Generated, u64)>> {
    let puzzles: Vec<Grid> = (0..4 * MUTATIONS).map(|_| mutated(&best.made.puzzle, random)).collect();
    let limit = best.distance.solutions.saturating_add(2).min(MOST_COUNTED);
    let counts = try_count_each(&puzzles, limit, cancel)?;
    let with_solution = |(puzzle, count): (Grid, u64)| {
        let solution = if count == 1 { Solver::Fast.any(&puzzle)? } else { Grid::EMPTY };
        (count > 0).then_some((Generated { puzzle, solution }, count))
    };
    Ok(puzzles.into_iter().zip(counts).filter_map(with_solution).collect())
}

/// The puzzle with one or two givens changed to digits that no peer has.
fn mutated(puzzle: &Grid, random: &mut Random) -> Grid {
    let (mut changed, givens) = (*puzzle, puzzle.givens().iter().collect::<Vec<Cell>>());
    for _ in 0..random.random_range(1..=2u32) {
        let cell = *givens.choose(random).expect("a puzzle has givens");
        let free: Vec<Digit> =
            Digit::all().filter(|&digit| !changed.cells_with(digit).intersects(cell.peers() | cell)).collect();
        if let Some(&digit) = free.choose(random) {
            changed.set_given(cell, digit);
        }
    }
    changed
}
