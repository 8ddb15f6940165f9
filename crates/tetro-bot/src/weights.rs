//! What the engine plays for.

pub use crate::profiles::Feature;
use crate::profiles::{NAMES, PROFILES};
use serde::{Deserialize, Serialize};
use tetro_core::{Mode, Ruleset, TSpins};

/// What counts as playing well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// Spins, quads and back-to-backs, for garbage or for the full score.
    Attack,
    /// Plain score and survival.
    Classic,
    /// A low, clean stack that needs no soft drops.
    Sprint,
    /// Clearing garbage with few pieces.
    Dig,
}

impl Aim {
    /// The aim that suits a mode.
    pub fn of(mode: Mode) -> Self {
        match mode {
            Mode::Classic | Mode::Retro => Self::Classic,
            Mode::Sprint | Mode::Blind => Self::Sprint,
            Mode::Dig | Mode::Survival => Self::Dig,
            _ => Self::Attack,
        }
    }

    /// The same aim under some rules. Where no turn is a spin, attack is that of plain clears.
    #[must_use]
    pub fn under(self, rules: &Ruleset) -> Self {
        if self == Self::Attack && rules.t_spins == TSpins::Off { Self::Classic } else { self }
    }
}

/// What each feature of a line of play is worth. Only the tuner needs more than [`Weights::of`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(pub [i16; NAMES.len()]);

impl Weights {
    /// The features, in order.
    pub const NAMES: &[&str] = NAMES;

    /// The column of `profiles.rs` that is tuned for attack under the league's rules.
    pub const LEAGUE: usize = 4;

    /// The weights for an aim, as tuned under Tetro's rules.
    pub fn of(aim: Aim) -> Self {
        Self::column(aim as usize)
    }

    /// The weights for an aim under any rules. Where a chain charges a surge, attack has the league's.
    pub fn under(rules: &Ruleset, aim: Aim) -> Self {
        match aim.under(rules) {
            Aim::Attack if rules.surge_at > 0 => Self::column(Self::LEAGUE),
            aim => Self::of(aim),
        }
    }

    fn column(index: usize) -> Self {
        Self(core::array::from_fn(|feature| PROFILES[feature][index]))
    }

    /// Whether spins earn anything.
    #[inline(always)]
    pub fn spins(&self) -> bool {
        self.get(Feature::Attack) != 0
    }

    /// Whether the holes of garbage are worth reaching.
    #[inline(always)]
    pub fn digs(&self) -> bool {
        self.get(Feature::Gaps1) != 0
    }

    /// The weight of one feature.
    #[inline(always)]
    pub fn get(&self, feature: Feature) -> i32 {
        self.0[feature as usize].into()
    }
}
