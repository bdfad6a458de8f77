//! Finds an example for each lesson in random puzzles, and prints the engine's `examples.txt`.

use std::cmp::Reverse;

use anyhow::{Context, Result};
use ninefold::{Board, Cell, Level, Technique, logic::Path};
use rayon::prelude::*;

use crate::random;

/// How many positions are compared for one technique.
const SHORTLIST: usize = 300;
/// How many are compared if the technique is never the next step. These have to be searched for, which can be slow.
const SEARCHED_SHORTLIST: usize = 12;
/// A grid that is nearly full leaves nothing to look for.
const FEWEST_EMPTY: usize = 15;

#[derive(clap::Args)]
pub struct Options {
    /// Look through this many puzzles
    #[arg(long, default_value = "200000")]
    puzzles: u64,
    /// Which puzzles to draw
    #[arg(long, default_value = "0")]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let mut positions: Vec<_> =
        (0..options.puzzles).into_par_iter().flat_map_iter(|number| first_uses(options.seed, number)).collect();
    // Where a technique is never the next step, it is of most use in a position that needs a hard one.
    positions.sort_by_key(|(next, board)| (Reverse(next.level()), board.candidates().len()));
    let line = |&technique: &Technique| {
        let board = best_example(technique, &positions).with_context(|| format!("no example of {technique}"))?;
        Ok(format!("{technique} {}\n", encode(&board)))
    };
    print!("{}", Technique::ALL.par_iter().with_max_len(1).map(line).collect::<Result<String>>()?);
    Ok(())
}

/// The position in which each technique is first needed, in one random puzzle.
fn first_uses(seed: u64, number: u64) -> Vec<(Technique, Board)> {
    let start =
        Board::from_grid(&random::puzzle(&mut random::rng(seed, number)).0, ninefold::logic::Uniqueness::OfGivens);
    let path = Path { start, steps: start.walk(Technique::up_to(Level::Evil)).collect() };
    let mut uses: Vec<_> = path.iter().map(|(board, step)| (step.technique, board)).collect();
    uses.retain(|(_, board)| board.empty().len() >= FEWEST_EMPTY);
    uses.sort_by_key(|&(technique, _)| technique);
    uses.dedup_by_key(|&mut (technique, _)| technique);
    uses
}

/// It prefers a position where the technique is the next step, then its plain form, then few words and candidates.
fn best_example(technique: Technique, positions: &[(Technique, Board)]) -> Option<Board> {
    let with_step = |&(_, board): &(Technique, Board)| Some((board, board.next_step(&[technique])?));
    let natural = positions.iter().filter(|(next, _)| *next == technique);
    let mut shortlist: Vec<_> = natural.filter_map(with_step).take(SHORTLIST).collect();
    if shortlist.is_empty() {
        eprintln!("{technique} is never the next step");
        shortlist.extend(positions.iter().filter_map(with_step).take(SEARCHED_SHORTLIST));
    }
    let cost = |(board, step): &(Board, ninefold::Step)| {
        let size = step.text(board).len() + 4 * board.candidates().len();
        (step.name(board).len() > technique.title().len(), size)
    };
    shortlist.into_iter().min_by_key(cost).map(|(board, _)| board)
}

/// A line of `examples.txt`: the grid, with `a` to `i` for entries, and then each cell's banned digits.
fn encode(board: &Board) -> String {
    let (grid, position) = (board.grid(), board.position());
    let symbol = |cell| match grid.get(cell) {
        None => '.',
        Some(digit) if grid.is_given(cell) => digit.to_char(),
        Some(digit) => char::from(b'a' + digit.get() - 1),
    };
    let mut line: String = Cell::all().map(symbol).collect();
    for cell in Cell::all().filter(|&cell| !position.bans(cell).is_empty()) {
        line += &format!(" {cell}-{}", position.bans(cell));
    }
    line
}
