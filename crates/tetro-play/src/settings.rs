//! The player's settings. One table drives their validation, their storage and their form.

use crate::fields::Fields;
use crate::input::{Bindings, Tuning};

/// A setting. All are whole numbers; a switch is 0 or 1, and a choice is its place in the list.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Setting {
    RepeatDelay,
    RepeatInterval,
    SoftDrop,
    RepeatPause,
    DropGuard,
    Drag,
    Flick,
    LeftTurnsBack,
    Haptics,
    Buttons,
    DeadZone,
    View3d,
    Motion,
    Palette,
    Patterns,
    Contrast,
    Ghost,
    Grid,
    SoundVolume,
    MusicVolume,
    Muted,
    StartLevel,
    MarathonGoal,
    SprintGoal,
    DigGoal,
    PracticeGravity,
    Opponent,
    Drill,
    LessonSeen,
}

/// The soft-drop speed that stands for instant.
pub const INSTANT: u16 = 41;

/// Stored name, least, most and default, in the order of the enum.
pub static TABLE: [(Setting, &str, u16, u16, u16); 29] = [
    (Setting::RepeatDelay, "das", 0, 400, 167),
    (Setting::RepeatInterval, "arr", 0, 120, 33),
    (Setting::SoftDrop, "sdf", 2, INSTANT, 20),
    (Setting::RepeatPause, "dcd", 0, 200, 0),
    (Setting::DropGuard, "guard", 0, 300, 100),
    (Setting::Drag, "drag", 50, 200, 100),
    (Setting::Flick, "flick", 20, 150, 50),
    (Setting::LeftTurnsBack, "left-tap", 0, 1, 0),
    (Setting::Haptics, "haptics", 0, 1, 1),
    (Setting::Buttons, "buttons", 0, 1, 0),
    (Setting::DeadZone, "dead-zone", 10, 90, 50),
    (Setting::View3d, "view", 0, 1, 0),
    (Setting::Motion, "motion", 0, 3, 0),
    (Setting::Palette, "palette", 0, 1, 0),
    (Setting::Patterns, "patterns", 0, 1, 0),
    (Setting::Contrast, "contrast", 0, 1, 0),
    (Setting::Ghost, "ghost", 0, 100, 70),
    (Setting::Grid, "grid", 0, 100, 30),
    (Setting::SoundVolume, "sound", 0, 100, 60),
    (Setting::MusicVolume, "music", 0, 100, 0),
    (Setting::Muted, "muted", 0, 1, 0),
    (Setting::StartLevel, "start-level", 1, 15, 1),
    (Setting::MarathonGoal, "marathon", 0, 1, 0),
    (Setting::SprintGoal, "sprint", 0, 2, 1),
    (Setting::DigGoal, "dig", 0, 2, 1),
    (Setting::PracticeGravity, "gravity", 0, 20, 0),
    (Setting::Opponent, "opponent", 1, 8, 1),
    (Setting::Drill, "drill", 0, 1, 0),
    (Setting::LessonSeen, "lesson", 0, 1, 0),
];

/// Values for the first five settings, which are the handling.
pub static PRESETS: [(&str, [u16; 5]); 4] = [
    ("Relaxed", [230, 60, 10, 50, 160]),
    ("Standard", [167, 33, 20, 0, 100]),
    ("Quick", [125, 16, 30, 0, 70]),
    ("Competitive", [95, 0, INSTANT, 16, 40]),
];

#[derive(Clone)]
pub struct Settings {
    values: [u16; TABLE.len()],
    pub bindings: Bindings,
}

impl Settings {
    /// A value that is missing or out of range falls back alone.
    pub fn read(fields: &Fields) -> Self {
        let mut settings =
            Self { values: core::array::from_fn(|i| TABLE[i].4), bindings: Bindings::read(fields) };
        for (name, value) in fields.iter() {
            settings.set_named(name, value);
        }
        settings
    }

    /// Only what differs from the defaults, so that a backup's settings can fill in the rest.
    pub fn write(&self) -> Fields {
        let mut fields = Fields::stored();
        for &(setting, name, _, _, default) in &TABLE {
            if self.get(setting) != default {
                fields.set_number(name, self.get(setting).into());
            }
        }
        self.bindings.write(&mut fields);
        fields
    }

    /// Takes on other settings, but keeps what is known of the keyboard.
    pub fn adopt(&mut self, other: Self) {
        self.values = other.values;
        self.bindings.adopt(other.bindings);
    }

    pub fn get(&self, setting: Setting) -> u16 {
        self.values[setting as usize]
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != 0
    }

    /// A percentage as a fraction.
    pub fn share(&self, setting: Setting) -> f32 {
        f32::from(self.get(setting)) / 100.0
    }

    pub fn switch(&mut self, setting: Setting, on: bool) {
        self.values[setting as usize] = on.into();
    }

    pub fn set_named(&mut self, name: &str, value: &str) -> Option<()> {
        let &(setting, _, least, most, _) = TABLE.iter().find(|row| row.1 == name)?;
        let value = u16::try_from(value.parse::<u64>().ok()?).ok()?;
        (least..=most).contains(&value).then(|| self.values[setting as usize] = value)
    }

    pub fn preset(&self) -> Option<&'static str> {
        PRESETS.iter().find(|(_, values)| self.values.starts_with(values)).map(|&(name, _)| name)
    }

    pub fn choose_preset(&mut self, name: &str) {
        if let Some((_, values)) = PRESETS.iter().find(|&&(found, _)| found == name) {
            self.values[..values.len()].copy_from_slice(values);
        }
    }

    pub fn reset(&mut self) {
        let seen = self.is_on(Setting::LessonSeen);
        self.adopt(Self::read(&Fields::default()));
        self.switch(Setting::LessonSeen, seen);
    }

    /// How to read gestures where a cell is `cell` CSS pixels wide.
    pub fn tuning(&self, cell: f32) -> Tuning {
        Tuning {
            // A tiny well would otherwise make the piece leap about.
            cell: cell.max(16.0) / self.share(Setting::Drag),
            flick: self.share(Setting::Flick),
            left_turns_back: self.is_on(Setting::LeftTurnsBack),
        }
    }
}
