//! Where each attempt's random numbers come from.
//!
//! Two orders that drew the same numbers would fill the same grids, and a test set would then share its solutions with
//! a training set. So the whole order takes part in the seed. It is mixed as plain numbers, because `Hash` differs
//! between platforms and compilers.

use rand::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use super::order::Order;

/// The user's seed, mixed with an order.
#[derive(Clone, Copy, Debug)]
pub(super) struct SeriesSeed(u64);

impl SeriesSeed {
    /// The order must be [normalized](Order::normalized), so that all ways to write it give one series.
    pub(super) fn new(seed: u64, order: &Order) -> Self {
        // Naming every field makes a new one a compile error here, until it is mixed in too.
        let Order { level, ratings, techniques, givens, symmetry, pattern } = order;
        let fields: [Vec<u64>; 6] = [
            level.iter().map(|&level| level as u64).collect(),
            ratings.iter().flat_map(|range| [range.start(), range.end()]).map(|end| end.tenths().into()).collect(),
            techniques.iter().map(|&technique| technique as u64).collect(),
            givens.iter().flat_map(|range| [range.start(), range.end()]).map(|&end| end as u64).collect(),
            vec![*symmetry as u64],
            pattern.iter().flat_map(|cells| cells.iter()).map(|cell| cell.index() as u64).collect(),
        ];
        // Each field starts with its length, so that no two orders give the same list of numbers.
        Self(fields.into_iter().flat_map(|field| [field.len() as u64].into_iter().chain(field)).fold(seed, mix))
    }

    /// The random numbers for one attempt at one puzzle.
    pub(super) fn random(self, number: u64, attempt: u64) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64([number, attempt].into_iter().fold(self.0, mix))
    }
}

fn mix(state: u64, part: u64) -> u64 {
    SplitMix64::seed_from_u64(state).next_u64() ^ part
}
