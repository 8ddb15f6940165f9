//! What goes into the app.

use super::{GivenFile, Later};
use crate::effect::Ticket;
use crate::input::{Control, Pointer};
use crate::platform::News;
use crate::scene::Rect;
use crate::text::Language;
use crate::thinking::Answer;
use std::rc::Rc;
use tetro_store::Reply;

/// Something that happened outside.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "each is made once and taken apart at once")]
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
    /// One of the gamepads that are plugged in, by its `Gamepad.index`, as last polled.
    #[allow(missing_docs)]
    Pad { index: usize, buttons: Vec<bool>, axes: Vec<f32> },
    /// The gamepad with this index was unplugged.
    PadGone(usize),
    /// The system's shortcut for this command was pressed. The app takes it if the screen has a use for it.
    Shortcut(&'static str),
    /// A finger or a mouse button went down anywhere, at this place in CSS pixels. If the app takes
    /// it, the rest of that press should do nothing.
    #[allow(missing_docs)]
    Tap { place: (f32, f32), is_touch: bool },
    /// The screen is a touch screen.
    Touched,
    /// A control in the page was used: the words of its `data-do`, and then its row's id and its value.
    Command(String),
    /// The page's fragment.
    Link(String),
    /// Pasted text.
    Text(String),
    /// The files that were picked or dropped together.
    Files(Vec<GivenFile>),
    /// A file is ready to be saved, but the browser wants another press first.
    FileReady,
    /// The rest of the app has come.
    Loaded(Later),
    /// The text of `www/puzzles.txt`.
    Puzzles(String),
    /// From the network.
    Network(News),
    /// The browser's Back button.
    Back,
    /// The browser's Forward button.
    Forward,
    /// The page was hidden or lost the focus.
    Away,
    /// The player has come back to the page, or a new day has begun.
    Returned,
    /// A cell of the well is now this many CSS pixels wide.
    Cell(f32),
    /// Where the well's 10 × 20 cells are on the page, just before a touch outside a game.
    Well(Rect),
    /// Whether the system asks for reduced motion.
    PrefersCalm(bool),
    /// Whether it asks for a light theme.
    PrefersLight(bool),
    /// The language that was asked for has come.
    Language(Rc<dyn Language>),
    /// The job that was asked for is done.
    Answer(Answer),
    /// The database's reply to a request.
    Stored(Ticket, Reply),
    /// The bytes that the site uses and may use, and whether the browser has promised to keep them.
    #[allow(missing_docs)]
    Space { used: u64, allowed: u64, is_persistent: bool },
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
    /// A language could not be downloaded.
    NoLanguage,
    /// The rest of the app, or the puzzles, could not be downloaded.
    NotLoaded,
    /// The page is inside another site's, where storage may be temporary.
    Framed,
    /// The worker died, or never started, so the job that was asked for has no answer.
    WorkerLost,
}

/// A key event.
#[derive(Clone, Debug, Default)]
pub struct Key {
    /// The key's `event.code`.
    pub code: String,
    /// What it types, unless a modifier has changed that.
    pub cap: Option<String>,
    /// Down rather than up.
    pub down: bool,
    /// The browser's own repeat.
    pub repeat: bool,
    /// The key is part of a shortcut, or a form control has a use for it.
    pub native: bool,
    /// Which gamepad, if it is a pad's button.
    pub pad: usize,
}
