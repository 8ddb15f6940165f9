//! What bests are kept apart by.

use tetro_core::{Mode, Preset, Setup};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Category {
    pub mode: Mode,
    /// The level that the game starts at. In Versus, [`Category::against`] gives its meaning.
    pub level: u8,
    pub goal: u16,
    /// The computer's pieces in ten seconds, or 0 for those of its level.
    pub pace: u8,
    /// `None` is custom rules, which set no best.
    pub rules: Option<Preset>,
    /// The stage of the Descent. Such a game earns stars, and sets no best.
    pub stage: Option<u8>,
}

/// Who the opponent is.
#[derive(Clone, Copy, PartialEq)]
pub enum Against {
    Nobody,
    Computer { level: u8 },
    Friend,
}

impl Category {
    pub fn of(setup: &Setup) -> Self {
        Self {
            mode: setup.mode,
            level: setup.level,
            goal: setup.goal,
            pace: setup.pace,
            rules: setup.preset(),
            stage: setup.challenge.map(|it| it.stage),
        }
    }

    /// Whether it is a room's race, in which nobody attacks.
    pub fn is_race(self) -> bool {
        self.against() == Against::Friend && self.goal > 0
    }

    pub fn against(self) -> Against {
        match (self.mode, self.level) {
            (Mode::Versus, 0) => Against::Friend,
            (Mode::Versus, level) => Against::Computer { level },
            _ => Against::Nobody,
        }
    }
}

/// In these modes less time is better. In the others a greater result is.
pub fn is_ranked_by_time(mode: Mode) -> bool {
    matches!(mode, Mode::Sprint | Mode::Dig | Mode::Versus)
}

/// Whether a result is a time: to beat, or in Survival to outlast.
pub fn is_timed(mode: Mode) -> bool {
    is_ranked_by_time(mode) || mode == Mode::Survival
}
