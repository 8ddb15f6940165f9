//! What the app tells programs about itself.

use super::Supply;
use crate::scene::Diagram;
use tetro_core::{Replay, Run};

/// The app at one moment, for `window.tetro`.
pub struct Snapshot {
    /// The screen's name.
    pub screen: &'static str,
    /// The game on screen, or behind the menu that is.
    pub game: Option<(Run, Replay)>,
    /// What the board screen shows instead.
    pub diagram: Option<Diagram>,
    /// In a puzzle, the pieces that are left.
    pub supply: Option<Supply>,
    /// The link to a room, while that is open.
    pub invite: Option<String>,
    /// In a room.
    pub seats: Option<Vec<SeatState>>,
}

/// A seat of a room.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[allow(missing_docs)]
pub struct SeatState {
    pub name: String,
    pub alive: bool,
    pub placed: u32,
}
