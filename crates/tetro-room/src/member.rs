//! Someone in a room.

use crate::Handicap;
use serde::{Deserialize, Serialize};

const MOST_NAME_CHARS: usize = 40;

/// A member's number, from 1, which is the host's.
pub type Id = u8;

/// A name as it may be shown: short, on one line, and unable to reverse the words around it.
pub fn clean_name(name: &str) -> String {
    let is_layout = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = name.trim().chars().filter(|&c| !c.is_control() && !is_layout(c));
    shown.take(MOST_NAME_CHARS).collect()
}

/// A [clean](clean_name) name, wherever it came from. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl From<String> for Name {
    fn from(name: String) -> Self {
        Self(clean_name(&name))
    }
}

impl Name {
    /// The name, to be shown as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Whether a member is there, or why not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    /// In touch.
    #[default]
    Here,
    /// Out of touch, with so many seconds left to return.
    Away(u8),
    /// They did not return in time.
    Lost,
    /// They chose to go.
    Left,
    /// Their page broke the protocol.
    Dropped,
    /// The host has sent them away, and their browser cannot come back.
    Removed,
}

/// A player, a watcher or a computer. One who has gone stays on the scoreboard.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Member {
    pub id: Id,
    pub name: Name,
    /// The level of a computer.
    pub computer: Option<u8>,
    pub presence: Presence,
    pub watches: bool,
    /// It holds through a match.
    pub is_ready: bool,
    pub handicap: Handicap,
    /// 0 or 1.
    pub team: u8,
    /// The rounds that they have won in the latest match.
    pub score: u8,
    /// They won that match.
    pub is_champion: bool,
    /// The rounds that they have won this evening, and those that they have played.
    pub wins: u32,
    pub played: u32,
    /// The number of the first round that they were there for.
    pub first_round: u32,
    /// The number of the last that they played.
    pub last_round: u32,
}

impl Member {
    /// Whether they still have a place in the room.
    pub fn is_present(&self) -> bool {
        matches!(self.presence, Presence::Here | Presence::Away(_))
    }

    /// Whether that place is a player's.
    pub fn is_player(&self) -> bool {
        self.is_present() && !self.watches
    }

    pub(crate) fn go(&mut self, why: Presence) {
        (self.presence, self.is_ready) = (why, false);
    }
}
