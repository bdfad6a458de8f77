//! Hints and explanations, in words and with their boards.

use ninefold::game::{Game, StepView};
use ninefold::{Cell, Grid, Mistake, logic};
use serde::Serialize;

use crate::{Outcome, puzzles::snapshot_of};

#[derive(Serialize)]
pub(crate) struct Advice {
    mistakes: Vec<MistakeView>,
    steps: Vec<StepView>,
}

#[derive(Serialize)]
struct MistakeView {
    cell: Cell,
    text: String,
}

#[derive(Serialize)]
pub(crate) struct Explanation {
    steps: Vec<StepView>,
    solution: Grid,
}

pub(crate) fn advice(game: &Game) -> Outcome<Advice> {
    let advice = game.advice()?;
    let view = |mistake: &Mistake| MistakeView { cell: mistake.cell(), text: mistake.to_string() };
    Ok(Advice { mistakes: advice.mistakes.iter().map(view).collect(), steps: advice.steps })
}

pub(crate) fn explain(source: &str) -> Outcome<Explanation> {
    let path = logic::explain(snapshot_of(source)?.sudoku())?.path;
    let steps = path.iter().map(|(board, step)| StepView::new(&board, step)).collect();
    Ok(Explanation { steps, solution: *path.end().grid() })
}
