//! Orders for `ninefold generate`, and the check that its puzzles meet them.

use std::{collections::HashSet, path::Path};

use anyhow::{Context, Result, ensure};
use ninefold::{Grid, Level, Solver, Symmetry, Technique, logic};
use rayon::prelude::*;

use crate::program::{Program, Run};

/// What is asked for besides a symmetry.
#[derive(Clone, Copy)]
pub enum Kind {
    Minimal,
    Level(Level),
    Technique(Technique),
}

#[derive(Clone, Copy)]
pub struct Order {
    pub kind: Kind,
    pub symmetry: Symmetry,
    pub count: usize,
    pub seed: u64,
}

impl Order {
    /// The level, the technique, or else the symmetry.
    pub fn name(&self) -> &'static str {
        match self.kind {
            Kind::Minimal => self.symmetry.name(),
            Kind::Level(level) => level.name(),
            Kind::Technique(technique) => technique.name(),
        }
    }

    pub fn program(&self, ninefold: &Path, options: &[&str]) -> Program {
        let (count, seed) = (self.count.to_string(), self.seed.to_string());
        let kind: &[_] = match self.kind {
            Kind::Minimal => &[],
            Kind::Level(_) => &["--level", self.name()],
            Kind::Technique(_) => &["--technique", self.name()],
        };
        let common = ["generate", "-n", &count, "--seed", &seed, "--symmetry", self.symmetry.name()];
        Program::new(ninefold, &[&common, kind, options].concat())
    }

    /// Fails unless the run gave distinct puzzles that meet the order, and that `solver` finds proper.
    pub fn check(&self, run: &Run, solver: Solver) -> Result<()> {
        ensure!(run.exit_code == 0, "exit status {}: {}", run.exit_code, run.stderr);
        let puzzles = proper_puzzles(run, self.count, solver)?;
        puzzles.par_iter().try_for_each(|puzzle| self.check_one(puzzle).with_context(|| puzzle.to_string()))
    }

    fn check_one(&self, puzzle: &Grid) -> Result<()> {
        ensure!(self.symmetry.holds_for(puzzle.givens()), "it lacks the symmetry");
        match self.kind {
            Kind::Minimal => {
                let without = |cell| {
                    let mut fewer = *puzzle;
                    self.symmetry.orbit(cell).iter().for_each(|image| fewer.clear(image));
                    fewer
                };
                ensure!(puzzle.givens().iter().all(|cell| Solver::Fast.count(&without(cell), 2) == 2), "not minimal");
            }
            Kind::Level(level) => ensure!(logic::level(puzzle)? == level, "it has another level"),
            Kind::Technique(technique) => {
                let steps = logic::explain(puzzle)?.path.steps;
                ensure!(steps.iter().any(|step| step.technique == technique), "its path lacks the technique");
            }
        }
        Ok(())
    }
}

/// The run's lines, which must be so many distinct puzzles with one solution each.
pub fn proper_puzzles(run: &Run, count: usize, solver: Solver) -> Result<Vec<Grid>> {
    let puzzles = run.output.lines().map(str::parse).collect::<Result<Vec<Grid>, _>>()?;
    ensure!(puzzles.len() == count, "{} puzzles in place of {count}", puzzles.len());
    ensure!(puzzles.iter().collect::<HashSet<_>>().len() == count, "a puzzle is repeated");
    let improper = puzzles.par_iter().find_first(|&puzzle| solver.count(puzzle, 2) != 1);
    ensure!(improper.is_none(), "{improper:?} has no solution, or several");
    Ok(puzzles)
}
