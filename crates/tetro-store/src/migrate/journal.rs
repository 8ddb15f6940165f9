//! What only the first release wrote to the journal: mistakes, what it set aside, and a race's rival.

use crate::fields::{Fields, Unreadable};
use crate::mistake::Mistake;

pub const MISTAKE: &str = "mistake.";
pub const UNREADABLE: &str = "unreadable.";

pub enum OldEntry<'a> {
    Mistake(Box<Mistake>),
    /// The name under which its value is to be kept as it is.
    Unreadable(&'a str),
}

/// The id of the replay that a game races, if `current` says that the game is a race in progress.
pub fn rival_of(id: &str, current: &Fields) -> Option<&'static str> {
    (current.get("game") == Some(id) && current.get("racing") == Some("1")).then_some("rival")
}

/// `None` if it is no entry of the first release, or is to stay where it is.
pub fn read_entry<'a>(name: &'a str, value: &str) -> Option<OldEntry<'a>> {
    if let Some(name) = name.strip_prefix(UNREADABLE) {
        return Some(OldEntry::Unreadable(name));
    }
    let (id, fields) = (name.strip_prefix(MISTAKE)?, Fields::parse_stored(value));
    match fields.and_then(|it| Mistake::read(id, &it).ok_or(Unreadable::Damaged)) {
        Ok(mistake) => Some(OldEntry::Mistake(mistake.into())),
        Err(Unreadable::Damaged) => Some(OldEntry::Unreadable(name)),
        Err(Unreadable::Newer) => None,
    }
}

/// The one board that the second release kept.
pub const BOARD: &str = "board";

/// Its fumen.
pub fn board_in(text: &str) -> Option<String> {
    Fields::parse(text).parsed("fumen")
}
