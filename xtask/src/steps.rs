//! Checks steps against the solution, which the finders never see.

use anyhow::{Result, ensure};
use ninefold::{Board, Candidate, Grid, Step, logic::Path};

/// Fails if the step does nothing, names a candidate that the board lacks, or contradicts the solution.
pub fn check_step(step: &Step, board: &Board, solution: &Grid) -> Result<()> {
    let technique = step.technique;
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    ensure!(!step.placements.is_empty() || !step.eliminations.is_empty(), "{technique} has no effect");
    for candidate in step.placements.iter().chain(&step.eliminations) {
        ensure!(board.candidates().contains(*candidate), "{technique} names {candidate}, which is no candidate");
    }
    ensure!(step.placements.iter().all(is_true), "UNSOUND: {technique} places {:?}", step.placements);
    ensure!(!step.eliminations.iter().any(is_true), "UNSOUND: {technique} removes {:?}", step.eliminations);
    Ok(())
}

/// Fails unless every step is sound and the last one fills the grid.
pub fn check_path(path: &Path, solution: &Grid) -> Result<()> {
    path.iter().try_for_each(|(board, step)| check_step(step, &board, solution))?;
    let left = path.end().empty().len();
    ensure!(left == 0, "the path stops with {left} cells empty");
    Ok(())
}
