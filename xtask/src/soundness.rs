//! A long seeded run of every technique on random puzzles, against the solution and the separate checker.

use anyhow::{Context, Result, anyhow};
use ninefold::{Board, Grid, Level, Step, Technique, logic::Uniqueness};
use rand::{Rng, RngExt, seq::IndexedRandom};
use rayon::prelude::*;

use crate::{random, steps::check_step};

const PUZZLES_PER_ROUND: u64 = 64;
const TECHNIQUES_PER_POSITION: usize = 8;
/// A technique sits a round out while it has more than one step in this many, so that the rare ones get their turn.
const LARGEST_SHARE: u64 = 30;

/// How many steps of each technique have been checked.
type Counts = [u64; Technique::ALL.len()];

#[derive(clap::Args)]
pub struct Options {
    /// Go on until this many steps are checked
    #[arg(long, value_name = "N", default_value = "1000000")]
    steps: u64,
    /// Which puzzles to draw
    #[arg(long, default_value = "0")]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let mut counts: Counts = [0; _];
    let (mut total, mut puzzles) = (0, 0);
    while total < options.steps {
        let mut wanted = Technique::ALL.to_vec();
        wanted.retain(|&technique| counts[technique as usize] <= total / LARGEST_SHARE);
        let round = (puzzles..puzzles + PUZZLES_PER_ROUND).into_par_iter();
        let round = round.map(|number| check_puzzle(&mut random::rng(options.seed, number), &wanted));
        for found in round.collect::<Result<Vec<_>>>()? {
            for (count, more) in counts.iter_mut().zip(found) {
                *count += more;
            }
        }
        total = counts.iter().sum();
        puzzles += PUZZLES_PER_ROUND;
    }
    for (technique, count) in Technique::ALL.iter().zip(counts) {
        println!("{technique:20}{count:>9}");
    }
    let seen = counts.iter().filter(|&&count| count > 0).count();
    println!("{total} steps of {seen} techniques in {puzzles} puzzles from seed {}: all sound", options.seed);
    Ok(())
}

/// Solves a random puzzle. On the way it checks the steps of some wanted techniques, and sometimes takes one of those,
/// so as to reach positions that a teacher's order never would.
fn check_puzzle(rng: &mut impl Rng, wanted: &[Technique]) -> Result<Counts> {
    let (puzzle, solution) = random::puzzle(rng);
    let uniqueness = if rng.random_ratio(1, 4) { Uniqueness::OfCandidates } else { Uniqueness::OfGivens };
    let (mut board, mut counts) = (Board::from_grid(&puzzle, uniqueness), [0; _]);
    while !board.empty().is_empty() {
        let place = || format!("in {puzzle}, knowing the uniqueness {uniqueness:?}, at\n{}", board.position());
        let next = board.next_step(Technique::up_to(Level::Evil)).context("no step").with_context(place)?;
        let mut steps = Vec::new();
        if next.technique.level() > Level::Easy || rng.random_ratio(1, 32) {
            for &technique in wanted.sample(rng, TECHNIQUES_PER_POSITION) {
                steps.extend(steps_of(technique, &board));
            }
        }
        for step in &steps {
            check(step, &board, &solution).with_context(place)?;
            counts[step.technique as usize] += 1;
        }
        // It is not counted, since it may be among those above.
        check(&next, &board, &solution).with_context(place)?;
        let taken = match steps.choose(rng) {
            Some(other) if rng.random_ratio(1, 4) => other,
            _ => &next,
        };
        taken.apply(&mut board);
    }
    Ok(counts)
}

/// The technique's steps on the board. Only one nested net is asked for, since listing all would take most of the run.
fn steps_of(technique: Technique, board: &Board) -> Vec<Step> {
    match technique {
        Technique::NestedForcingNet => board.next_step(&[technique]).into_iter().collect(),
        _ => board.available_steps(&[technique]),
    }
}

fn check(step: &Step, board: &Board, solution: &Grid) -> Result<()> {
    // Every step is put into words, so that a panic there shows too.
    let text = step.describe(board).text;
    let verified = step.verify(board).map_err(|flaw| anyhow!("the checker rejects {}: {flaw}", step.technique));
    check_step(step, board, solution).and(verified).context(text)
}
