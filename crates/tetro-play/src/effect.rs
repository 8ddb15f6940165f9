//! What the app asks the outside to do.

use crate::platform::{Call, Cue};
use crate::scene::{Appearance, Picture};
use crate::thinking::Job;
use tetro_store::{BackupText, Request};

/// Something for the outside to do.
#[derive(Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "each is made once and taken apart at once")]
pub enum Effect {
    /// Load the rest of the app, and send it back.
    LoadLater,
    /// Fetch the puzzles, and send them back.
    FetchPuzzles,
    /// Use the network, and send back its news.
    Network(Call),
    /// Play a sound.
    Sound(Cue),
    /// Vibrate for this many milliseconds.
    Vibrate(u32),
    /// Offer a link or a code to the share sheet, or else copy it.
    Share(String),
    /// Offer a picture and its link to the share sheet, or else save the one and copy the other.
    SharePicture(Box<Poster>),
    /// Put text on the clipboard.
    Copy(String),
    /// Add this to a backup, and save that if it is the last.
    Backup(BackupText),
    /// Save a file.
    #[allow(missing_docs)]
    Download { name: String, text: String },
    /// Put a picture on the clipboard if that is wanted and allowed, or else save it.
    #[allow(missing_docs)]
    Picture { name: String, bytes: Vec<u8>, wants_copy: bool },
    /// Save the file that has waited for a press.
    SaveFile,
    /// Load the page again.
    Reload,
    /// Work the menus.
    Navigate(Navigation),
    /// Enter or leave fullscreen.
    Fullscreen,
    /// Ask the browser not to evict our storage, and then measure it.
    Persist,
    /// Say how much room there is.
    MeasureSpace,
    /// Serve this, and send back its replies with the ticket.
    Store(Ticket, Request),
    /// Have this thought about, and send back its answer.
    Think(Job),
    /// Give up the job that is out, and send no answer to it.
    StopThinking,
}

/// Names the screen that has made a request. The default is home's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ticket(pub(crate) u32);

/// What a picture of a result shows.
#[derive(Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Poster {
    /// Of its file.
    pub name: String,
    pub title: String,
    pub result: String,
    /// Labels and their values.
    pub figures: Vec<(String, String)>,
    pub sign: Picture,
    pub well: Picture,
    pub appearance: Appearance,
    /// The site's, which is written on it.
    pub address: String,
    pub link: String,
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
