//! Carries out what the app asks for.

use crate::{audio, device, focus, share};
use tetro_play::Effect;

pub fn run(effect: &Effect) {
    match *effect {
        Effect::Sound(cue) => audio::play(cue),
        Effect::Vibrate(ms) => device::vibrate(ms),
        Effect::Share(ref text) => share::share(text),
        Effect::Copy(ref text) => share::copy(text),
        Effect::Download { ref name, ref text } => share::download(name, text).unwrap_or_default(),
        Effect::Navigate(way) => focus::navigate(way).unwrap_or_default(),
        Effect::Fullscreen => device::toggle_fullscreen(),
        Effect::Persist => device::ask_to_persist(),
    }
}
