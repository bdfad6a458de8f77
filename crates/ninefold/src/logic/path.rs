//! Steps in a row, and the whole way to the solution.

use super::{Board, Level, Step, Technique};
use crate::board::{CandidateSet, Geometry};
use crate::cancel::{Cancel, Cancellable, uncancelled};
use crate::solve::{Improper, Proper, Puzzle};

/// Steps, each of which applies to the board that those before it leave.
#[derive(Clone, Debug)]
pub struct Path {
    /// The board before the first step.
    pub start: Board,
    /// The steps, in order.
    pub steps: Vec<Step>,
}

impl Path {
    /// Each step, with the board that it applies to.
    pub fn iter(&self) -> impl Iterator<Item = (Board, &Step)> {
        self.steps.iter().scan(self.start, |board, step| {
            let before = *board;
            step.apply(board);
            Some((before, step))
        })
    }

    /// The board after the last step.
    pub fn end(&self) -> Board {
        let mut board = self.start;
        self.steps.iter().for_each(|step| step.apply(&mut board));
        board
    }

    /// Whether each of the techniques has a step.
    pub fn uses(&self, techniques: &[Technique]) -> bool {
        techniques.iter().all(|&technique| self.steps.iter().any(|step| step.technique == technique))
    }

    /// Drops the eliminating steps that no placement needs, directly or through other steps.
    pub(super) fn prune(&mut self, cancel: Cancel<'_>) -> Cancellable<()> {
        let geometry = self.start.geometry();
        // A candidate counts as eliminated until a placement excludes it anyway.
        let mut eliminated = CandidateSet::EMPTY;
        let first = self.steps.iter().position(|step| step.placements.is_empty()).unwrap_or(self.steps.len());
        let mut premises = Vec::with_capacity(self.steps.len() - first);
        for step in &self.steps[first..] {
            // Only a nested net is large enough for its scope to take long.
            if step.technique == Technique::NestedForcingNet {
                cancel.check()?;
            }
            premises.push(if eliminated.is_empty() { eliminated } else { eliminated & step.scope(geometry) });
            step.eliminations.iter().for_each(|&candidate| eliminated.insert(candidate));
            step.placements.iter().for_each(|&placed| eliminated -= geometry.excluded_by(placed));
        }
        let (mut needed, mut is_kept) = (CandidateSet::EMPTY, vec![true; self.steps.len()]);
        for (index, step) in self.steps.iter().enumerate().skip(first).rev() {
            is_kept[index] = !step.placements.is_empty() || step.eliminations.iter().any(|&gone| needed.contains(gone));
            if is_kept[index] {
                needed |= premises[index - first];
            }
        }
        let mut is_kept = is_kept.into_iter();
        self.steps.retain(|_| is_kept.next().unwrap_or(true));
        Ok(())
    }
}

impl Board {
    /// The first step of the first technique that has one.
    pub fn next_step(&self, techniques: &[Technique]) -> Option<Step> {
        uncancelled(|cancel| self.try_next_step(techniques, cancel).ok())
    }

    pub(crate) fn try_next_step(&self, techniques: &[Technique], cancel: Cancel<'_>) -> Cancellable<Option<Step>> {
        let mut first = None;
        self.find_first(techniques, cancel, |step| first = Some(step))?;
        Ok(first)
    }

    /// Every step that the techniques can take, tried in the order given, without pruning.
    pub fn walk(mut self, techniques: &[Technique]) -> impl Iterator<Item = Step> {
        std::iter::from_fn(move || uncancelled(|cancel| self.take_step(techniques, cancel).ok()))
    }

    /// Finds the next step and applies it, unless the board is full.
    #[inline]
    pub(crate) fn take_step(&mut self, techniques: &[Technique], cancel: Cancel<'_>) -> Cancellable<Option<Step>> {
        let step = if self.empty().is_empty() { None } else { self.try_next_step(techniques, cancel)? };
        Ok(step.inspect(|step| step.apply(self)))
    }
}

/// How a proper puzzle is solved by reasoning.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// From the givens to the full grid, the simplest steps first, and without those that the rest doesn't need.
    pub path: Path,
    /// The lowest tier that solves it.
    pub level: Level,
}

impl Explanation {
    /// Explains a board that has one solution. The solution itself is never looked at.
    pub fn of(start: Board) -> Self {
        uncancelled(|cancel| Self::try_of(start, cancel).ok())
    }

    /// [`Explanation::of`], unless it is cancelled.
    pub fn of_while<'a>(start: Board, cancel: impl Into<Cancel<'a>>) -> Option<Self> {
        Self::try_of(start, cancel.into()).ok()
    }

    pub(crate) fn try_of(start: Board, cancel: Cancel<'_>) -> Cancellable<Self> {
        let mut path = Path { start, steps: Vec::with_capacity(start.empty().len() + 16) };
        let (mut board, techniques) = (start, Technique::up_to(Level::Evil));
        while !board.empty().is_empty() && board.find_first(techniques, cancel, |step| path.steps.push(step))? {
            path.steps.last().expect("it has just been pushed").apply(&mut board);
        }
        let hardest = path.steps.iter().map(|step| step.technique.level()).max();
        let level = hardest.filter(|&level| level > Level::Easy || !start.suits_beginners()).unwrap_or(Level::Beginner);
        path.prune(cancel)?;
        Ok(Self { path, level })
    }
}

/// Explains a puzzle from its givens to its solution.
pub fn explain<'a>(puzzle: impl Into<Puzzle<'a>>) -> Result<Explanation, Improper> {
    Ok(Explanation::of(Board::of_proper(&Proper::new(puzzle)?)))
}
