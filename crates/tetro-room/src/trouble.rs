//! What keeps a page out of a room.

use serde::{Deserialize, Serialize};

/// Why a host turns a caller away, who may call again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// Every player's place and every watcher's is taken.
    Full,
    /// The host has closed the door.
    Closed,
}

/// Why a guest's part in a room is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// The other page has an older version.
    TheyShouldReload,
    /// The other page has a newer version.
    WeShouldReload,
    /// A newer tab of the guest's browser has taken its place.
    Moved,
    /// The host has removed the guest.
    Removed,
    /// The host has left.
    HostLeft,
    /// A message could not be read.
    Malformed,
    /// A message was too long.
    Oversized,
    /// Messages or steps came too fast.
    Flooding,
    /// A message broke the rules of the round.
    Impossible,
    /// Two copies of a well differ.
    Diverged,
    /// The guest's game kept falling behind over a link that worked.
    SlowClock,
}

/// Why a host cannot tell a guest who has gone from one who cannot get through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// The broker did not answer.
    NoBroker,
    /// The guest was at the broker, and no channel opened.
    NoRoute,
}
