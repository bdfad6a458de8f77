//! The numbers of the scale, and the methods that earn them.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

/// A number on Sudoku Explainer's scale, from 1.0 to about 11.9. A full grid has 0.0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// What Explainer gives a puzzle that none of its methods can go on with. Only pencil-mark puzzles get it.
    pub const BEYOND: Self = Self(200);

    /// 72 makes 7.2.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// 7.2 gives 72.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The rating as a number.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// Whether some step can have this rating.
    pub(crate) fn is_on_scale(self) -> bool {
        matches!(self.0, 45..=54 | 56..=62 | 65..) || Method::ALL.iter().any(|method| method.base() == self)
    }

    /// The nearest rating.
    pub(super) fn round(difficulty: f64) -> Self {
        Self((difficulty * 10.0 + 0.5) as u8)
    }

    /// This base, raised for a proof of this size.
    pub(super) fn for_size(self, size: u32) -> Self {
        Self(self.0 + length_term(size))
    }

    /// The size of the largest proof that rates no more than `limit` with this base, or 0 if the base itself is higher.
    pub(super) fn largest_size(self, limit: Self) -> u32 {
        limit.0.checked_sub(self.0).map_or(0, |term| ceilings().nth(term.into()).unwrap_or(u32::MAX))
    }
}

/// The largest size of proof that adds no tenth to a rating, one tenth, two tenths and so on: 6, 8, 10, 14, 18, 26...
fn ceilings() -> impl Iterator<Item = u32> {
    (0..56).map(|step| 2 + ((4 + 2 * (step % 2)) << (step / 2)))
}

/// The tenths that a proof of this size adds.
pub(super) fn length_term(size: u32) -> u8 {
    ceilings().take_while(|&ceiling| size > ceiling).count() as u8
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// The text is not a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a rating from 0 to 20 with at most one decimal, such as 7.2")]
pub struct ParseRatingError;

impl FromStr for Rating {
    type Err = ParseRatingError;

    fn from_str(text: &str) -> Result<Self, ParseRatingError> {
        let number: f64 = text.trim().parse().map_err(|_| ParseRatingError)?;
        Some(Self::round(number))
            .filter(|rating| rating.to_f64() == number && *rating <= Self::BEYOND)
            .ok_or(ParseRatingError)
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.to_f64())
    }
}

macro_rules! methods {
    ($($variant:ident $name:literal $tenths:literal,)+) => {
        /// A kind of step in Explainer's list, in the order in which it tries them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Method {
            $(#[doc = concat!("`", $name, "`")] $variant,)+
        }

        impl Method {
            /// Every method, in the order in which Explainer tries them.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name in JSON. Where hints have the same technique, it is that technique's name.
            pub const fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }

            /// Its lowest rating.
            pub const fn base(self) -> Rating {
                Rating([$($tenths),+][self as usize])
            }
        }
    };
}

methods! {
    None "none" 0,
    FullHouse "full-house" 10,
    HiddenSingleInBox "hidden-single" 12,
    HiddenSingleInLine "hidden-single" 15,
    DirectPointing "pointing" 17,
    DirectClaiming "claiming" 19,
    DirectHiddenPair "hidden-pair" 20,
    NakedSingle "naked-single" 23,
    DirectHiddenTriple "hidden-triple" 25,
    Pointing "pointing" 26,
    Claiming "claiming" 28,
    NakedPair "naked-pair" 30,
    XWing "x-wing" 32,
    HiddenPair "hidden-pair" 34,
    NakedTriple "naked-triple" 36,
    Swordfish "swordfish" 38,
    HiddenTriple "hidden-triple" 40,
    XyWing "xy-wing" 42,
    XyzWing "xyz-wing" 44,
    UniqueRectangle "unique-rectangle" 45,
    UniqueLoop "unique-loop" 46,
    NakedQuad "naked-quad" 50,
    Jellyfish "jellyfish" 52,
    HiddenQuad "hidden-quad" 54,
    Bug "bug" 56,
    AlignedPair "aligned-exclusion" 62,
    XCycle "x-chain" 65,
    YCycle "xy-chain" 65,
    XChain "x-chain" 66,
    MixedChain "aic" 70,
    AlignedTriple "aligned-exclusion" 75,
    Nishio "forcing-net" 75,
    MultipleChains "forcing-chain" 80,
    DynamicChains "forcing-net" 85,
    DynamicChainsWithPatterns "forcing-net" 90,
    NestedChains "nested-forcing-net" 95,
    NestedMultipleChains "nested-forcing-net" 100,
    NestedDynamicChains "nested-forcing-net" 105,
    TwiceNestedChains "nested-forcing-net" 110,
    Beyond "beyond" 200,
}

impl Serialize for Method {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
