//! What a room plays.

use serde::{Deserialize, Serialize};
use tetro_core::{Mode, Ruleset, Setup};

/// The lines that win a race.
pub const RACE_LINES: u32 = 40;

/// Who plays against whom.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    /// Everyone against everyone.
    #[default]
    LastStanding,
    /// Two teams.
    Teams,
    /// The last round's winner against whoever has waited longest.
    WinnerStays,
    /// The first to [`RACE_LINES`], with no attacks.
    Race,
}

/// How a match is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// Who plays against whom.
    pub format: Format,
    /// The rounds that win the match: one of [`Terms::LENGTHS`].
    pub first_to: u8,
    /// The rules of every well.
    pub rules: Ruleset,
}

impl Terms {
    /// The values that [`Terms::first_to`] may have.
    pub const LENGTHS: [u8; 4] = [1, 2, 3, 5];
}

impl Default for Terms {
    fn default() -> Self {
        Self { format: Format::default(), first_to: 2, rules: Ruleset::default() }
    }
}

/// What each player's own game starts from: one seat of Versus, with no computer in it.
pub fn own_setup(seed: u64, Terms { format, rules, .. }: Terms) -> Setup {
    let mut setup = Setup::new(Mode::Versus, seed);
    (setup.ruleset, setup.level, setup.seats) = (rules, 0, Some(1));
    setup.goal = if format == Format::Race { RACE_LINES as u16 } else { 0 };
    setup
}
