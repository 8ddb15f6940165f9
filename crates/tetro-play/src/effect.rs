//! What the app asks the outside to do.

use crate::platform::Cue;
use crate::storage::Request;
use crate::thinking::Job;

/// Something for the outside to do.
#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Load the rest of the app, and send it back.
    LoadLater,
    /// Play a sound.
    Sound(Cue),
    /// Vibrate for this many milliseconds.
    Vibrate(u32),
    /// Offer a link or a code to the share sheet, or else copy it.
    Share(String),
    /// Put text on the clipboard.
    Copy(String),
    /// Keep this for the start of the next file.
    DownloadPart(String),
    /// Save a file, which ends with this text.
    #[allow(missing_docs)]
    Download { name: String, text: String },
    /// Work the menus.
    Navigate(Navigation),
    /// Enter or leave fullscreen.
    Fullscreen,
    /// Ask the browser not to evict our storage, and then measure it.
    Persist,
    /// Say how much room there is.
    MeasureSpace,
    /// Serve this, and send back its replies.
    Store(Request),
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
