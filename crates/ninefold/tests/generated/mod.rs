//! Seeded puzzles for tests.

use ninefold::generate::{Generator, Order};
use ninefold::{Grid, Symmetry};

/// Random puzzles with this many givens, or else minimal ones.
pub fn puzzles(givens: Option<usize>) -> impl Iterator<Item = Grid> {
    let order = Order { givens: givens.map(|count| count..=count), symmetry: Symmetry::None, ..Order::default() };
    let generator = Generator::new(order, 0).unwrap();
    (0..).map(move |number| generator.puzzle(number).unwrap().puzzle())
}
