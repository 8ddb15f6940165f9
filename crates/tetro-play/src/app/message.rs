//! What goes into the app.

use crate::input::{Control, Pointer};
use crate::screens::Command;
use crate::thinking::Answer;

/// Something that happened outside.
#[derive(Clone, Debug)]
pub enum Message {
    /// A key went down or up.
    Key(Key),
    /// Key codes, and what is printed on those keys in the player's layout.
    KeyCaps(Vec<(String, String)>),
    /// A finger on the play screen.
    Pointer(Pointer),
    /// An on-screen button went down or up.
    #[allow(missing_docs)]
    Button { control: Control, down: bool },
    /// The gamepad as last polled.
    #[allow(missing_docs)]
    Pad { buttons: Vec<bool>, axes: Vec<f32> },
    /// The gamepad was unplugged.
    PadGone,
    /// The screen was touched, or is a touch screen.
    Touched,
    /// A control in the page was used.
    Command(Command),
    /// The page's fragment.
    Link(String),
    /// Pasted text, or that of a picked or dropped file.
    Text(String),
    /// The browser's Back button.
    Back,
    /// The page was hidden or lost the focus.
    Away,
    /// A cell of the well is now this many CSS pixels wide.
    Cell(f32),
    /// Whether the system asks for reduced motion.
    PrefersCalm(bool),
    /// The job that was asked for is done.
    Answer(Answer),
    /// Something could not be done.
    Failed(Failure),
    /// Text is on the clipboard.
    Copied,
    /// This text could be neither shared nor copied.
    NotCopied(String),
}

/// Something that the outside could not do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    /// The 3D view cannot be had.
    No3d,
    /// A file is over the limit.
    #[allow(missing_docs)]
    FileTooLarge { most_mb: u32 },
    /// A file could not be read.
    FileUnreadable,
    /// The worker died, or never started, so the job that was asked for has no answer.
    WorkerLost,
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
