//! Seeded puzzles for tests.

use ninefold::{Cell, Grid, Isomorphism, Solver};
use rand::{SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

/// Random puzzles that keep at least `givens` givens, or are minimal.
pub fn puzzles(givens: usize) -> impl Iterator<Item = Grid> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(givens as u64);
    std::iter::repeat_with(move || {
        let mut puzzle = Isomorphism::random(&mut random).grid(&Solver::Fast.any(&Grid::EMPTY).unwrap().to_givens());
        let mut cells: Vec<Cell> = Cell::all().collect();
        cells.shuffle(&mut random);
        for cell in cells {
            let mut fewer = puzzle;
            fewer.clear(cell);
            if fewer.givens().len() >= givens && Solver::Fast.count(&fewer, 2) == 1 {
                puzzle = fewer;
            }
        }
        puzzle
    })
}
