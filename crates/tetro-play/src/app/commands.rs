//! What the menus' controls do. `index.html` names each in a `data-do` attribute.

use super::App;
use crate::input::Control;
use crate::message::Effect;
use crate::screen::Screen;
use crate::settings::{Setting, Settings};
use tetro_core::{Device, Mode};

/// Where to seek to. Anything but a number is the end.
pub fn number_or_end(text: &str) -> u32 {
    text.parse::<u64>().map_or(u32::MAX, |number| number.min(u32::MAX.into()) as u32)
}

impl App {
    /// False if there is no such command. One that makes no sense on this screen does nothing.
    pub(super) fn command(&mut self, command: &str) -> bool {
        let (verb, rest) = command.split_once(' ').unwrap_or((command, ""));
        (self.notice, self.menu.capturing) = (None, None);
        match verb {
            "play" => match Mode::from_name(rest) {
                Some(mode) if self.needs_lesson() => self.begin_lesson(Some(mode)),
                Some(mode) => self.play(mode),
                None => return false,
            },
            "again" => self.play_again(),
            "pause" => self.pause(),
            "resume" if self.screen == Screen::Paused => self.resume(),
            "continue" => self.restore(rest, false),
            "undo" => self.press(Control::Undo),
            "redo" => self.press(Control::Redo),
            "hint" => self.hint(),

            "show" => match Screen::MENUS.iter().find(|screen| screen.name() == rest) {
                Some(&screen) => self.go(screen),
                None => return false,
            },
            "back" => self.back(),
            "home" => self.go_home(),
            "lesson" => self.begin_lesson(None),
            "end-lesson" => self.end_lesson(),
            "fullscreen" => self.effects.push(Effect::Fullscreen),
            "resume" | "dismiss" => {}

            "watch" | "review" | "race" | "share" => self.use_replay(verb, rest),
            "from-here" => self.practise_from_here(),
            "copy-board" => self.copy_board(),
            "open" => {
                self.menu.box_text = rest.into();
                self.open_text(rest);
            }
            "export" => self.export(),
            "chart" => {
                self.menu.charted =
                    self.library.history.get(rest).map(|entry| entry.record.category)
            }
            "more" => self.menu.extra_pages += 1,

            _ => {
                return self.transport_command(verb, rest)
                    || self.coach_command(verb, rest)
                    || self.settings_command(verb, rest);
            }
        }
        true
    }

    pub(super) fn toggle(&mut self, setting: Setting) {
        self.change_settings(&|settings| settings.switch(setting, !settings.is_on(setting)));
        if setting == Setting::Muted {
            self.confirm(if self.settings.is_on(setting) { "Sound off" } else { "Sound on" });
        }
    }

    fn needs_lesson(&self) -> bool {
        self.device == Device::Touch
            && !self.settings.is_on(Setting::LessonSeen)
            && self.library.history.newest_first().next().is_none()
    }

    fn transport_command(&mut self, verb: &str, rest: &str) -> bool {
        let viewer = self.viewer.as_mut().filter(|_| self.screen == Screen::Replay);
        match (verb, viewer) {
            ("run", Some(viewer)) => viewer.toggle(self.now),
            ("speed", Some(viewer)) => viewer.change_speed(self.now),
            ("step", Some(viewer)) => viewer.step(rest == "on"),
            ("seek", Some(viewer)) => viewer.seek(number_or_end(rest)),
            _ => return matches!(verb, "run" | "speed"),
        }
        true
    }

    fn settings_command(&mut self, verb: &str, rest: &str) -> bool {
        let (name, value) = rest.split_once(' ').unwrap_or_default();
        match verb {
            "set" => self
                .change_settings(&|settings| settings.set_named(name, value).unwrap_or_default()),
            "switch-view" => self.toggle(Setting::View3d),
            "preset" => self.change_settings(&|settings| settings.choose_preset(rest)),
            "reset" if self.menu.resetting => {
                self.change_settings(&Settings::reset);
                self.confirm("Every setting is back to its default.");
            }
            "bind" => self.menu.capturing = Control::from_name(rest),
            "unbind" => self.change_settings(&|settings| settings.bindings.unbind(rest)),
            "try" | "reset" => {}
            _ => return false,
        }
        self.menu.resetting = verb == "reset" && !self.menu.resetting;
        self.menu.trying = verb == "try" && self.screen == Screen::Settings;
        true
    }
}
