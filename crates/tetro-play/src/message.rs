//! What goes into the app, and what it asks the outside to do.

use crate::input::Pointer;
use crate::prelude::*;

/// Something that happened outside.
#[derive(Clone, Debug)]
pub enum Message {
    /// A key went down or up.
    Key(Key),
    /// Key codes, and what is printed on those keys in the player's layout.
    KeyCaps(Vec<(String, String)>),
    /// A finger on the play screen.
    Pointer(Pointer),
    /// An on-screen button, named as its control is, went down or up.
    #[allow(missing_docs)]
    Button { control: String, down: bool },
    /// The gamepad as last polled.
    #[allow(missing_docs)]
    Pad { buttons: Vec<bool>, axes: Vec<f32> },
    /// The gamepad was unplugged.
    PadGone,
    /// The screen was touched, or is a touch screen.
    Touched,
    /// A menu control's `data-do`: a verb, and perhaps a space and more.
    Command(String),
    /// The page's fragment.
    Link(String),
    /// Pasted text.
    Text(String),
    /// A picked or dropped file.
    File(Vec<u8>),
    /// The browser's Back button.
    Back,
    /// The page was hidden or lost the focus.
    Away,
    /// A cell of the well is now this many CSS pixels wide.
    Cell(f32),
    /// Whether the system asks for reduced motion.
    PrefersCalm(bool),
    /// The 3D view cannot be had.
    No3d,
    /// Something could not be done, for this reason.
    Failed(&'static str),
    /// Text is on the clipboard.
    Copied,
    /// This text could be neither shared nor copied.
    NotCopied(String),
}

/// A key event.
#[derive(Clone, Debug, Default)]
pub struct Key {
    /// Its `event.code`.
    pub code: String,
    /// What it types, unless a modifier has changed that.
    pub cap: Option<String>,
    /// Down rather than up.
    pub down: bool,
    /// The browser's own repeat.
    pub repeat: bool,
    /// It is a shortcut, or a form control has a use for it.
    pub native: bool,
}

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

/// A sound.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Cue {
    Move,
    Turn,
    Hold,
    Drop,
    Lock,
    /// By rows, 1 to 4.
    Clear(u8),
    Spin,
    /// By count, from 1.
    Combo(u8),
    Perfect,
    Level,
    Danger,
    Garbage,
    Count,
    Go,
    GameOver,
    Win,
}
