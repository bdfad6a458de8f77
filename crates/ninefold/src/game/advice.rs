//! Hints, and moves that the game makes for the player.
//!
//! The searches don't change the game, so they can run on a copy in another thread.

use serde::{Deserialize, Serialize};

use super::Game;
use super::moves::Move;
use super::status::Refusal;
use crate::board::{Cell, DigitSet, Grid};
use crate::cancel::{Cancel, uncancelled};
use crate::logic::{Board, Description, Focus, Level, Step, Technique};
use crate::solve::Mistake;

/// A step with its words, and the board to draw it on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StepView {
    /// The givens and entries before the step.
    pub values: Grid,
    /// Each cell's candidates before the step. A filled cell has none.
    pub notes: Vec<DigitSet>,
    /// The step.
    pub step: Description,
    /// What to show while only its nudge is told.
    pub focus: Focus,
}

impl StepView {
    /// Describes a step on the board that it applies to.
    pub fn new(board: &Board, step: &Step) -> Self {
        Self {
            values: *board.grid(),
            notes: Cell::all().map(|cell| board.digits(cell)).collect(),
            step: step.describe(board),
            focus: step.focus(board),
        }
    }
}

/// What the search for a hint has found. [`Advice::stages`] tells it to a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// What must be put right first. If there is any, there is no step.
    pub mistakes: Vec<Mistake>,
    /// The simplest route to the next digit.
    pub steps: Vec<StepView>,
}

/// How far the game is to play by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum AutoSolve {
    /// The simplest single.
    OneSingle,
    /// Singles, until there is none.
    AllSingles,
    /// Every step up to this level, until there is none.
    Level(Level),
}

impl Game {
    fn reasoning_board(&self) -> Result<Result<Board, Vec<Mistake>>, Refusal> {
        self.require_aids()?;
        Ok(Board::unless_mistaken(self.record.sudoku().puzzle(), &self.solution, &self.position()))
    }

    /// The mistakes on the board, or else the next steps. Call [`Game::note_hint_shown`] when they are shown.
    pub fn advice(&self) -> Result<Advice, Refusal> {
        uncancelled(|cancel| self.advice_while(cancel))
    }

    /// [`Game::advice`], unless it is cancelled.
    pub fn advice_while<'a>(&self, cancel: impl Into<Cancel<'a>>) -> Option<Result<Advice, Refusal>> {
        let cancel = cancel.into();
        let board = match self.reasoning_board() {
            Ok(Ok(board)) => board,
            Ok(Err(mistakes)) => return Some(Ok(Advice { mistakes, steps: Vec::new() })),
            Err(refusal) => return Some(Err(refusal)),
        };
        let route = board.route_while(&[], cancel)?;
        let views = route.iter().map(|(board, step)| cancel.check().map(|()| StepView::new(&board, step)));
        Some(Ok(Advice { mistakes: Vec::new(), steps: views.collect::<Result<_, _>>().ok()? }))
    }

    /// The one move that makes all of these steps.
    pub fn solving_move(&self, extent: AutoSolve) -> Result<Move, Refusal> {
        uncancelled(|cancel| self.solving_move_while(extent, cancel))
    }

    /// [`Game::solving_move`], unless it is cancelled.
    pub fn solving_move_while<'a>(
        &self,
        extent: AutoSolve,
        cancel: impl Into<Cancel<'a>>,
    ) -> Option<Result<Move, Refusal>> {
        let cancel = cancel.into();
        let (level, most) = match extent {
            AutoSolve::OneSingle => (Level::Easy, 1),
            AutoSolve::AllSingles => (Level::Easy, usize::MAX),
            AutoSolve::Level(level) => (level, usize::MAX),
        };
        let mut board = match self.reasoning_board().and_then(|board| board.map_err(|_| Refusal::Mistaken)) {
            Ok(board) => board,
            Err(refusal) => return Some(Err(refusal)),
        };
        let (mut placements, mut eliminations) = (Vec::new(), Vec::new());
        for _ in 0..most {
            let Some(step) = board.take_step(Technique::up_to(level), cancel).ok()? else { break };
            placements.extend(step.placements);
            eliminations.extend(step.eliminations);
        }
        Some(if placements.is_empty() && eliminations.is_empty() {
            Err(Refusal::Nothing)
        } else {
            Ok(Move::Deduce { placements, eliminations })
        })
    }
}
