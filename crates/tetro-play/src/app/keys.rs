//! Where keys, pad buttons, on-screen buttons and fingers go on each screen.

use super::App;
use crate::input::{Bindings, Control, Phase, Pointer, is_pad};
use crate::message::{Cue, Effect, Key, Navigation};
use crate::screen::Screen;
use crate::settings::Setting;
use tetro_core::{Device, Input};

/// How long after a game its keys do nothing.
pub const DEAF_MS: u64 = 600;
const WAYS: [(Navigation, [&str; 3]); 4] = [
    (Navigation::Up, ["ArrowUp", "Pad12", "Axis1-"]),
    (Navigation::Down, ["ArrowDown", "Pad13", "Axis1+"]),
    (Navigation::Left, ["ArrowLeft", "Pad14", "Axis0-"]),
    (Navigation::Right, ["ArrowRight", "Pad15", "Axis0+"]),
];

impl App {
    /// True if the key is ours, so that the browser should do nothing with it.
    pub(super) fn key(&mut self, Key { code, cap, down, repeat, native }: Key) -> bool {
        // While Meta is down, macOS reports no other key's release.
        if code.starts_with("Meta") {
            self.release_keys();
        }
        if !down {
            return self.release(&code);
        }
        if native {
            return false;
        }
        self.settings.bindings.learn_cap(&code, &cap.unwrap_or_default());
        let control = self.settings.bindings.control(&code);
        let steering = self.screen.is_in_play()
            || matches!(self.screen, Screen::Lesson | Screen::Retry)
            || self.menu.trying;
        if repeat {
            // A key held since the game must not press a button on the screen that follows it.
            let held = self.held.iter().any(|(key, control)| *key == code && control.is_some());
            return if steering { control.is_some() } else { held || self.menu_key(&code, None) };
        }
        self.release(&code);
        self.device = if is_pad(&code) { Device::Gamepad } else { Device::Keyboard };
        let (taken, holds) = match self.menu.capturing {
            Some(control) => (self.capture(&code, control), None),
            None if code == "Escape" => (self.escape(), None),
            None if steering => {
                (control.inspect(|&control| self.press(control)).is_some(), control)
            }
            None => (self.menu_key(&code, control), None),
        };
        if taken {
            self.held.push((code, holds));
        }
        taken
    }

    pub(super) fn button(&mut self, name: &str, down: bool) {
        self.release(name);
        if let Some(control) = Control::from_name(name).filter(|_| down) {
            self.device = Device::Touch;
            self.press(control);
            self.held.push((name.into(), Some(control)));
        }
    }

    pub(super) fn poll_pad(&mut self, buttons: &[bool], axes: &[f32]) {
        for (code, down) in self.pad.poll(buttons, axes, self.settings.share(Setting::DeadZone)) {
            self.key(Key { code, down, ..Key::default() });
        }
    }

    pub(super) fn pointer(&mut self, at: u64, pointer: Pointer) {
        let Some(table) = self.steered() else { return };
        let actions = table.live.touch(at, pointer);
        let Some(lesson) = self.lesson.as_mut().filter(|_| self.screen == Screen::Lesson) else {
            return;
        };
        let passed = actions.iter().fold(false, |passed, &action| lesson.note(action) | passed);
        let finished = lesson.task().is_none();
        let must_hold = lesson.task().is_some_and(|task| task.name == "hold");
        if passed {
            self.sound(if finished { Cue::Level } else { Cue::Clear(1) });
        }
        // A hold tried too early would make the task of holding impossible.
        let spent = self.sandbox.as_ref().is_some_and(|table| !table.live.game().can_hold());
        if must_hold && spent && pointer.phase == Phase::Up {
            self.reset_sandbox();
        }
    }

    pub(super) fn release_keys(&mut self) {
        self.held.clear();
        if let Some(table) = self.steered() {
            table.live.let_go();
        }
    }

    pub(super) fn press(&mut self, control: Control) {
        match control {
            Control::Mute => return self.toggle(Setting::Muted),
            Control::Restart if self.screen.is_in_play() => return self.play_again(),
            Control::Hint => return self.hint(),
            Control::Pause => {
                self.escape();
                return;
            }
            _ => {}
        }
        let device = self.device;
        let Some(table) = self.steered() else { return };
        match (control, control.action()) {
            (_, Some(action)) => table.live.press(action, device),
            (Control::Undo, _) if table.live.run().can_undo() => table.live.record(Input::Undo),
            (Control::Redo, _) if table.live.run().can_redo() => table.live.record(Input::Redo),
            _ => {}
        }
    }

    /// True if the key was held.
    fn release(&mut self, code: &str) -> bool {
        let Some(i) = self.held.iter().position(|(key, _)| key == code) else { return false };
        let (_, control) = self.held.remove(i);
        if self.held.iter().all(|&(_, other)| other != control)
            && let (Some(action), Some(table)) = (control.and_then(Control::action), self.steered())
        {
            table.live.release(action);
        }
        true
    }

    fn escape(&mut self) -> bool {
        match self.screen {
            Screen::Home => return self.notice.take().is_some(),
            Screen::Paused => self.resume(),
            Screen::Over if self.now < self.deaf_until => {}
            _ if self.menu.trying => {
                self.menu.trying = false;
                self.release_keys();
            }
            _ => self.back(),
        }
        true
    }

    fn menu_key(&mut self, code: &str, control: Option<Control>) -> bool {
        let just_ended =
            matches!(self.screen, Screen::Over | Screen::Verdict) && self.now < self.deaf_until;
        if just_ended && control.is_some() {
            // Someone still hammering at the game keeps the result on screen.
            if control.and_then(Control::action).is_some() {
                self.deaf_until = self.now + DEAF_MS;
            }
            return true;
        }
        let way = WAYS.iter().find(|(_, codes)| codes.contains(&code)).map(|&(way, _)| way);
        let browsing = matches!(self.screen, Screen::Replay | Screen::Review) && !is_pad(code);
        match (code, way, control) {
            ("Enter" | "Space", ..) => return false,
            ("Pad0", ..) => self.effects.push(Effect::Navigate(Navigation::Press)),
            ("Pad1", ..) => return self.escape(),
            ("ArrowLeft", ..) if browsing => return self.command("step back"),
            ("ArrowRight", ..) if browsing => return self.command("step on"),
            ("Home", ..) if browsing => return self.command("seek 0"),
            ("End", ..) if browsing => return self.command("seek end"),
            (_, Some(way), _) => self.effects.push(Effect::Navigate(way)),
            (.., Some(Control::Mute)) => self.toggle(Setting::Muted),
            (.., Some(Control::Pause)) if self.screen == Screen::Paused => self.resume(),
            (.., Some(Control::Restart))
                if matches!(self.screen, Screen::Paused | Screen::Over) =>
            {
                self.play_again()
            }
            _ => return false,
        }
        true
    }

    /// Binds the key, and says so if another control had to give it up.
    fn capture(&mut self, code: &str, control: Control) -> bool {
        self.menu.capturing = None;
        if code == "Escape" || !Bindings::can_bind(code) {
            return code == "Escape";
        }
        let loser = self.settings.bindings.control(code).filter(|&other| other != control);
        self.change_settings(&|settings| settings.bindings.bind(code, control));
        if let Some(loser) = loser {
            let bindings = &self.settings.bindings;
            let left = bindings.keys(loser).any(|key| is_pad(key) == is_pad(code));
            let (cap, from, to) = (bindings.cap(code), loser.label(), control.label());
            let advice = if left { "" } else { " That leaves it with no key: add one." };
            self.tell(&format!("{cap} is now {to}. It was taken from {from}.{advice}"));
        }
        true
    }
}
