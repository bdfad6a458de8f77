//! How a player likes to play.

use serde::{Deserialize, Serialize};

/// Who writes the candidates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Notes {
    /// The player pencils them in.
    #[default]
    ByHand,
    /// Every candidate shows until it is banned.
    Automatic,
}

/// Which faults are pointed out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Checking {
    /// None.
    Off,
    /// A digit that stands twice in a house.
    #[default]
    Clashes,
    /// Those, a digit that is not the solution's, and a removed candidate that is.
    Solution,
}

impl Checking {
    /// Says to the player what is checked.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Off => "Checking is off",
            Self::Clashes => "Checking clashes only",
            Self::Solution => "Checking against the solution",
        }
    }
}

/// The settings of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Settings {
    /// Who writes the candidates.
    pub notes: Notes,
    /// Whether the candidates are kept out of sight.
    pub hides_notes: bool,
    /// Which faults are pointed out.
    pub checking: Checking,
    /// No hints, checking or notes that the game writes, and the first wrong digit ends the game.
    pub is_contest: bool,
}

impl Settings {
    /// These settings, with each change that leads from `before` to `after`.
    pub(super) fn with_changes(self, before: Self, after: Self) -> Self {
        Self {
            notes: if before.notes == after.notes { self.notes } else { after.notes },
            hides_notes: if before.hides_notes == after.hides_notes { self.hides_notes } else { after.hides_notes },
            checking: if before.checking == after.checking { self.checking } else { after.checking },
            ..self
        }
    }
}
