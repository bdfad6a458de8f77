//! Sends each technique to its family's finder.

use std::{collections::HashSet, ops::ControlFlow};

use super::{
    Board, Flow, Sink, Step, Technique, Uniqueness, als, chains, fish, locked, nets, singles, subsets, uniqueness,
    wings,
};
use crate::board::{Layout, Nine};
use crate::cancel::{Cancel, Cancellable, Cancelled};

impl Board {
    /// Hands the first step of the first technique that has one to `take`. Returns whether there was one.
    ///
    /// A step is large, so copying it through nested results would be a measurable part of the cost of a single.
    #[inline]
    pub(super) fn find_first(
        &self,
        techniques: &[Technique],
        cancel: Cancel<'_>,
        mut take: impl FnMut(Step),
    ) -> Cancellable<bool> {
        let mut is_found = false;
        let mut sink = |step| {
            take(step);
            is_found = true;
            ControlFlow::Break(())
        };
        let flow = techniques.iter().try_for_each(|&technique| self.find(technique, cancel, &mut sink));
        if flow.is_break() && !is_found { Err(Cancelled) } else { Ok(is_found) }
    }

    /// The first step of any of the techniques that passes a test.
    pub(super) fn first_step_where(&self, techniques: &[Technique], is_wanted: impl Fn(&Step) -> bool) -> Option<Step> {
        let mut wanted = None;
        let mut sink = |step| {
            wanted = Some(step).filter(&is_wanted);
            if wanted.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let _ = techniques.iter().try_for_each(|&technique| self.find(technique, Cancel::NEVER, &mut sink));
        wanted
    }

    /// The steps of several techniques. Where some have the same effect, only the first is kept.
    pub(super) fn try_all_steps(&self, techniques: &[Technique], cancel: Cancel<'_>) -> Cancellable<Vec<Step>> {
        let (mut steps, mut effects) = (Vec::new(), HashSet::new());
        let mut keep = |step: Step| {
            if effects.insert((step.placements.clone(), step.eliminations.clone())) {
                steps.push(step);
            }
            cancel.proceed()
        };
        let flow = techniques.iter().try_for_each(|&technique| self.find(technique, cancel, &mut keep));
        if flow.is_break() { Err(Cancelled) } else { Ok(steps) }
    }

    /// Breaks only if the sink does, or if the search is cancelled.
    ///
    /// The simple techniques take microseconds and are tried most often, so they don't poll. For the same reason this
    /// is inlined: the call alone is 3% of explaining an easy puzzle.
    #[inline(always)]
    fn find(&self, technique: Technique, cancel: Cancel<'_>, sink: Sink<'_, Nine>) -> Flow {
        use Technique::*;
        match technique {
            ForcingChain | ForcingNet | NestedForcingNet => nets::find(self, technique, cancel, sink),
            _ => self.find_pattern(technique, cancel, sink),
        }
    }
}

impl<L: Layout> Board<L> {
    /// [`Board::find`] for any layout. It finds no nets, since their tables have room only for the classic board.
    #[inline(always)]
    pub(super) fn find_pattern(&self, technique: Technique, cancel: Cancel<'_>, sink: Sink<'_, L>) -> Flow {
        use Technique::*;
        let family = match technique {
            FullHouse | HiddenSingle | NakedSingle => singles::find,
            Pointing | Claiming => locked::find,
            NakedPair | HiddenPair | NakedTriple | HiddenTriple | NakedQuad | HiddenQuad | NakedQuint => subsets::find,
            XWing | Swordfish | Jellyfish | FinnedXWing | FinnedSwordfish | FinnedJellyfish | FrankenFish
            | MutantFish | Template => return fish::find(self, technique, cancel, sink),
            XyWing | XyzWing => wings::find,
            Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle | WWing | RemotePair | SimpleColors
            | MultiColors | XChain | XyChain | Aic | GroupedAic => {
                cancel.proceed()?;
                chains::find
            }
            UniqueRectangle | UniqueLoop | HiddenRectangle | AvoidableRectangle | Bug => {
                if self.uniqueness() == Uniqueness::Unknown {
                    return ControlFlow::Continue(());
                }
                uniqueness::find
            }
            AlignedExclusion | SueDeCoq | AlsXz | AlsXyWing | AlsChain | DeathBlossom => {
                cancel.proceed()?;
                als::find
            }
            ForcingChain | ForcingNet | NestedForcingNet => return ControlFlow::Continue(()),
        };
        family(self, technique, sink)
    }
}
