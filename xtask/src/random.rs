//! Random proper puzzles, for the tasks that need no outside data.

use ninefold::generate::{Generator, Order};
use ninefold::{Grid, Symmetry};
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// A generator for each numbered piece of a run, so that the number of threads changes nothing.
pub fn rng(seed: u64, piece: u64) -> impl Rng {
    Xoshiro256PlusPlus::seed_from_u64(seed.rotate_left(32) ^ piece)
}

/// A minimal puzzle and its solution.
pub fn puzzle(rng: &mut impl Rng) -> (Grid, Grid) {
    let order = Order { symmetry: Symmetry::None, ..Order::default() };
    let made = Generator::new(order, rng.random()).expect("it can be met").puzzle(0).expect("every attempt meets it");
    (made.puzzle(), made.solution())
}
