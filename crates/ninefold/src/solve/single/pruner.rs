//! Finds the branches of a long search that have no solution, so that the kernel can skip them.
//!
//! The kernel guesses where a digit has few routes. Pencil marks can hide a contradiction that routes don't show, such
//! as three cells of a row with the same two marks. The kernel then meets that contradiction again under every way to
//! fill the rest of the grid. This search is slower for each guess, but it guesses in the cells that have caused
//! conflicts before, so it soon finds the contradiction.

use crate::board::{Candidates, Cell, CellSet, DigitSet, House};

/// The kernel asks the pruner after this many guesses without a solution. The hardest puzzles of givens take far fewer.
pub(super) const FIRST_INTERVAL: u64 = 1 << 14;

/// The pruner gets one guess for this many of the kernel's, which keeps its share of the time small.
const KERNEL_GUESSES_PER_GUESS: u64 = 128;

#[derive(Clone, Debug)]
pub(super) struct DeadBranchPruner {
    /// For each cell, one more than the number of contradictions that it has had a part in.
    conflicts: [u64; Cell::COUNT],
    /// The number of the kernel's guesses between two calls. It doubles whenever the pruner runs out of its own
    /// guesses.
    interval: u64,
    guesses_left: u64,
}

impl Default for DeadBranchPruner {
    fn default() -> Self {
        Self { conflicts: [1; Cell::COUNT], interval: FIRST_INTERVAL, guesses_left: 0 }
    }
}

impl DeadBranchPruner {
    /// How many guesses the kernel is to make before it asks again.
    pub fn interval(&self) -> u64 {
        self.interval
    }

    /// How many of the branches, from the first on, can be shown to have no solution.
    pub fn count_dead(&mut self, branches: impl Iterator<Item = Candidates>) -> usize {
        self.guesses_left = self.interval / KERNEL_GUESSES_PER_GUESS;
        let dead = branches.take_while(|&marks| self.is_solvable(marks) == Some(false)).count();
        self.interval = if self.guesses_left == 0 { 2 * self.interval } else { FIRST_INTERVAL };
        dead
    }

    /// Whether the marks have a solution, or `None` if the guesses run out.
    fn is_solvable(&mut self, mut marks: Candidates) -> Option<bool> {
        loop {
            if let Err(cells) = place_singles(&mut marks) {
                cells.iter().for_each(|cell| self.conflicts[cell.index()] += 1);
                return Some(false);
            }
            let open = Cell::all().filter(|&cell| marks[cell].single().is_none());
            // The priority is the number of conflicts divided by the square of the number of marks, in fixed point.
            let priority = |cell: &Cell| (self.conflicts[cell.index()] << 16) / (marks[*cell].len() as u64).pow(2);
            let Some(cell) = open.max_by_key(priority) else { return Some(true) };
            self.guesses_left = self.guesses_left.checked_sub(1)?;
            let mut guessed = marks;
            guessed[cell] = marks[cell].first().into_iter().collect();
            if self.is_solvable(guessed)? {
                return Some(true);
            }
            self.conflicts[cell.index()] += 1;
            marks[cell] -= guessed[cell];
        }
    }
}

/// Applies naked and hidden singles until there is none. At a contradiction, it returns the cells that show it.
fn place_singles(marks: &mut Candidates) -> Result<(), CellSet> {
    loop {
        let before = *marks;
        House::all().try_for_each(|house| place_singles_in(house, marks))?;
        if *marks == before {
            return Ok(());
        }
    }
}

fn place_singles_in(house: House, marks: &mut Candidates) -> Result<(), CellSet> {
    let [mut placed, mut once, mut twice] = [DigitSet::EMPTY; 3];
    for cell in house.cells() {
        if let Some(digit) = marks[cell].single() {
            if placed.contains(digit) {
                return Err(house.cells().iter().filter(|&twin| marks[twin] == marks[cell]).collect());
            }
            placed.insert(digit);
        }
        twice |= once & marks[cell];
        once |= marks[cell];
    }
    if once != DigitSet::ALL {
        return Err(house.cells());
    }
    for cell in house.cells() {
        let hidden = marks[cell] - twice;
        if marks[cell].single().is_none() {
            marks[cell] = if hidden.is_empty() { marks[cell] - placed } else { hidden };
        }
        if marks[cell].is_empty() || hidden.len() > 1 {
            return Err(cell.into());
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::board::{Grid, Isomorphism};
    use crate::solve::Solver;

    #[test]
    fn it_calls_dead_just_what_plain_backtracking_does() {
        let (mut random, mut dead) = (rand_xoshiro::SplitMix64::seed_from_u64(1), 0);
        for _ in 0..200 {
            let solution = Isomorphism::random(&mut random).grid(&Solver::Fast.any(&Grid::EMPTY).unwrap());
            let marks = Candidates::from_fn(|cell| {
                let noise = DigitSet::from_bits(random.random::<u16>() & random.random::<u16>());
                if random.random_bool(0.02) { noise } else { noise | solution.get(cell).unwrap() }
            });
            let is_solvable = Solver::FewestCandidates.any(&marks).is_some();
            assert_eq!(
                DeadBranchPruner { guesses_left: u64::MAX, ..DeadBranchPruner::default() }.is_solvable(marks),
                Some(is_solvable)
            );
            dead += usize::from(!is_solvable);
        }
        assert!((20..180).contains(&dead), "{dead}");
    }
}
