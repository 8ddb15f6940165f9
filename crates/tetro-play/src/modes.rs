//! How each mode is offered, named and measured.

use crate::prelude::*;
use crate::settings::{Setting, Settings};
use crate::text::{capitalised, clock, counted, grouped};
use tetro_core::{Game, Goal, Mode, Setup};

/// A mode with the options that the player has chosen for it.
pub fn chosen_setup(mode: Mode, seed: u64, settings: &Settings) -> Setup {
    let mut setup = Setup::new(mode, seed);
    let pick = |setting, goals: &[u16]| goals[usize::from(settings.get(setting))];
    setup.goal = match mode {
        Mode::Marathon => pick(Setting::MarathonGoal, &[150, 0]),
        Mode::Sprint => pick(Setting::SprintGoal, &[20, 40, 100]),
        Mode::Dig => pick(Setting::DigGoal, &[10, 18, 100]),
        _ => 0,
    };
    setup.level = match mode {
        Mode::Classic | Mode::Marathon => settings.get(Setting::StartLevel) as u8,
        Mode::Practice => settings.get(Setting::PracticeGravity) as u8,
        Mode::Versus => settings.get(Setting::Opponent) as u8,
        _ => 1,
    };
    setup
}

/// What bests are kept apart by.
#[derive(Clone, Copy, PartialEq)]
pub struct Category {
    pub mode: Mode,
    pub level: u8,
    pub goal: u16,
}

impl Category {
    pub fn of(setup: &Setup) -> Self {
        Self { mode: setup.mode, level: setup.level, goal: setup.goal }
    }

    /// `Sprint 40`, `Classic, level 5`
    pub fn title(self) -> String {
        let mut title = capitalised(self.mode.name());
        match (self.mode, u32::from(self.goal)) {
            (Mode::Marathon, 0) => title += " endless",
            (Mode::Sprint | Mode::Dig, goal) => title += &format!(" {goal}"),
            _ => {}
        }
        if self.mode == Mode::Versus || (self.level > 1 && self.mode != Mode::Practice) {
            title += &format!(", level {}", u32::from(self.level));
        }
        title
    }
}

/// Whether the mode is ranked by time, where less is better, rather than by score.
pub fn is_raced(mode: Mode) -> bool {
    matches!(mode, Mode::Sprint | Mode::Dig | Mode::Versus)
}

pub fn has_countdown(mode: Mode) -> bool {
    !matches!(mode, Mode::Classic | Mode::Marathon | Mode::Practice)
}

/// A time or a score, as the mode ranks it.
pub fn result_text(mode: Mode, value: u64) -> String {
    if is_raced(mode) { clock(value, 3) } else { grouped(value) }
}

/// What a pace chart plots and a race compares.
pub fn measure(mode: Mode, game: &Game) -> u64 {
    let stats = game.stats();
    match mode {
        Mode::Sprint => stats.lines.into(),
        Mode::Dig => stats.garbage_lines.into(),
        Mode::Versus => stats.attack.into(),
        _ => stats.score,
    }
}

pub fn measure_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Sprint => "Lines",
        Mode::Dig => "Rows dug",
        Mode::Versus => "Rows sent",
        _ => "Score",
    }
}

pub fn measure_text(mode: Mode, value: u64) -> String {
    counted(value, if is_raced(mode) { "line" } else { "point" })
}

/// How far the game is toward its next level or its goal, from 0 to 1.
pub fn progress(game: &Game) -> f32 {
    let stats = game.stats();
    let (done, needed) = match game.rules().goal {
        _ if game.rules().start_level.is_some() => {
            let first = game.rules().start_level.is_some_and(|start| game.level() == start.into());
            if first { (stats.lines, game.level() * 10) } else { (stats.lines % 10, 10) }
        }
        Goal::Lines(goal) => (stats.lines, goal),
        Goal::Garbage(goal) => (stats.garbage_lines, goal),
        Goal::Time(limit) => (game.clock() / 1000, limit / 1000),
        _ => (0, 1),
    };
    (done as f32 / needed as f32).min(1.0)
}
