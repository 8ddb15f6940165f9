//! What the app asks the outside to do.

use super::Cue;
use crate::thinking::Job;

/// Something for the outside to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Play a sound.
    Sound(Cue),
    /// Vibrate for this many milliseconds.
    Vibrate(u32),
    /// Offer a link or a code to the share sheet, or else copy it.
    Share(String),
    /// Put text on the clipboard.
    Copy(String),
    /// Save a file.
    #[allow(missing_docs)]
    Download { name: String, text: String },
    /// Work the menus.
    Navigate(Navigation),
    /// Enter or leave fullscreen.
    Fullscreen,
    /// Ask the browser not to evict our storage.
    Persist,
    /// Have this thought about, and send back its answer.
    Think(Job),
}

/// A move of the focus, or a press of what has it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Navigation {
    Up,
    Down,
    Left,
    Right,
    Press,
}
