//! One of two players at one screen: their name, handicap, keys, buttons and handling.

use crate::context::Context;
use crate::features::versus::english as say;
use crate::input::{Control, is_pad};
use crate::page::Page;
use crate::session::Steering;
use crate::settings::Settings;
use crate::text::{self, Text};
use crate::ui::{handicap, typed};
use std::ops::RangeInclusive;
use tetro_room::{Burden, Handicap, clean_name};
use tetro_store::Fields;

/// Each control, with its usual key for the left player and for the right.
const KEYS: [(Control, [&str; 2]); 7] = [
    (Control::Left, ["KeyA", "ArrowLeft"]),
    (Control::Right, ["KeyD", "ArrowRight"]),
    (Control::Clockwise, ["KeyW", "ArrowUp"]),
    (Control::Anticlockwise, ["KeyQ", "Period"]),
    (Control::SoftDrop, ["KeyS", "ArrowDown"]),
    (Control::HardDrop, ["Space", "Enter"]),
    (Control::Hold, ["KeyE", "Slash"]),
];
/// The settings that each has their own of.
const HANDLING: [&str; 3] = ["das", "arr", "sdf"];

/// 0 is the left and has the first pad, and 1 is the right.
#[derive(Clone, Copy, PartialEq)]
pub struct Player(pub usize);

impl Player {
    pub const BOTH: [Self; 2] = [Self(0), Self(1)];

    pub fn side(self) -> Text {
        if self.0 == 0 { say::left_player() } else { say::right_player() }
    }

    /// It may be empty.
    pub fn given_name(self, settings: &Settings) -> String {
        clean_name(settings.two_players.get(&self.name("name")).unwrap_or_default())
    }

    pub fn title(self, settings: &Settings) -> Text {
        Some(self.given_name(settings))
            .filter(|name| !name.is_empty())
            .map_or(self.side(), Text::Verbatim)
    }

    pub fn handicap(self, settings: &Settings) -> Handicap {
        let mut handicap = Handicap::default();
        for burden in Burden::ALL {
            if let Some(value) = settings.two_players.parsed(&self.name(&burden.to_string())) {
                handicap.set(burden, value);
            }
        }
        handicap
    }

    /// In storage and in commands.
    pub fn name(self, of: &str) -> String {
        format!("{}.{of}", ["left", "right"][self.0])
    }

    /// The player that a name is of, and the rest of it.
    pub fn in_name(name: &str) -> Option<(Self, &str)> {
        Self::BOTH
            .into_iter()
            .find_map(|player| Some((player, name.strip_prefix(&player.name(""))?)))
    }

    /// A control's key, and then its pad's button. Either may have been taken for something else.
    fn keys(self, control: Control, settings: &Settings) -> [&str; 2] {
        let key = KEYS.iter().find(|row| row.0 == control).map(|row| row.1[self.0]);
        let button = control.default_keys().split(',').find(|key| is_pad(key));
        [("key", key), ("pad", button)].map(|(kind, usual)| {
            let name = self.name(&format!("{kind}.{}", control.name()));
            settings.two_players.get(&name).or(usual).unwrap_or_default()
        })
    }

    /// A stick moves the piece as it does for one player, unless it has been bound.
    pub fn control(self, code: &str, pad: usize, settings: &Settings) -> Option<Control> {
        let is_stick = pad == self.0 && code.starts_with("Axis");
        let mut controls = KEYS.iter().map(|row| row.0).filter(|_| is_stick);
        let usual = controls.find(|it| it.default_keys().split(',').any(|key| key == code));
        self.bound_control(code, pad, settings).or(usual)
    }

    fn bound_control(self, code: &str, pad: usize, settings: &Settings) -> Option<Control> {
        let mut controls = KEYS.iter().map(|row| row.0).filter(|_| !is_pad(code) || pad == self.0);
        controls.find(|&control| self.keys(control, settings).contains(&code))
    }

    /// Whatever had the key gets this control's old one, so that nothing is left without.
    pub fn bind(self, control: Control, code: &str, settings: &mut Settings) {
        let kind = if is_pad(code) { "pad" } else { "key" };
        let old = self.keys(control, settings)[usize::from(is_pad(code))].to_owned();
        for player in Self::BOTH {
            if let Some(loser) = player.bound_control(code, self.0, settings) {
                settings.two_players.set(&player.name(&format!("{kind}.{}", loser.name())), &old);
            }
        }
        settings.two_players.set(&self.name(&format!("{kind}.{}", control.name())), code);
    }

    /// The usual settings, with this player's handling.
    fn settings(self, shared: &Settings) -> Settings {
        let mut fields = Fields::default();
        for name in HANDLING {
            shared
                .two_players
                .get(&self.name(name))
                .into_iter()
                .for_each(|it| fields.set(name, it));
        }
        Settings::read(&fields)
    }

    pub fn steering(self, context: &Context) -> Steering {
        Steering { keys: self.settings(&context.settings).handling, ..context.steering() }
    }

    /// `None` unless each player has their own of that setting.
    pub fn range(name: &str) -> Option<RangeInclusive<u16>> {
        let mut numbers = Settings::default().numbers().into_iter();
        numbers.find(|it| it.0 == name && HANDLING.contains(&name)).map(|(.., range)| range)
    }

    /// `binding` is the control that waits for a key.
    pub fn show(self, row: &mut Page, binding: Option<Control>, context: &Context) {
        let (settings, handling) = (&context.settings, self.steering(context).keys);
        row.text("name", self.side());
        row.data("id", self.name(""));
        row.data("given-name", self.given_name(settings));
        handicap::show(row, &self.name(""), self.handicap(settings));
        row.list("bindings", KEYS.map(|row| row.0), |row, control| {
            let [key, button] = self.keys(control, settings).map(|it| settings.bindings.cap(it));
            row.data("id", self.name(control.name()));
            row.text("label", text::control(control));
            row.state("capturing", binding == Some(control));
            row.text(
                "cap",
                if binding == Some(control) { say::press_a_key() } else { Text::verbatim(key) },
            );
            row.data("pad", button);
        });
        let values = [
            (
                say::repeat_delay(typed::unit(context)),
                typed::shown(handling.repeat_delay.get(), context),
            ),
            (
                say::repeat_interval(typed::unit(context)),
                typed::shown(handling.repeat_interval.get(), context),
            ),
            (say::soft_drop_speed(), typed::shown_multiple(handling.soft_drop)),
        ];
        row.list("handling", HANDLING.into_iter().zip(values), |row, (name, (label, value))| {
            row.data("id", self.name(name));
            row.text("label", label);
            row.text("value", value);
        });
    }
}
