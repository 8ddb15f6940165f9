//! What differs between modes.

use crate::{Feat, Ruleset, Scoring};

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

/// Frames a row in the 1989 console game, from its level 0, which is level 1 here.
const RETRO: [u8; 30] = [
    48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
    1,
];
const RETRO_FRAME_US: u32 = 16_639;

/// A rising floor brings its first row after this long, at speed 1.
const FLOOR_MS: u32 = 10_000;
/// After so many rows it has gained one more of speed.
const FLOOR_ROWS_A_SPEED: u32 = 20;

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
    /// How pieces turn, lock and attack.
    pub set: Ruleset,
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
    /// The game ends once so many pieces have locked.
    pub piece_limit: Option<u32>,
    /// A row of garbage comes by itself, at first so many times in ten seconds, and then ever more often.
    pub floor_speed: u8,
    /// A piece that has no room sweeps the well clean, and the game goes on.
    pub is_swept: bool,
    /// The stack is meant to be hidden from the player. That changes nothing in the game.
    pub is_dark: bool,
}

impl Rules {
    /// Microseconds a row at a level and a time: 0 is instant, and `None` is never.
    pub(crate) fn fall_us(&self, level: u32, clock: u32) -> Option<u32> {
        if self.gravity != Gravity::ByClock {
            return self.gravity.interval_us(level);
        }
        let Ruleset { fall_speed, fall_rises_after, fall_rise, .. } = self.set;
        let late_ms = u64::from(clock).saturating_sub(u64::from(fall_rises_after) * 1000);
        let speed = u64::from(fall_speed) * 1000 + late_ms * u64::from(fall_rise);
        100_000_000_000_u64.checked_div(speed).map(|us| us.min(u32::MAX.into()) as u32)
    }

    /// The milliseconds until the floor brings its next row, when it has brought so many.
    pub(crate) fn floor_wait_ms(&self, rows: u32) -> Option<u32> {
        let speed = u32::from(self.floor_speed) * FLOOR_ROWS_A_SPEED + rows;
        (self.floor_speed > 0).then(|| (FLOOR_MS * FLOOR_ROWS_A_SPEED).div_ceil(speed))
    }

    /// The level after so many lines.
    pub(crate) fn level(&self, lines: u32) -> u32 {
        let Some(start) = self.start_level.map(u32::from) else { return 1 };
        start.max(1 + (lines + self.spared_lines()) / 10)
    }

    /// The lines with which a game reaches a level above its first.
    pub fn lines_for_level(&self, level: u32) -> u32 {
        (level.saturating_sub(1) * 10).saturating_sub(self.spared_lines())
    }

    /// Under [`Gravity::Retro`] a high start comes to its second level early: after 100 lines, or
    /// after 60 fewer than usual.
    fn spared_lines(&self) -> u32 {
        let start = self.start_level.filter(|_| self.gravity == Gravity::Retro).unwrap_or(0);
        (u32::from(start) * 10).saturating_sub(100).min(60)
    }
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
    /// By level, as in the 1989 console game.
    Retro,
    /// By the clock, at the [`Ruleset`]'s speeds.
    ByClock,
    /// Always so many microseconds a row.
    Exact(u32),
}

impl Gravity {
    /// Practice's gravity by its number, where 0 is none.
    pub(crate) fn chosen(level: u8) -> Self {
        if level == 0 { Self::None } else { Self::Steady(level) }
    }

    /// Microseconds a row at a level: 0 is instant, and `None` is never or not by level.
    ///
    /// ```
    /// # use tetro_core::Gravity;
    /// assert_eq!(Gravity::Gentle.interval_us(2), Some(850_000));
    /// ```
    pub fn interval_us(self, level: u32) -> Option<u32> {
        let (table, level): (&[u32], _) = match self {
            Self::None | Self::ByClock => return None,
            Self::Exact(us) => return Some(us),
            Self::Retro => {
                let frames = RETRO[(level as usize).clamp(1, RETRO.len()) - 1];
                return Some(u32::from(frames) * RETRO_FRAME_US);
            }
            Self::Gentle => (&GENTLE, level),
            Self::Steep => (&STEEP, level),
            Self::Steady(level) => (&STEEP, level.into()),
        };
        Some(table[(level as usize).clamp(1, table.len()) - 1])
    }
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
    /// Making so many of a feat.
    Feat(Feat, u32),
}
