//! One deduction.

use std::{
    fmt::Debug,
    ops::{ControlFlow, Deref},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::evidence::{Evidence, Truth};
use super::focus::Focus;
use super::singles::Single;
use super::technique::Technique;
use crate::board::generic::CandidateSet;
use crate::board::{Candidate, Cell, DigitSet, Geometry, Layout, Nine};

/// Whether a search should go on.
pub(crate) type Flow = ControlFlow<()>;

/// Takes a finder's steps, the simplest first, until it breaks.
pub(crate) type Sink<'a, L> = &'a mut dyn FnMut(Step<L>) -> Flow;

/// Why a step is sound. A *pattern* is what a finder has found, such as the houses of a fish.
///
/// Its methods, and those of [`Wording`], may get a board that has more candidates than the one that was searched,
/// since a path leaves out the steps that it doesn't need. The members of the truths are the same on both,
/// but for those that are [tolerated](Argument::tolerated).
pub(crate) trait Argument<L: Layout>: Debug + Send + Sync {
    /// Adds every truth that the conclusion needs.
    fn truths(&self, truths: &mut Vec<Truth<L>>);

    /// Candidates in the scope of the truths that would do no harm if they were still there.
    fn tolerated(&self, _: &L::Geometry) -> CandidateSet<L> {
        CandidateSet::EMPTY
    }

    /// Adds what a front end should draw.
    fn draw(&self, board: &Board<L>, evidence: &mut Evidence);
}

/// The words for a pattern, in the three depths of a hint: a nudge, a name and the whole text.
pub(crate) trait Wording<L: Layout> {
    /// One sentence that says where to look. It names neither the technique nor the conclusion.
    fn nudge(&self, step: &Step<L>, board: &Board<L>) -> String;

    /// The houses and cells that the nudge names.
    fn focus(&self, _step: &Step<L>, _board: &Board<L>) -> Focus {
        Focus::WHOLE_BOARD
    }

    /// The technique's title with its variant, if the title alone won't do.
    fn name(&self, _step: &Step<L>, _board: &Board<L>) -> Option<String> {
        None
    }

    /// The argument for this position, in whole sentences that a newcomer can follow. It ends with the conclusion.
    fn text(&self, step: &Step<L>, board: &Board<L>) -> String;

    /// Appends [`Wording::text`].
    fn write_text(&self, step: &Step<L>, board: &Board<L>, text: &mut String) {
        *text += &self.text(step, board);
    }

    /// Eureka notation.
    fn notation(&self, _step: &Step<L>, _board: &Board<L>) -> Option<String> {
        None
    }
}

/// All that a step needs of its pattern.
pub(super) trait Pattern<L: Layout>: Argument<L> + Wording<L> {}

impl<L: Layout, T: Argument<L> + Wording<L>> Pattern<L> for T {}

/// Most steps are singles, so those are held without an allocation. That is why this file knows of [`Single`].
#[derive(Clone, Debug)]
enum AnyPattern<L: Layout> {
    Single(Single),
    Shared(Arc<dyn Pattern<L>>),
}

impl<L: Layout> Deref for AnyPattern<L> {
    type Target = dyn Pattern<L>;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Single(single) => single,
            Self::Shared(pattern) => &**pattern,
        }
    }
}

/// A technique applied to one position. The methods that take a [`Board`] want that position.
#[derive(Clone, Debug)]
pub struct Step<L: Layout = Nine> {
    /// The kind of deduction.
    pub technique: Technique,
    /// The digits that it places, in order.
    pub placements: Vec<Candidate>,
    /// The candidates that it removes, in order, besides those that its placements exclude.
    pub eliminations: Vec<Candidate>,
    pattern: AnyPattern<L>,
}

/// A step with its words and its drawing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Description {
    /// The kind of deduction.
    pub technique: Technique,
    /// The digits that it places.
    pub placements: Vec<Candidate>,
    /// The candidates that it removes.
    pub eliminations: Vec<Candidate>,
    /// Where to look, and no more.
    pub nudge: String,
    /// The technique's name, with its variant.
    pub name: String,
    /// The whole argument. A long one has several lines.
    pub text: String,
    /// A chain in Eureka notation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notation: Option<String>,
    /// What to draw.
    #[serde(flatten)]
    pub evidence: Evidence,
}

impl<L: Layout> Step<L> {
    pub(super) fn single(technique: Technique, single: Single) -> Self {
        let placements = vec![single.candidate()];
        Self { technique, placements, eliminations: Vec::new(), pattern: AnyPattern::Single(single) }
    }

    pub(crate) fn placing(
        technique: Technique,
        placement: Candidate,
        pattern: impl Argument<L> + Wording<L> + 'static,
    ) -> Self {
        Self {
            technique,
            placements: vec![placement],
            eliminations: Vec::new(),
            pattern: AnyPattern::Shared(Arc::new(pattern)),
        }
    }

    pub(crate) fn eliminating(
        technique: Technique,
        eliminations: CandidateSet<L>,
        pattern: impl Argument<L> + Wording<L> + 'static,
    ) -> Self {
        let mut eliminations: Vec<Candidate> = eliminations.iter().collect();
        eliminations.sort_unstable();
        Self { technique, placements: Vec::new(), eliminations, pattern: AnyPattern::Shared(Arc::new(pattern)) }
    }

    /// A step that removes those of the digits that the cells still have.
    pub(crate) fn clearing(
        technique: Technique,
        board: &Board<L>,
        (cells, digits): (L::CellSet, DigitSet),
        pattern: impl Argument<L> + Wording<L> + 'static,
    ) -> Self {
        Self::eliminating(technique, CandidateSet::product(cells, digits) & *board.candidates(), pattern)
    }

    /// Makes its placements and eliminations.
    pub fn apply(&self, board: &mut Board<L>) {
        self.eliminations.iter().for_each(|candidate| board.remove(candidate.cell, candidate.digit));
        self.placements.iter().for_each(|&candidate| board.place(candidate));
    }

    /// Its argument and its words, for tests on other layouts.
    #[cfg(test)]
    pub(super) fn pattern(&self) -> &dyn Pattern<L> {
        &*self.pattern
    }

    /// The truths from which its conclusion follows.
    pub fn truths(&self) -> Vec<Truth<L>> {
        let mut truths = Vec::new();
        self.pattern.truths(&mut truths);
        truths
    }

    /// The candidates whose absence it may rely on.
    pub(crate) fn scope(&self, geometry: &L::Geometry) -> CandidateSet<L> {
        self.truths().iter().fold(CandidateSet::EMPTY, |scope, truth| scope | truth.scope(geometry))
            - self.pattern.tolerated(geometry)
    }

    /// What to draw.
    pub fn evidence(&self, board: &Board<L>) -> Evidence {
        let mut evidence = Evidence::default();
        self.pattern.draw(board, &mut evidence);
        evidence
    }
}

// These are not generic, so that other crates don't compile the wording again.
impl Step {
    /// Where to look, and no more.
    pub fn nudge(&self, board: &Board) -> String {
        self.pattern.nudge(self, board)
    }

    /// What to show on the board beside the nudge.
    pub fn focus(&self, board: &Board) -> Focus {
        self.pattern.focus(self, board)
    }

    /// The technique's name, with its variant, such as `Sashimi X-Wing`.
    pub fn name(&self, board: &Board) -> String {
        self.pattern.name(self, board).unwrap_or_else(|| self.technique.title().into())
    }

    /// The whole argument, in plain words. A long one has several lines.
    pub fn text(&self, board: &Board) -> String {
        self.pattern.text(self, board)
    }

    /// Appends [`Step::name`], a colon and [`Step::text`] to a string, which is quicker for whole paths.
    pub fn write_named_text(&self, board: &Board, text: &mut String) {
        *text += self.pattern.name(self, board).as_deref().unwrap_or(self.technique.title());
        *text += ": ";
        self.pattern.write_text(self, board, text);
    }

    /// The chain in Eureka notation, if it is one.
    pub fn notation(&self, board: &Board) -> Option<String> {
        self.pattern.notation(self, board)
    }

    /// All of its words, and its evidence.
    pub fn describe(&self, board: &Board) -> Description {
        Description {
            technique: self.technique,
            placements: self.placements.clone(),
            eliminations: self.eliminations.clone(),
            nudge: self.nudge(board),
            name: self.name(board),
            text: self.text(board),
            notation: self.notation(board),
            evidence: self.evidence(board),
        }
    }
}

impl Description {
    /// The first cell that keeps this step, which was found on `origin`, from being made on `board`.
    ///
    /// The step's argument holds on any board that has gone on from its origin: one on which no cell can take a digit
    /// that it could not take there. Besides, the board must not have decided against the conclusion.
    pub fn misfit(&self, origin: &Board, board: &Board) -> Option<Cell> {
        let possible = |board: &Board, cell| board.grid().get(cell).map_or(board.digits(cell), DigitSet::of);
        let wider =
            board.geometry().cells().iter().find(|&cell| !possible(board, cell).is_subset(possible(origin, cell)));
        let ruled_out = self.placements.iter().find(|placed| !possible(board, placed.cell).contains(placed.digit));
        let entered = self.eliminations.iter().find(|gone| board.grid().get(gone.cell) == Some(gone.digit));
        wider.or(ruled_out.or(entered).map(|candidate| candidate.cell))
    }
}
