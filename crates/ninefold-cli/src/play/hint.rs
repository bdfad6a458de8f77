//! The hint that is on the screen.

use std::collections::VecDeque;

use ninefold::CellSet;
use ninefold::game::{Detail, HintStage, StepView};

pub struct OpenHint {
    stage: HintStage,
    later_stages: VecDeque<HintStage>,
    /// How many rows and columns of the explanation are scrolled out of sight.
    pub scroll: (u16, u16),
}

impl OpenHint {
    /// Opens at the first of these stages, if there is one.
    pub fn new(mut stages: VecDeque<HintStage>) -> Option<Box<Self>> {
        Some(Box::new(Self { stage: stages.pop_front()?, later_stages: stages, scroll: (0, 0) }))
    }

    /// The hint at its next stage, if it has one.
    pub fn advanced(self) -> Option<Box<Self>> {
        Self::new(self.later_stages)
    }

    pub const fn stage(&self) -> &HintStage {
        &self.stage
    }

    /// The step that is being explained.
    pub const fn explained(&self) -> Option<&StepView> {
        self.stage.explained.as_ref()
    }

    /// The houses and cells to outline, each by itself.
    pub fn places(&self) -> Vec<CellSet> {
        let Some(focus) = &self.stage.outlined else { return Vec::new() };
        focus.houses.iter().map(|house| house.cells()).chain(focus.cells.iter().copied().map(CellSet::of)).collect()
    }

    /// The line below the board, or above an explanation.
    pub fn headline(&self) -> String {
        let HintStage { detail, progress, heading, technique, text, .. } = &self.stage;
        let words = match (technique, detail) {
            (None, _) => text.replace('\n', " "),
            (Some(_), Detail::Full) => heading.clone(),
            (Some(_), _) => format!("{heading}. {text}"),
        };
        match progress {
            Some(progress) => format!("{progress}: {words}"),
            None => words,
        }
    }
}
