//! The commands that are timed, each with the library calls that do its work.

use std::{fmt::Display, hint::black_box, time::Duration};

use anyhow::{Context, Result};
use ninefold::{
    Board, Diagnosis, Digit, Grid, Isomorphism, Level, Position, Proper, Rater, Solver, Symmetry,
    generate::{Generator, Order, minimize_each},
    logic::{self, Path},
};
use ninefold_print::{Book, Entry, Options};

use super::timed;
use crate::{bench::Bench, cases::Cases, program::Program};

/// A row of the table.
pub(super) struct Feature {
    /// `{count}` stands for the number of puzzles, and `{seed}` for the run's seed.
    command: &'static str,
    input: Input,
    count: usize,
    pub(super) library: fn(&[Grid], u64) -> Result<Outcome>,
}

/// What is made of each proper puzzle first.
#[derive(Clone, Copy)]
enum Input {
    Proper,
    Mistyped,
    /// Givens are removed until there are a million solutions or more.
    Sparse,
}

/// What the library did.
pub(super) struct Outcome {
    pub(super) elapsed: Duration,
    /// Pieces of text that the command must print in this order, in JSON too.
    answers: Vec<String>,
}

const fn proper(command: &'static str, count: usize, library: fn(&[Grid], u64) -> Result<Outcome>) -> Feature {
    Feature { command, input: Input::Proper, count, library }
}

pub(super) const FEATURES: [Feature; 14] = [
    proper("solve", 400_000, |grids, _| {
        let (elapsed, verdicts) = timed(|| Solver::Fast.solve_each(grids));
        Ok(Outcome::new(elapsed, verdicts.iter().flat_map(|verdict| verdict.solution())))
    }),
    Feature {
        input: Input::Sparse,
        ..proper("count --limit 1000000000", 4, |grids, _| each(grids, |grid| Ok(Solver::Fast.count(grid, u64::MAX))))
    },
    proper("check", 10_000, check),
    Feature { input: Input::Mistyped, ..proper("check", 2_000, check) },
    proper("hint", 30_000, |grids, _| each(grids, |grid| Ok(last_words(&board(grid)?.route(&[]))))),
    proper("hint --all", 50, |grids, _| {
        each(grids, |grid| {
            let board = board(grid)?;
            Ok(board.available_steps(&[]).iter().fold(String::new(), |_, step| black_box(step.text(&board))))
        })
    }),
    proper("explain", 2_000, |grids, _| each(grids, |grid| Ok(last_words(&logic::explain(grid)?.path)))),
    proper("rate", 2_000, |grids, _| {
        let mut rater = Rater::default();
        each(grids, |grid| Ok(rater.rate(grid)?.rating))
    }),
    proper("generate -n {count} --seed {seed}", 5_000, |grids, seed| {
        let generator = Generator::new(Order::default(), seed)?;
        let (elapsed, made) = timed(|| generator.puzzles(0..grids.len() as u64).collect::<Result<Vec<_>, _>>());
        Ok(Outcome::new(elapsed, made?.iter().map(|made| made.puzzle())))
    }),
    proper("select --level hard", 10_000, |grids, _| {
        let is_hard = |grid: &&Grid| logic::level(*grid).is_ok_and(|level| level == Level::Hard);
        let (elapsed, kept) = timed(|| grids.iter().filter(is_hard).collect::<Vec<_>>());
        Ok(Outcome::new(elapsed, kept))
    }),
    proper("canon", 20_000, |grids, _| each(grids, |grid| Ok(grid.canonical()))),
    proper("shuffle --seed {seed}", 200_000, |grids, seed| {
        let mut numbers = 0..;
        each(grids, |grid| {
            let mut next_isomorphism = Isomorphism::series(seed, numbers.next().unwrap_or_default());
            Ok(next_isomorphism().grid(grid))
        })
    }),
    proper("minimize", 10_000, |grids, _| {
        let (elapsed, minimal) = timed(|| minimize_each(grids, Symmetry::None));
        Ok(Outcome::new(elapsed, minimal))
    }),
    proper("print -o -", 1_000, |grids, _| {
        let (elapsed, pdf) = timed(|| -> Result<_> {
            let entries = grids.iter().map(Entry::new).collect::<Result<_, _>>()?;
            Ok(Book::new(entries, Options::default())?.pdf())
        });
        Ok(Outcome { elapsed, answers: vec![String::from_utf8_lossy(&pdf?).into()] })
    }),
];

fn each<T: Display>(grids: &[Grid], work: impl FnMut(&Grid) -> Result<T>) -> Result<Outcome> {
    let (elapsed, answers) = timed(|| grids.iter().map(work).collect::<Result<Vec<T>>>());
    Ok(Outcome::new(elapsed, answers?))
}

fn check(grids: &[Grid], _: u64) -> Result<Outcome> {
    let (elapsed, diagnoses) = timed(|| grids.iter().map(Diagnosis::of).collect::<Vec<_>>());
    Ok(Outcome::new(elapsed, diagnoses.iter().map(|diagnosis| format!("{diagnosis:#}"))))
}

fn board(puzzle: &Grid) -> Result<Board> {
    Board::of_position(&Proper::new(puzzle)?, &Position::new(*puzzle)).ok().context("a mistake among the givens")
}

/// Puts every step into words, as the command does, and returns those of the last.
fn last_words(path: &Path) -> String {
    path.iter().fold(String::new(), |_, (board, step)| black_box(step.text(&board)))
}

impl Outcome {
    /// Answers are split into lines, since JSON escapes line breaks and prose is indented after them.
    fn new(elapsed: Duration, answers: impl IntoIterator<Item = impl Display>) -> Self {
        let lines = |answer: String| answer.lines().map(String::from).collect::<Vec<_>>();
        Self { elapsed, answers: answers.into_iter().flat_map(|answer| lines(answer.to_string())).collect() }
    }

    pub(super) fn check(&self, mut output: &str) -> Result<()> {
        for answer in &self.answers {
            output = output.split_once(answer).with_context(|| format!("the output lacks {answer:.200}"))?.1;
        }
        Ok(())
    }
}

impl Feature {
    pub(super) fn name(&self) -> String {
        let words: Vec<&str> = self.command.split(' ').take_while(|word| !SETTINGS.contains(word)).collect();
        let input = match self.input {
            Input::Proper => "",
            Input::Mistyped => ", one given mistyped",
            Input::Sparse => ", a million solutions or more",
        };
        format!("`{}`{input}", words.join(" "))
    }

    /// Whether it answers puzzle by puzzle. Such commands have `--json` and `--threads`.
    pub(super) fn streams(&self) -> bool {
        !self.command.starts_with("print")
    }

    pub(super) fn grids(&self, bench: &Bench, new: &Cases) -> Vec<Grid> {
        bench.isomorphs(new, self.count).puzzles.into_iter().map(|puzzle| self.input.made_of(puzzle)).collect()
    }

    /// The arguments for a run on one thread. The puzzles, if it reads any, come on standard input.
    pub(super) fn arguments(&self, bench: &Bench, count: usize) -> Vec<String> {
        let command = self.command.replace("{count}", &count.to_string()).replace("{seed}", &bench.seed.to_string());
        command.split(' ').chain(self.streams().then_some("--threads=1")).map(String::from).collect()
    }

    pub(super) fn program(&self, bench: &Bench, count: usize, options: &[&str]) -> Program {
        let arguments = self.arguments(bench, count);
        let words: Vec<&str> = arguments.iter().map(String::as_str).chain(options.iter().copied()).collect();
        Program::new(&bench.ninefold, &words)
    }
}

/// The options that a row's name leaves out.
const SETTINGS: [&str; 4] = ["--limit", "--seed", "-n", "-o"];

impl Input {
    fn made_of(self, puzzle: Grid) -> Grid {
        const MILLION: u64 = 1_000_000;
        let (mut grid, mut givens) = (puzzle, puzzle.digits());
        match self {
            Self::Proper => {}
            Self::Mistyped => {
                if let Some((cell, digit)) = givens.next() {
                    grid.set_given(cell, Digit::new(digit.get() % 9 + 1).unwrap_or(digit));
                }
            }
            Self::Sparse => {
                while Solver::Fast.count(&grid, MILLION) < MILLION
                    && let Some((cell, _)) = givens.next()
                {
                    grid.clear(cell);
                }
            }
        }
        grid
    }
}
