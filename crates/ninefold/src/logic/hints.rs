//! What a player should hear next: the mistakes, or else the route to the next digit.

use super::{Board, Level, Path, Step, Technique, Uniqueness};
use crate::board::{Grid, Position};
use crate::cancel::{Cancel, Cancellable, uncancelled};
use crate::solve::{Mistake, Proper, Puzzle};

impl Board {
    /// The board to ask for hints, when a player has reached `position` in a puzzle.
    ///
    /// # Errors
    /// If the position has mistakes, no step from it can be trusted. They are returned, for the player to undo first.
    pub fn of_position(proper: &Proper, position: &Position) -> Result<Self, Vec<Mistake>> {
        Self::unless_mistaken(proper.into(), proper.solution(), position)
    }

    /// The board of a position in a puzzle that has just this solution, or else the position's mistakes.
    pub(crate) fn unless_mistaken(
        puzzle: Puzzle<'_>,
        solution: &Grid,
        position: &Position,
    ) -> Result<Self, Vec<Mistake>> {
        let mistakes = Mistake::all(position, solution);
        if !mistakes.is_empty() {
            return Err(mistakes);
        }
        // The solution is unique only with all of the puzzle's givens and marks, so those count even if they are left out.
        let (mut grid, marks) = (*position.grid(), puzzle.marks());
        if let Puzzle::Givens(givens) = puzzle {
            givens.puzzle().digits().for_each(|(cell, digit)| grid.set_given(cell, digit));
        }
        let mut board = Self::from_grid(&grid, Uniqueness::of_proper(puzzle));
        board.empty().iter().for_each(|cell| board.remove_all(cell.into(), position.bans(cell) | !marks[cell]));
        Ok(board)
    }

    /// The simplest route to the next digit, with only the eliminations that it needs.
    ///
    /// The chosen techniques are tried in a teacher's order. If none is chosen, all that a teacher uses are tried. If
    /// they place no digit, the route is their first step alone. It is empty if they find nothing.
    pub fn route(&self, chosen: &[Technique]) -> Path {
        uncancelled(|cancel| self.route_while(chosen, cancel))
    }

    /// [`Board::route`], unless it is cancelled.
    pub fn route_while<'a>(&self, chosen: &[Technique], cancel: impl Into<Cancel<'a>>) -> Option<Path> {
        let route = match chosen {
            [] => self.try_route(Technique::up_to(Level::Evil), cancel.into()),
            _ => self.try_route(&Technique::taught_first(|technique| chosen.contains(technique)), cancel.into()),
        };
        route.ok()
    }

    /// Every step of the chosen techniques, in a teacher's order. Of several steps with the same effect, only the
    /// simplest is given.
    ///
    /// If no technique is chosen, all are, but a nested net is sought only as a last resort.
    pub fn available_steps(&self, chosen: &[Technique]) -> Vec<Step> {
        uncancelled(|cancel| self.available_steps_while(chosen, cancel))
    }

    /// [`Board::available_steps`], unless it is cancelled.
    pub fn available_steps_while<'a>(&self, chosen: &[Technique], cancel: impl Into<Cancel<'a>>) -> Option<Vec<Step>> {
        let cancel = cancel.into();
        let techniques = Technique::taught_first(|technique| match chosen {
            [] => *technique != Technique::NestedForcingNet,
            _ => chosen.contains(technique),
        });
        let mut steps = self.try_all_steps(&techniques, cancel).ok()?;
        if chosen.is_empty() && steps.is_empty() && !self.empty().is_empty() {
            steps.extend(self.try_next_step(&[Technique::NestedForcingNet], cancel).ok()?);
        }
        Some(steps)
    }

    fn try_route(&self, techniques: &[Technique], cancel: Cancel<'_>) -> Cancellable<Path> {
        let (mut path, mut board) = (Path { start: *self, steps: Vec::new() }, *self);
        while let Some(step) = board.try_next_step(techniques, cancel)? {
            step.apply(&mut board);
            path.steps.push(step);
            if board.empty() != self.empty() {
                path.prune(cancel)?;
                return Ok(path);
            }
        }
        path.steps.truncate(1);
        Ok(path)
    }
}
