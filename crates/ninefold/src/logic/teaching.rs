//! The order in which a teacher tries the techniques.

use super::{Level, Technique};

/// A hidden quad comes before the naked quint beside it, so that is left out. So are mutant fish and templates, since
/// a forcing net shows the same and is easier to follow.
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
