//! Where keys, pad buttons and on-screen buttons go: to the screen, to the piece, or to the menus.

use super::App;
use super::message::Key;
use crate::effect::{Effect, Navigation};
use crate::input::{Bindings, Control, Tap, is_pad};
use crate::text::say;
use crate::ui::{Activity, KeyPress, Raw};
use tetro_core::Device;

impl App {
    /// True if the key is ours, so that the browser should do nothing with it.
    pub(super) fn key(&mut self, Key { code, cap, down, repeat, native, pad }: Key) -> bool {
        // While Meta is down, macOS reports no other key's release.
        if code.starts_with("Meta") {
            self.release_keys();
        }
        if !(native && down)
            && self
                .screens
                .top_mut()
                .intercept(Raw::Key { code: &code, pad, down }, &mut self.context)
        {
            return true;
        }
        if !down {
            return self.release(&code);
        }
        if native {
            // The screen may be waiting for a key to bind, and should say why not this one.
            if !Bindings::can_bind(&code) {
                self.screens_key(&KeyPress { code: &code, control: None, repeat });
            }
            return false;
        }
        let bindings = &mut self.context.settings.bindings;
        bindings.learn_cap(&code, &cap.unwrap_or_default());
        let key = KeyPress { code: &code, control: bindings.control(&code), repeat };
        let is_steering = self.screens.top().activity() >= Activity::Steering;
        if repeat && is_steering {
            return key.control.is_some();
        }
        if repeat {
            // A key held since the game must not press a button on the screen that follows it.
            let is_from_game = self.context.held.control_of(&code).is_some();
            return is_from_game || self.screens_key(&key) || self.move_focus(&code);
        }
        self.release(&code);
        self.is_touched = false;
        self.context.device = if is_pad(&code) { Device::Gamepad } else { Device::Keyboard };
        let taken = self.screens_key(&key) || self.common_key(&key, is_steering);
        if taken {
            self.context.held.press(&code, key.control.filter(|_| is_steering));
        }
        taken
    }

    /// True if the press was meant for another screen, so that nothing should come of it.
    pub(super) fn tap(&mut self, place: (f32, f32), is_touch: bool) -> bool {
        // The end of a countdown is no change of screen to a thumb.
        let (at, screen) =
            (self.context.now, if self.is_in_play() { "playing" } else { self.screen() });
        let tap = Tap { at, place, screen };
        let is_stray = self.last_tap.replace(tap).is_some_and(|earlier| tap.strays_from(earlier));
        self.is_touched = is_touch;
        self.screens.top_mut().intercept(Raw::Tap { is_touch }, &mut self.context) || is_stray
    }

    /// The page is laid out for touch once a finger has done something. Any sooner, and the button
    /// under that finger would move before it was pressed.
    pub(super) fn follow_touch(&mut self) {
        if std::mem::take(&mut self.is_touched) {
            self.context.device = Device::Touch;
        }
    }

    pub(super) fn button(&mut self, control: Control, down: bool) {
        self.release(control.name());
        if down {
            self.context.device = Device::Touch;
            self.steer(control, Device::Buttons);
            self.context.held.press(control.name(), Some(control));
        }
    }

    pub(super) fn poll_pad(&mut self, index: usize, buttons: &[bool], axes: &[f32]) {
        let dead_zone = self.context.settings.dead_zone.share();
        let (pad, changes) = self.pads.poll(index, buttons, axes, dead_zone);
        for (code, down) in changes {
            self.key(Key { code, down, pad, ..Key::default() });
            // The screen takes in each press before the next, as it does a keyboard's.
            self.advance(self.context.now);
        }
    }

    pub(super) fn release_keys(&mut self) {
        self.context.held.clear();
        if let Some(session) = self.screens.top_mut().session() {
            session.let_go();
        }
    }

    /// True if the key was held.
    fn release(&mut self, code: &str) -> bool {
        let was_held = self.context.held.contains(code);
        if let Some(control) = self.context.held.release(code)
            && let Some(session) = self.screens.top_mut().session()
        {
            session.release(control);
        }
        was_held
    }

    fn screens_key(&mut self, key: &KeyPress) -> bool {
        let Some(next) = self.screens.top_mut().key(key, &mut self.context) else { return false };
        self.end_stall();
        self.go(next);
        true
    }

    fn common_key(&mut self, key: &KeyPress, is_steering: bool) -> bool {
        match (key.code, key.control) {
            ("Escape", _) => return self.escape(),
            (_, Some(Control::Pause)) if is_steering => return self.escape(),
            (_, Some(Control::Mute)) if is_steering => self.toggle_sound(),
            (_, Some(control)) if is_steering => self.steer(control, self.context.device),
            _ if is_steering => return false,
            ("Enter" | "Space", _) => return false,
            ("Pad0", _) => self.context.effects.push(Effect::Navigate(Navigation::Press)),
            ("Pad1", _) => return self.escape(),
            (code, _) if self.move_focus(code) => {}
            (_, Some(Control::Mute)) => self.toggle_sound(),
            _ => return false,
        }
        true
    }

    fn steer(&mut self, control: Control, device: Device) {
        if let Some(session) = self.screens.top_mut().session() {
            session.press(control, device);
        }
    }

    fn move_focus(&mut self, code: &str) -> bool {
        let way = match code {
            "ArrowUp" | "Pad12" | "Axis1-" => Navigation::Up,
            "ArrowDown" | "Pad13" | "Axis1+" => Navigation::Down,
            "ArrowLeft" | "Pad14" | "Axis0-" => Navigation::Left,
            "ArrowRight" | "Pad15" | "Axis0+" => Navigation::Right,
            _ => return false,
        };
        self.context.effects.push(Effect::Navigate(way));
        true
    }

    /// False if there was nothing to go back from, or to dismiss.
    fn escape(&mut self) -> bool {
        let has_effect = self.screens.height() > 0 || self.context.notice.is_some();
        self.command("back");
        has_effect
    }

    fn toggle_sound(&mut self) {
        self.context.change_settings(|settings| settings.muted = !settings.muted);
        let is_muted = self.context.settings.muted;
        self.context.confirm(if is_muted { say::sound_off() } else { say::sound_on() });
    }
}
