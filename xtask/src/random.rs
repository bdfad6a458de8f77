//! Random proper puzzles, for the tasks that need no outside data.

use ninefold::{Cell, Digit, Grid, Solver};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

/// A generator for each numbered piece of a run, so that the number of threads changes nothing.
pub fn rng(seed: u64, piece: u64) -> impl Rng {
    Xoshiro256PlusPlus::seed_from_u64(seed.rotate_left(32) ^ piece)
}

/// A minimal puzzle and its solution.
pub fn puzzle(rng: &mut impl Rng) -> (Grid, Grid) {
    let mut cells: Vec<Cell> = Cell::all().collect();
    let solution = loop {
        cells.shuffle(rng);
        let mut start = Grid::EMPTY;
        cells.iter().zip(Digit::all()).for_each(|(&cell, digit)| start.set_given(cell, digit));
        if let Some(solution) = Solver::Fast.any(&start) {
            break solution.to_givens();
        }
    };
    cells.shuffle(rng);
    let remove_if_redundant = |puzzle: Grid, cell| {
        let mut smaller = puzzle;
        smaller.clear(cell);
        if Solver::Fast.count(&smaller, 2) == 1 { smaller } else { puzzle }
    };
    (cells.into_iter().fold(solution, remove_if_redundant), solution)
}
