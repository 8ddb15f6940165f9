//! The player's settings. `declarations.rs` lists them, and the rest follows from that list.

mod backup;
mod declarations;
mod group;
mod handling;
mod kinds;
mod row;
mod rules;

pub use backup::Additions;
pub use declarations::Settings;
pub use group::Group;
pub use handling::{Handling, Preset};
pub use kinds::{
    Animation, Choice, LanguageTag, Legend, Palette, PieceStyle, SoftDrop, Theme, View,
};
pub use row::{Form, Row, Words};
pub use rules::{ChosenRules, Custom};

use crate::input::{Bindings, Tuning};
use kinds::Within;
use std::ops::RangeInclusive;
use std::str::FromStr;
use tetro_store::Fields;

/// After this many games of some length, the keys count as learnt.
const GAMES_TO_LEARN: u16 = 3;
/// What the names of [`Settings::two_players`] start with.
const TWO_PLAYERS: [&str; 3] = ["friend.", "left.", "right."];
/// Twice as many names as two players can set.
const MOST_FOR_TWO: usize = 100;

impl Settings {
    pub fn ruleset(&self) -> tetro_core::Ruleset {
        let custom = self.custom.as_ref().map(|it| it.ruleset);
        self.rules.0.map(tetro_core::Preset::ruleset).or(custom).unwrap_or_default()
    }
    /// Each setting's name, number and range.
    pub fn numbers(&self) -> Vec<(&'static str, u16, RangeInclusive<u16>)> {
        let mut settings = self.clone();
        settings.named().into_iter().map(|(name, _, it)| (name, it.number(), it.range())).collect()
    }

    /// A number that is out of range changes nothing.
    pub fn assign(&mut self, Assignment { name, number }: Assignment) {
        self.chosen.push(name);
        for (found, _, setting) in self.named() {
            if found == name && setting.range().contains(&number) {
                setting.set(number);
            }
        }
    }

    /// A value that is missing or out of range falls back alone.
    pub fn read(fields: &Fields) -> Self {
        let mut settings = Self {
            bindings: Bindings::read(fields),
            custom: Custom::read(fields),
            ..Self::default()
        };
        let mut chosen = Vec::new();
        for (name, _, setting) in settings.named() {
            if let Some(number) = fields.parsed(name).filter(|it| setting.range().contains(it)) {
                setting.set(number);
                chosen.push(name);
            }
        }
        settings.chosen = chosen;
        let for_two = fields
            .iter()
            .filter(|(name, _)| TWO_PLAYERS.iter().any(|start| name.starts_with(start)));
        for (name, value) in for_two.take(MOST_FOR_TWO) {
            settings.two_players.set(name, value);
        }
        settings
    }

    /// Only what has been chosen, so that a backup's settings can fill in the rest.
    pub fn write(&self) -> Fields {
        let mut fields = Fields::stored();
        for ((name, number, _), (_, usual, _)) in
            self.numbers().into_iter().zip(Self::default().numbers())
        {
            if number != usual || self.chosen.contains(&name) {
                fields.set(name, number);
            }
        }
        self.bindings.write(&mut fields);
        self.custom.iter().for_each(|custom| custom.write(&mut fields));
        fields.fill_from(&self.two_players);
        fields
    }

    /// Takes on other settings, but keeps what is known of the keyboard.
    pub fn adopt(&mut self, mut other: Self) {
        other.bindings.learn_caps_of(&self.bindings);
        *self = other;
    }

    /// The language stays, or the player might not find the way back to it. Custom rules stay too.
    pub fn reset(&mut self) {
        let Self { language, lesson_seen, games_played, .. } = *self;
        let custom = self.custom.take();
        self.adopt(Self { language, lesson_seen, games_played, custom, ..Self::default() });
    }

    pub fn has_music(&self) -> bool {
        self.plays_music && !self.muted && self.music_volume.get() > 0
    }

    /// Turning it on undoes whatever else has silenced it.
    pub fn switch_music(&mut self, on: bool) {
        self.plays_music = on;
        self.muted &= !on;
        if on && self.music_volume.get() == 0 {
            self.music_volume = Self::default().music_volume;
        }
    }

    pub fn knows_the_keys(&self) -> bool {
        self.games_played.get() == GAMES_TO_LEARN
    }

    pub fn count_game(&mut self) {
        self.games_played = Within(GAMES_TO_LEARN.min(self.games_played.get() + 1));
    }

    pub fn shows_legend(&self) -> bool {
        self.legend == Legend::Always
            || (self.legend == Legend::UntilLearnt && !self.knows_the_keys())
    }

    /// How to read gestures where a cell is `cell` CSS pixels wide.
    pub fn tuning(&self, cell: f32) -> Tuning {
        Tuning {
            // A tiny well would otherwise make the piece leap about.
            cell: cell.max(16.0) / self.drag_sensitivity.share(),
            flick: self.flick_speed.share(),
            left_turns_back: self.left_turns_back,
            flick_up: self.flick_up.0,
        }
    }
}

/// A new number for a setting, from a form control: `das 90`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assignment {
    pub(crate) name: &'static str,
    pub(crate) number: u16,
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

    #[test]
    fn names_differ_and_each_control_can_show_its_default_and_stays_in_range() {
        let numbers = Settings::default().numbers();
        for (name, ..) in &numbers {
            assert_eq!(numbers.iter().filter(|it| it.0 == *name).count(), 1, "{name}");
        }
        for Row { name, form, .. } in Settings::ROWS {
            let (_, default, range) = numbers.iter().find(|it| it.0 == *name).unwrap();
            let offered = match form {
                Form::Switch => vec![0, 1],
                Form::Menu(options) => options.iter().map(|it| it.0).collect(),
                _ => continue,
            };
            assert!(offered.contains(default), "{name}");
            assert!(offered.iter().all(|it| range.contains(it)), "{name}");
        }
    }
}
