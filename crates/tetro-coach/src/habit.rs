//! Errors by kind, as a beginner would tell them apart.

use super::Claim;
use serde::{Deserialize, Serialize};

/// A kind of error.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Habit {
    /// Covering empty cells.
    Holes,
    /// Stacking on holes that are there already.
    Burying,
    /// Blocking the well.
    #[strum(serialize = "well")]
    BlockedWell,
    /// A bumpy stack, or one that the next pieces do not fit.
    #[strum(serialize = "rough")]
    RoughStack,
    /// Passing up a clear.
    #[strum(serialize = "clears")]
    MissedClears,
    /// Spoiling or overlooking the way to a quad, a spin or a perfect clear.
    Setups,
    /// Holding the wrong piece, or not holding.
    Hold,
    /// Stacking too high.
    #[strum(serialize = "height")]
    TooHigh,
}

impl Habit {
    /// Every habit, so that `ALL[habit as usize] == habit`.
    pub const ALL: [Self; 8] = [
        Self::Holes,
        Self::Burying,
        Self::BlockedWell,
        Self::RoughStack,
        Self::MissedClears,
        Self::Setups,
        Self::Hold,
        Self::TooHigh,
    ];

    /// The habit's name in files and links.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn of(claim: Claim) -> Self {
        use Claim::*;
        match claim {
            Covers { .. } => Self::Holes,
            Buries { .. } => Self::Burying,
            BlocksWell { .. } => Self::BlockedWell,
            NeedsI { .. } | Rough | FitsWorse => Self::RoughStack,
            FinishesLater { .. }
            | MissesClear { .. }
            | ClearsLess
            | MissesFinish { .. }
            | MissesCancel { .. }
            | MissesDig { .. } => Self::MissedClears,
            Burns { .. }
            | BreaksChain { .. }
            | LeavesBook { .. }
            | MissesSetup { .. }
            | SpoilsSetup { .. }
            | MissesPerfectClear { .. } => Self::Setups,
            NoCleanPlace | ShouldHold | NeedlessHold => Self::Hold,
            TopsOut | TooHigh { .. } => Self::TooHigh,
        }
    }
}
