//! The player's settings. One list of names drives their validation, their storage and their form.

mod handling;
mod kinds;

pub use handling::{Handling, Preset};
pub use kinds::{Animation, Palette, SoftDrop, View};

use crate::fields::Fields;
use crate::input::{Bindings, Tuning};
use kinds::{DigGoal, MarathonGoal, Percent, Setting, SprintGoal, Within};
use std::ops::RangeInclusive;
use std::str::FromStr;

#[derive(Clone, Debug)]
pub struct Settings {
    pub handling: Handling,
    pub bindings: Bindings,
    /// In percent of a stick's travel.
    pub dead_zone: Within<10, 90>,

    /// In percent.
    pub drag_sensitivity: Within<50, 200>,
    /// In hundredths of a pixel a millisecond.
    pub flick_speed: Within<20, 150>,
    pub left_turns_back: bool,
    pub haptics: bool,
    pub buttons: bool,

    pub view: View,
    pub animation: Animation,
    pub palette: Palette,
    pub patterns: bool,
    pub contrast: bool,
    pub ghost: Percent,
    pub grid: Percent,

    pub sound_volume: Percent,
    pub music_volume: Percent,
    pub muted: bool,

    pub classic_level: Within<1, 15>,
    pub marathon_level: Within<1, 15>,
    pub marathon_goal: MarathonGoal,
    pub sprint_goal: SprintGoal,
    pub dig_goal: DigGoal,
    /// As the level whose speed it is, or 0 for none.
    pub practice_gravity: Within<0, 20>,
    pub opponent: Within<1, 8>,
    pub drill: bool,
    pub lesson_seen: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            handling: Preset::Standard.handling(),
            bindings: Bindings::read(&Fields::default()),
            dead_zone: Within(50),
            drag_sensitivity: Within(100),
            flick_speed: Within(50),
            left_turns_back: false,
            haptics: true,
            buttons: false,
            view: View::Flat,
            animation: Animation::AsTheSystem,
            palette: Palette::Usual,
            patterns: false,
            contrast: false,
            ghost: Within(70),
            grid: Within(30),
            sound_volume: Within(60),
            music_volume: Within(0),
            muted: false,
            classic_level: Within(1),
            marathon_level: Within(1),
            marathon_goal: MarathonGoal(150),
            sprint_goal: SprintGoal(40),
            dig_goal: DigGoal(18),
            practice_gravity: Within(0),
            opponent: Within(1),
            drill: false,
            lesson_seen: false,
        }
    }
}

impl Settings {
    /// Each setting by its name in storage and in the page. A name never changes.
    fn named(&mut self) -> Vec<(&'static str, &mut dyn Setting)> {
        vec![
            ("das", &mut self.handling.repeat_delay),
            ("arr", &mut self.handling.repeat_interval),
            ("sdf", &mut self.handling.soft_drop),
            ("dcd", &mut self.handling.repeat_pause),
            ("guard", &mut self.handling.drop_guard),
            ("drag", &mut self.drag_sensitivity),
            ("flick", &mut self.flick_speed),
            ("left-tap", &mut self.left_turns_back),
            ("haptics", &mut self.haptics),
            ("buttons", &mut self.buttons),
            ("dead-zone", &mut self.dead_zone),
            ("view", &mut self.view),
            ("motion", &mut self.animation),
            ("palette", &mut self.palette),
            ("patterns", &mut self.patterns),
            ("contrast", &mut self.contrast),
            ("ghost", &mut self.ghost),
            ("grid", &mut self.grid),
            ("sound", &mut self.sound_volume),
            ("music", &mut self.music_volume),
            ("muted", &mut self.muted),
            ("start-level", &mut self.classic_level),
            ("marathon-level", &mut self.marathon_level),
            ("marathon", &mut self.marathon_goal),
            ("sprint", &mut self.sprint_goal),
            ("dig", &mut self.dig_goal),
            ("gravity", &mut self.practice_gravity),
            ("opponent", &mut self.opponent),
            ("drill", &mut self.drill),
            ("lesson", &mut self.lesson_seen),
        ]
    }

    /// Each setting's name, number and range.
    pub fn numbers(&self) -> Vec<(&'static str, u16, RangeInclusive<u16>)> {
        let mut settings = self.clone();
        settings.named().into_iter().map(|(name, it)| (name, it.number(), it.range())).collect()
    }

    /// A number that is out of range changes nothing.
    pub fn assign(&mut self, Assignment { name, number }: Assignment) {
        for (found, setting) in self.named() {
            if found == name && setting.range().contains(&number) {
                setting.set(number);
            }
        }
    }

    /// A value that is missing or out of range falls back alone.
    pub fn read(fields: &Fields) -> Self {
        let mut settings = Self { bindings: Bindings::read(fields), ..Self::default() };
        for (name, setting) in settings.named() {
            if let Some(number) = fields.parsed(name).filter(|it| setting.range().contains(it)) {
                setting.set(number);
            }
        }
        settings
    }

    /// Only what differs from the defaults, so that a backup's settings can fill in the rest.
    pub fn write(&self) -> Fields {
        let mut fields = Fields::stored();
        for ((name, number, _), (_, usual, _)) in
            self.numbers().into_iter().zip(Self::default().numbers())
        {
            if number != usual {
                fields.set(name, number);
            }
        }
        self.bindings.write(&mut fields);
        fields
    }

    /// Takes on other settings, but keeps what is known of the keyboard.
    pub fn adopt(&mut self, mut other: Self) {
        other.bindings.learn_caps_of(&self.bindings);
        *self = other;
    }

    pub fn reset(&mut self) {
        self.adopt(Self { lesson_seen: self.lesson_seen, ..Self::default() });
    }

    /// How to read gestures where a cell is `cell` CSS pixels wide.
    pub fn tuning(&self, cell: f32) -> Tuning {
        Tuning {
            // A tiny well would otherwise make the piece leap about.
            cell: cell.max(16.0) / self.drag_sensitivity.share(),
            flick: self.flick_speed.share(),
            left_turns_back: self.left_turns_back,
        }
    }
}

/// A new number for a setting, from a form control: `das 90`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assignment {
    name: &'static str,
    number: u16,
}

impl FromStr for Assignment {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (name, number) = text.split_once(' ').ok_or(())?;
        let mut known = Settings::default().numbers().into_iter().map(|(name, ..)| name);
        let name = known.find(|&known| known == name).ok_or(())?;
        Ok(Self { name, number: number.parse().or(Err(()))? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_tuning_is_that_of_the_default_settings() {
        assert_eq!(Settings::default().tuning(32.0), Tuning::default());
    }
}
