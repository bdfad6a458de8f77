//! The order in which a teacher tries the techniques.

use super::{Level, Technique};

/// The techniques that explanations, levels and plain hints try. Their levels never fall, since [`Technique::up_to`]
/// cuts the list where a level ends.
///
/// The naked quint is left out, because the other cells of its house hold a smaller hidden subset, which is found
/// first. So are mutant fish and templates, since a forcing net shows the same and is easier to follow.
const TEACHING_ORDER: &[Technique] = {
    use Technique::*;
    &[
        FullHouse,
        HiddenSingle,
        NakedSingle,
        Pointing,
        Claiming,
        NakedPair,
        HiddenPair,
        NakedTriple,
        HiddenTriple,
        XWing,
        Skyscraper,
        TwoStringKite,
        TurbotFish,
        EmptyRectangle,
        XyWing,
        XyzWing,
        WWing,
        Swordfish,
        NakedQuad,
        HiddenQuad,
        Jellyfish,
        UniqueRectangle,
        Bug,
        RemotePair,
        HiddenRectangle,
        AvoidableRectangle,
        UniqueLoop,
        FinnedXWing,
        SimpleColors,
        FinnedSwordfish,
        MultiColors,
        XChain,
        XyChain,
        FinnedJellyfish,
        Aic,
        SueDeCoq,
        AlsXz,
        AlsXyWing,
        GroupedAic,
        AlignedExclusion,
        AlsChain,
        DeathBlossom,
        ForcingChain,
        FrankenFish,
        ForcingNet,
        NestedForcingNet,
    ]
};

impl Technique {
    /// The techniques that a teacher tries for a puzzle of this level, in order. At [`Level::Evil`] they never fail.
    pub fn up_to(level: Level) -> &'static [Self] {
        &TEACHING_ORDER[..TEACHING_ORDER.partition_point(|technique| technique.level() <= level.max(Level::Easy))]
    }

    /// Some techniques in a teacher's order. Those that a teacher skips come last.
    pub(super) fn taught_first(is_chosen: impl Fn(&Self) -> bool) -> Vec<Self> {
        let skipped = Self::ALL.iter().filter(|technique| !TEACHING_ORDER.contains(technique));
        TEACHING_ORDER.iter().chain(skipped).copied().filter(is_chosen).collect()
    }

    /// [`Technique::up_to`] without the singles, for a search that places those by itself.
    pub(crate) fn beyond_singles(level: Level) -> &'static [Self] {
        &Self::up_to(level)[Self::up_to(Level::Easy).len()..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_is_taught_with_all_techniques_up_to_it_but_three() {
        let untaught = [Technique::NakedQuint, Technique::MutantFish, Technique::Template];
        for &level in &Level::ALL[1..] {
            let mut taught = Technique::up_to(level).to_vec();
            taught.sort();
            let is_due = |technique: &Technique| technique.level() <= level && !untaught.contains(technique);
            assert_eq!(taught, Technique::ALL.iter().copied().filter(is_due).collect::<Vec<_>>(), "{level}");
        }
    }
}
