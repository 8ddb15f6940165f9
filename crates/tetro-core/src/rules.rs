//! What differs between modes.

/// Microseconds a row, from level 1: 0.85^(level − 1) seconds, never under 45 ms.
const GENTLE: [u32; 21] = [
    1_000_000, 850_000, 722_500, 614_125, 522_006, 443_705, 377_150, 320_577, 272_491, 231_617,
    196_874, 167_343, 142_242, 120_905, 102_770, 87_354, 74_251, 63_113, 53_646, 45_599, 45_000,
];
/// Microseconds a row, from level 1: (0.8 − 0.007 (level − 1))^(level − 1) seconds, then instant.
const STEEP: [u32; 20] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 0,
];

/// The rules of one game. [`Setup::rules`](crate::Setup::rules) gives each mode's.
///
/// ```
/// # use tetro_core::{Goal, Rules};
/// let mut half_minute = Rules::default();
/// half_minute.goal = Goal::Time(30_000);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// How fast pieces fall.
    pub gravity: Gravity,
    /// The starting level. With `None` the game stays at level 1.
    pub start_level: Option<u8>,
    /// What earns points.
    pub scoring: Scoring,
    /// The wait between marking full rows and removing them.
    pub clear_wait_ms: u16,
    /// What ends the game, short of a top-out.
    pub goal: Goal,
    /// While there is no gravity, there is no lock delay: only a hard drop locks a piece.
    pub manual_lock: bool,
    /// The game is told its [`Fact`](crate::Fact)s. Its goal ends nothing and raises no garbage, and
    /// a piece that has no room appears higher up.
    pub imported: bool,
}

/// How fast pieces fall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gravity {
    /// They hang until dropped.
    None,
    /// By level, never faster than 45 ms a row.
    #[default]
    Gentle,
    /// By level, and instant from level 20.
    Steep,
    /// Always as [`Gravity::Steep`] is at this level.
    Steady(u8),
}

impl Gravity {
    /// Practice's gravity by its number, where 0 is none.
    pub(crate) fn chosen(level: u8) -> Self {
        if level == 0 { Self::None } else { Self::Steady(level) }
    }

    /// Microseconds a row at a level: 0 is instant, and `None` is never.
    ///
    /// ```
    /// # use tetro_core::Gravity;
    /// assert_eq!(Gravity::Gentle.interval_us(2), Some(850_000));
    /// ```
    pub fn interval_us(self, level: u32) -> Option<u32> {
        let (table, level): (&[u32], _) = match self {
            Self::None => return None,
            Self::Gentle => (&GENTLE, level),
            Self::Steep => (&STEEP, level),
            Self::Steady(level) => (&STEEP, level.into()),
        };
        Some(table[(level as usize).clamp(1, table.len()) - 1])
    }
}

/// What earns points, besides drops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scoring {
    /// Cleared rows only.
    Plain,
    /// Also spins, back-to-backs, combos and perfect clears.
    #[default]
    Full,
}

/// What completes a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Nothing does.
    #[default]
    Endless,
    /// Clearing this many lines.
    Lines(u32),
    /// Lasting this many milliseconds.
    Time(u32),
    /// Clearing this many garbage rows, which the game supplies.
    Garbage(u32),
}
