//! The search for a rare order: many small changes to the nearest puzzle, again and again.

use rand::{RngExt, SeedableRng, seq::IndexedRandom, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::dig::{self, Dig};
use super::judge::{Distance, Judge};
use super::{Best, GaveUp, Generated, Generator};
use crate::board::{Cell, CellSet, Digit, Grid};
use crate::cancel::{Cancel, Cancellable};
use crate::solve::{Solver, Verdict, try_count_each};

/// The work that one puzzle may take, in the judge's units.
const MOST_EFFORT: u64 = 1_500_000;

/// The changes that are tried side by side.
const BROOD: usize = 128;

/// After this many broods with no gain, the search starts afresh.
const PATIENCE: usize = 60;

/// Counting a pattern's solutions stops here.
const MOST_COUNTED: u64 = 20_000;

impl Generator {
    pub(super) fn climb(
        &self,
        mut random: Random,
        mut best: Best,
        judge: &mut Judge<'_>,
    ) -> Cancellable<Result<Generated, GaveUp>> {
        let (start, mut stale) = (judge.effort, 0);
        if best.distance.solutions > 0 {
            best.distance = Distance::FAR;
        }
        while best.distance != Distance::MET {
            if judge.effort - start > MOST_EFFORT {
                return Ok(Err(GaveUp));
            }
            judge.effort += 4 * BROOD as u64;
            let before = best;
            let brood = if stale == PATIENCE {
                (best.distance, stale) = (Distance::FAR, 0);
                let fresh = self.attempt((0..BROOD).map(|_| Random::from_rng(&mut random)), judge.cancel)?;
                fresh.into_iter().map(|(made, count)| (made, if count > 1 { MOST_COUNTED } else { count })).collect()
            } else if self.order.pattern.is_some() {
                in_pattern(&best, &mut random, judge.cancel)?
            } else {
                self.dug_again(&best.made, &mut random, judge.cancel)?
            };
            best = judge.nearest(brood.into_iter().filter(|(made, _)| made.puzzle != before.made.puzzle), best)?;
            stale = if best.distance < before.distance { 0 } else { stale + 1 };
        }
        Ok(Ok(best.made))
    }

    /// Puzzles that have a few givens added or changed, and are then dug down again.
    fn dug_again(
        &self,
        made: &Generated,
        random: &mut Random,
        cancel: Cancel<'_>,
    ) -> Cancellable<Vec<(Generated, u64)>> {
        let changed: Vec<Grid> = (0..BROOD).map(|_| retouched(&made.puzzle, random)).collect();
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
        let mut brood = dig::finish_all(digs, &self.orbits, cancel)?;
        brood.sort_unstable_by_key(|made| made.puzzle);
        brood.dedup();
        // Otherwise ties would always go to the puzzle that sorts last.
        brood.shuffle(random);
        Ok(brood.into_iter().map(|made| (made, 1)).collect())
    }
}

/// Puzzles with the same cells given and a digit or two changed, that have no more solutions than the best.
fn in_pattern(best: &Best, random: &mut Random, cancel: Cancel<'_>) -> Cancellable<Vec<(Generated, u64)>> {
    let puzzles: Vec<Grid> = (0..4 * BROOD).map(|_| retouched(&best.made.puzzle, random)).collect();
    let limit = best.distance.solutions.saturating_add(2).min(MOST_COUNTED);
    let counts = try_count_each(&puzzles, limit, cancel)?;
    let with_solution = |(puzzle, count): (Grid, u64)| {
        let solution = if count == 1 { Solver::Fast.any(&puzzle)? } else { Grid::EMPTY };
        (count > 0).then_some((Generated { puzzle, solution }, count))
    };
    Ok(puzzles.into_iter().zip(counts).filter_map(with_solution).collect())
}

/// The puzzle with one or two givens changed to digits that no peer has.
fn retouched(puzzle: &Grid, random: &mut Random) -> Grid {
    let (mut changed, givens) = (*puzzle, puzzle.givens().iter().collect::<Vec<Cell>>());
    for _ in 0..random.random_range(1..=2u32) {
        let cell = *givens.choose(random).expect("a puzzle has givens");
        let free: Vec<Digit> =
            Digit::all().filter(|&digit| !changed.cells_with(digit).intersects(cell.peers() | cell)).collect();
        free.choose(random).into_iter().for_each(|&digit| changed.set_given(cell, digit));
    }
    changed
}
