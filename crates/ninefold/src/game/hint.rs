//! A hint, given away a little at a time.
//!
//! Each step on the way to the next digit has three stages: where to look, the technique's name, and the explanation.
//! The step is then applied, and the next one begins. If the board has a mistake, the hint has two stages instead: the
//! box of the first mistake, and the cells of all of them. The player is then taken back to before the first.
//!
//! A game shows one [`HintStage`] after another. A command that is asked just once takes a [`Detail`].

use serde::Serialize;

use super::advice::{Advice, StepView};
use super::moves::Move;
use crate::board::{CellSet, DigitSet, HouseSet};
use crate::logic::{Focus, Technique};
use crate::solve::Mistake;

/// How much of a step or a mistake is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Detail {
    /// Where to look for the step, or the box of the first mistake.
    Nudge,
    /// The technique's name as well, or the cell of each mistake.
    Name,
    /// The whole argument and its conclusion, or the digit of each mistake.
    Full,
}

impl Detail {
    /// Every detail, from the one that gives away least.
    pub const ALL: [Self; 3] = [Self::Nudge, Self::Name, Self::Full];

    /// How many steps of a route can be told at once. Until a step has been explained, a nudge for the next one would
    /// speak of a board that the player hasn't reached.
    pub const fn most_steps(self) -> usize {
        match self {
            Self::Nudge | Self::Name => 1,
            Self::Full => usize::MAX,
        }
    }

    /// Those of the mistakes that the player hears of.
    pub fn told_mistakes(self, mistakes: &[Mistake]) -> &[Mistake] {
        match (self, mistakes) {
            (Self::Nudge, [first, ..]) => std::slice::from_ref(first),
            _ => mistakes,
        }
    }

    /// The cells to flag on the board. A nudge flags none, since it leaves the cell for the player to find.
    pub fn flagged_cells(self, mistakes: &[Mistake]) -> CellSet {
        if self == Self::Nudge { CellSet::EMPTY } else { mistakes.iter().map(|mistake| mistake.cell()).collect() }
    }

    /// A sentence for each mistake that the player hears of.
    pub fn mistake_sentences(self, mistakes: &[Mistake]) -> Vec<String> {
        let sentence = |mistake: &Mistake| match (self, mistake) {
            (Self::Nudge, _) => format!("There is a mistake in {}.", mistake.cell().block()),
            (Self::Name, Mistake::WrongEntry(entry)) => format!("The entry in {} is wrong.", entry.cell),
            (Self::Name, Mistake::RemovedCandidate(removed)) => {
                format!("A candidate was removed from {} by mistake.", removed.cell)
            }
            (Self::Full, _) => mistake.to_string(),
        };
        self.told_mistakes(mistakes).iter().map(sentence).collect()
    }
}

/// What happens when the player asks for more of a hint. The next stage follows, if there is one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum HintAction {
    /// The board stays as it is.
    TellMore,
    /// This move is [played](super::Game::play).
    Play(Move),
    /// The game goes [back to before the first mistake](super::Game::back_to_first_mistake).
    GoBack,
}

/// All that is shown at one stage of a hint. It holds nothing that a later stage gives away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HintStage {
    /// How much has been given away.
    pub detail: Detail,
    /// Such as `Step 2 of 3`, if the hint has several steps.
    pub progress: Option<String>,
    /// The step's name once that is told, and until then a few words on what the stage is about.
    pub heading: String,
    /// The technique, once the heading names it.
    pub technique: Option<Technique>,
    /// The nudge, the step's argument, or a line for each mistake.
    pub text: String,
    /// The houses and cells to outline.
    pub outlined: Option<Focus>,
    /// The cells to flag as mistaken.
    pub flagged: CellSet,
    /// Each cell's candidates, to be shown in place of the player's notes, if the nudge can't be followed without them.
    pub candidates: Option<Vec<DigitSet>>,
    /// The step to draw, once it is explained.
    pub explained: Option<StepView>,
    /// What asking for more does.
    pub action: HintAction,
    /// The label of the button that asks for more.
    pub action_label: &'static str,
}

impl Advice {
    /// The stages in which a game tells this. There are none if there is neither a mistake nor a step.
    pub fn stages(&self) -> Vec<HintStage> {
        if !self.mistakes.is_empty() {
            // A game stops short of the full detail, since the digit of a removed candidate is the cell's answer.
            return [Detail::Nudge, Detail::Name].map(|detail| HintStage::of_mistakes(&self.mistakes, detail)).into();
        }
        let count = self.steps.len();
        let mut stages = Vec::new();
        for (view, number) in self.steps.iter().zip(1..) {
            let progress = (count > 1).then(|| format!("Step {number} of {count}"));
            stages.extend(Detail::ALL.map(|detail| HintStage::of_step(view, detail, progress.clone())));
        }
        stages
    }
}

impl HintStage {
    fn of_step(view: &StepView, detail: Detail, progress: Option<String>) -> Self {
        let step = &view.step;
        let named = Self {
            detail,
            progress,
            heading: step.name.clone(),
            technique: Some(step.technique),
            text: step.nudge.clone(),
            outlined: Some(view.focus.clone()),
            flagged: CellSet::EMPTY,
            candidates: view.focus.needs_candidates.then(|| view.notes.clone()),
            explained: None,
            action: HintAction::TellMore,
            action_label: "Show me",
        };
        match detail {
            Detail::Nudge => {
                Self { heading: "Where to look".into(), technique: None, action_label: "Name it", ..named }
            }
            Detail::Name => named,
            Detail::Full => Self {
                text: step.text.clone(),
                outlined: None,
                candidates: None,
                explained: Some(view.clone()),
                action: HintAction::Play(Move::Deduce {
                    placements: step.placements.clone(),
                    eliminations: step.eliminations.clone(),
                }),
                action_label: "Apply",
                ..named
            },
        }
    }

    /// There must be at least one mistake.
    fn of_mistakes(mistakes: &[Mistake], detail: Detail) -> Self {
        let flagged = detail.flagged_cells(mistakes);
        let (houses, action, action_label) = match detail {
            Detail::Nudge => (mistakes[0].cell().block().into(), HintAction::TellMore, "Show me"),
            Detail::Name | Detail::Full => (HouseSet::EMPTY, HintAction::GoBack, "Go back"),
        };
        Self {
            detail,
            progress: None,
            heading: "A mistake".into(),
            technique: None,
            text: detail.mistake_sentences(mistakes).join("\n"),
            outlined: Some(Focus { houses, cells: flagged.iter().collect(), needs_candidates: false }),
            flagged,
            candidates: None,
            explained: None,
            action,
            action_label,
        }
    }
}
