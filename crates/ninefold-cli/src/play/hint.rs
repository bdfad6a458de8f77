//! A hint, given away a little at a time.

use ninefold::game::{Advice, Move, Refusal, StepView};
use ninefold::{Cell, CellSet, DigitSet};

use super::action::Action;
use crate::output::prose;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Nudge,
    Name,
    /// The explanation of the step with this index.
    Explanation(usize),
}

pub struct Hint {
    advice: Advice,
    stage: Stage,
    /// How many rows and columns of the explanation are scrolled out of sight.
    pub scroll: (u16, u16),
}

impl Hint {
    pub fn new(advice: Advice) -> Result<Self, Refusal> {
        let has_news = !advice.mistakes.is_empty() || !advice.steps.is_empty();
        has_news.then_some(Self { advice, stage: Stage::Nudge, scroll: (0, 0) }).ok_or(Refusal::Nothing)
    }

    /// Gives more away, unless all has been said.
    pub fn advance(&mut self) -> bool {
        self.stage = match self.stage {
            Stage::Nudge => Stage::Name,
            Stage::Name if !self.advice.steps.is_empty() => Stage::Explanation(0),
            Stage::Explanation(index) if index + 1 < self.advice.steps.len() => Stage::Explanation(index + 1),
            _ => return false,
        };
        self.scroll = (0, 0);
        true
    }

    /// The move that the hint leads to. A mistake is undone instead.
    pub fn conclusion(&self) -> Option<Move> {
        self.advice.mistakes.is_empty().then(|| Move::from_steps(self.advice.steps.iter().map(|view| &view.step)))
    }

    /// The step that is being explained.
    pub fn explained(&self) -> Option<&StepView> {
        let Stage::Explanation(index) = self.stage else { return None };
        self.advice.steps.get(index)
    }

    /// The houses and cells that the headline names, each to be outlined.
    pub fn places(&self) -> Vec<CellSet> {
        if let Some(mistake) = self.advice.mistakes.first() {
            return vec![self.culprit().map_or(mistake.cell().block().cells(), CellSet::of)];
        }
        let focus = self.advice.steps[0].focus;
        focus.houses.iter().map(|house| house.cells()).chain(focus.cells.iter().map(CellSet::of)).collect()
    }

    /// Each cell's candidates, if the nudge can't be followed without them.
    pub fn candidates(&self) -> Option<&[DigitSet]> {
        self.advice.steps.first().filter(|view| view.focus.needs_candidates).map(|view| &view.notes[..])
    }

    /// The cell of a mistake, once it has been named.
    pub fn culprit(&self) -> Option<Cell> {
        self.advice.mistakes.first().filter(|_| self.stage != Stage::Nudge).map(|mistake| mistake.cell())
    }

    pub fn headline(&self) -> String {
        let steps = &self.advice.steps;
        match (self.advice.mistakes.first(), self.stage) {
            (Some(&mistake), Stage::Nudge) => prose::mistake_by_box(mistake),
            (Some(&mistake), _) => prose::mistake_by_cell(mistake),
            (None, Stage::Nudge) => steps[0].step.nudge.clone(),
            (None, Stage::Name) => format!("{}. {}", steps[0].step.name, steps[0].step.nudge),
            (None, Stage::Explanation(index)) => match steps.len() {
                1 => steps[index].step.name.clone(),
                count => format!("Step {} of {count}: {}", index + 1, steps[index].step.name),
            },
        }
    }

    /// What asking again will do.
    pub fn offer(&self) -> (&'static str, &'static str, Action) {
        let label = match (self.advice.steps.len(), self.stage) {
            (0, Stage::Nudge) => "Show me",
            (0, _) => "Go back to before it",
            (_, Stage::Nudge) => "Name it",
            (_, Stage::Name) => "Explain it",
            (count, Stage::Explanation(index)) if index + 1 < count => "Next step",
            _ => "Apply",
        };
        ("i", label, Action::Hint)
    }
}
