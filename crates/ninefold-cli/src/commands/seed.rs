//! The option that makes a random run repeatable.

use std::io::{self, Write};

use rand::Rng;
use rand_xoshiro::SplitMix64;

#[derive(clap::Args)]
pub struct Seed {
    /// Give the same output as any other run with this seed [default: a fresh one, reported on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    /// A fresh seed has 53 bits, so that a script that reads it as a floating-point number keeps it whole.
    pub fn given_or_fresh(&self) -> u64 {
        self.seed.unwrap_or_else(|| rand::make_rng::<SplitMix64>().next_u64() >> 11)
    }

    /// Tells the user the seed, unless they chose it.
    pub fn report(&self, seed: u64) {
        if self.seed.is_none() {
            let _ = writeln!(io::stderr(), "seed {seed}");
        }
    }
}
