//! The techniques by name, and the levels that they belong to.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

/// How hard a puzzle is: the lowest tier whose techniques, with those below, solve it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Level {
    /// Full houses and hidden singles in boxes, on a puzzle with 34 givens or more.
    Beginner,
    /// All singles.
    Easy,
    /// Pointing, claiming and pairs.
    Medium,
    /// Larger subsets, basic fish, single-digit patterns and wings.
    Hard,
    /// Uniqueness, finned fish, colouring and plain chains.
    Expert,
    /// Everything else.
    Evil,
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Evil];

    /// A beginner's puzzle has at least this many givens.
    pub const BEGINNER_GIVENS: usize = 34;

    /// Its name in options and JSON.
    pub const fn name(self) -> &'static str {
        ["beginner", "easy", "medium", "hard", "expert", "evil"][self as usize]
    }
}

macro_rules! techniques {
    ($($variant:ident $name:literal $title:literal $level:ident,)+) => {
        /// A kind of deduction. They are ordered by level.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $title] $variant,)+
        }

        impl Technique {
            /// Every technique, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name in options and JSON, such as `x-wing`.
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &[$($name),+];
                NAMES[self as usize]
            }

            /// Its name in a sentence or a heading, such as `X-Wing`.
            pub const fn title(self) -> &'static str {
                const TITLES: &[&str] = &[$($title),+];
                TITLES[self as usize]
            }

            /// Its tier.
            pub const fn level(self) -> Level {
                const LEVELS: &[Level] = &[$(Level::$level),+];
                LEVELS[self as usize]
            }
        }
    };
}

techniques! {
    FullHouse "full-house" "Full House" Easy,
    HiddenSingle "hidden-single" "Hidden Single" Easy,
    NakedSingle "naked-single" "Naked Single" Easy,
    Pointing "pointing" "Pointing" Medium,
    Claiming "claiming" "Claiming" Medium,
    NakedPair "naked-pair" "Naked Pair" Medium,
    HiddenPair "hidden-pair" "Hidden Pair" Medium,
    NakedTriple "naked-triple" "Naked Triple" Hard,
    HiddenTriple "hidden-triple" "Hidden Triple" Hard,
    NakedQuad "naked-quad" "Naked Quad" Hard,
    HiddenQuad "hidden-quad" "Hidden Quad" Hard,
    NakedQuint "naked-quint" "Naked Quint" Hard,
    XWing "x-wing" "X-Wing" Hard,
    Swordfish "swordfish" "Swordfish" Hard,
    Jellyfish "jellyfish" "Jellyfish" Hard,
    Skyscraper "skyscraper" "Skyscraper" Hard,
    TwoStringKite "two-string-kite" "Two-String Kite" Hard,
    TurbotFish "turbot-fish" "Turbot Fish" Hard,
    EmptyRectangle "empty-rectangle" "Empty Rectangle" Hard,
    XyWing "xy-wing" "XY-Wing" Hard,
    XyzWing "xyz-wing" "XYZ-Wing" Hard,
    WWing "w-wing" "W-Wing" Hard,
    UniqueRectangle "unique-rectangle" "Unique Rectangle" Expert,
    UniqueLoop "unique-loop" "Unique Loop" Expert,
    HiddenRectangle "hidden-rectangle" "Hidden Rectangle" Expert,
    AvoidableRectangle "avoidable-rectangle" "Avoidable Rectangle" Expert,
    Bug "bug" "BUG" Expert,
    FinnedXWing "finned-x-wing" "Finned X-Wing" Expert,
    FinnedSwordfish "finned-swordfish" "Finned Swordfish" Expert,
    FinnedJellyfish "finned-jellyfish" "Finned Jellyfish" Expert,
    RemotePair "remote-pair" "Remote Pair" Expert,
    SimpleColors "simple-colors" "Simple Colours" Expert,
    MultiColors "multi-colors" "Multi-Colours" Expert,
    XChain "x-chain" "X-Chain" Expert,
    XyChain "xy-chain" "XY-Chain" Expert,
    Aic "aic" "Alternating Inference Chain" Expert,
    AlignedExclusion "aligned-exclusion" "Aligned Exclusion" Evil,
    SueDeCoq "sue-de-coq" "Sue de Coq" Evil,
    GroupedAic "grouped-aic" "Grouped Alternating Inference Chain" Evil,
    AlsXz "als-xz" "ALS-XZ" Evil,
    AlsXyWing "als-xy-wing" "ALS-XY-Wing" Evil,
    AlsChain "als-chain" "ALS Chain" Evil,
    DeathBlossom "death-blossom" "Death Blossom" Evil,
    FrankenFish "franken-fish" "Franken Fish" Evil,
    MutantFish "mutant-fish" "Mutant Fish" Evil,
    Template "template" "Template" Evil,
    ForcingChain "forcing-chain" "Forcing Chain" Evil,
    ForcingNet "forcing-net" "Forcing Net" Evil,
    NestedForcingNet "nested-forcing-net" "Nested Forcing Net" Evil,
}

/// The text is not the name of a [`Level`] or of a [`Technique`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of these: {0}")]
pub struct UnknownName(String);

impl UnknownName {
    fn expecting(names: impl Iterator<Item = &'static str>) -> Self {
        Self(names.collect::<Vec<_>>().join(", "))
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    /// Takes a name in any letter case.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let found = Self::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(text.trim()));
        found.copied().ok_or_else(|| UnknownName::expecting(Self::ALL.iter().map(|level| level.name())))
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    /// Takes a name or a title as people write it, such as `x-wing`, `xwing` or `Naked Pairs`.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let wanted = simplified(text);
        let found = Self::ALL.iter().find(|known| [known.name(), known.title()].map(simplified).contains(&wanted));
        found.copied().ok_or_else(|| UnknownName::expecting(Self::ALL.iter().map(|known| known.name())))
    }
}

/// A name in lower case and American spelling, without separators or a plural `s`.
fn simplified(name: &str) -> String {
    let letters = name.trim().to_lowercase().replace(['-', '_', ' '], "").replace("colour", "color");
    letters.trim_end_matches('s').to_owned()
}

macro_rules! named {
    ($($kind:ty),+) => {$(
        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }

        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }
    )+};
}

named!(Level, Technique);
crate::board::deserialize_from_text!(Level, Technique);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_and_title_gives_its_own_technique() {
        for &technique in Technique::ALL {
            assert_eq!(technique.name().parse(), Ok(technique));
            assert_eq!(technique.title().parse(), Ok(technique));
        }
    }

    #[test]
    fn names_may_be_written_loosely() {
        assert_eq!("xwing".parse(), Ok(Technique::XWing));
        assert_eq!(" Naked Pairs ".parse(), Ok(Technique::NakedPair));
        assert_eq!("simple_colour".parse(), Ok(Technique::SimpleColors));
        assert!("wing".parse::<Technique>().is_err());
    }
}
