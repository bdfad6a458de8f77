//! Sends each technique to its family's finder.

use std::{collections::HashSet, ops::ControlFlow};

use super::{
    Board, Flow, Sink, Step, Technique, Uniqueness, als, chains, fish, locked, nets, singles, subsets, uniqueness,
    wings,
};

impl Board {
    /// The simplest step of a technique.
    pub fn first_step(&self, technique: Technique) -> Option<Step> {
        let mut first = None;
        let _ = self.find(technique, &mut |step| {
            first = Some(step);
            ControlFlow::Break(())
        });
        first
    }

    /// The steps of a technique: the simplest for each distinct effect.
    pub fn steps(&self, technique: Technique) -> Vec<Step> {
        self.all_steps(&[technique])
    }

    /// The steps of several techniques. Where some have the same effect, only the first is kept.
    pub fn all_steps(&self, techniques: &[Technique]) -> Vec<Step> {
        let (mut steps, mut effects) = (Vec::new(), HashSet::new());
        for &technique in techniques {
            let _ = self.find(technique, &mut |step| {
                if effects.insert((step.placements.clone(), step.eliminations.clone())) {
                    steps.push(step);
                }
                ControlFlow::Continue(())
            });
        }
        steps
    }

    pub(crate) fn find(&self, technique: Technique, sink: Sink<'_>) -> Flow {
        use Technique::*;
        let family = match technique {
            FullHouse | HiddenSingle | NakedSingle => singles::find,
            Pointing | Claiming => locked::find,
            NakedPair | HiddenPair | NakedTriple | HiddenTriple | NakedQuad | HiddenQuad | NakedQuint => subsets::find,
            XWing | Swordfish | Jellyfish | FinnedXWing | FinnedSwordfish | FinnedJellyfish | FrankenFish
            | MutantFish | Template => fish::find,
            XyWing | XyzWing => wings::find,
            Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle | WWing | RemotePair | SimpleColors
            | MultiColors | XChain | XyChain | Aic | GroupedAic => chains::find,
            UniqueRectangle | UniqueLoop | HiddenRectangle | AvoidableRectangle | Bug => {
                if self.uniqueness() == Uniqueness::Unknown {
                    return ControlFlow::Continue(());
                }
                uniqueness::find
            }
            AlignedExclusion | SueDeCoq | AlsXz | AlsXyWing | AlsChain | DeathBlossom => als::find,
            ForcingChain | ForcingNet | NestedForcingNet => nets::find,
        };
        family(self, technique, sink)
    }
}
