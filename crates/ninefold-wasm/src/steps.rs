//! A puzzle's explanation, in words and with its boards.

use ninefold::game::StepView;
use ninefold::{Grid, logic};
use serde::Serialize;
use tsify::Tsify;

use crate::{Outcome, puzzles::snapshot_of};

#[derive(Serialize, Tsify)]
pub(crate) struct Explanation {
    steps: Vec<StepView>,
    solution: Grid,
}

pub(crate) fn explain(source: &str) -> Outcome<Explanation> {
    let path = logic::explain(snapshot_of(source)?.sudoku())?.path;
    let steps = path.iter().map(|(board, step)| StepView::new(&board, step)).collect();
    Ok(Explanation { steps, solution: *path.end().grid() })
}
