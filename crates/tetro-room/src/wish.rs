//! What members can ask of a room.

use crate::{Burden, Format, Id, Name};
use serde::{Deserialize, Serialize};
use tetro_core::Ruleset;

/// What anyone can ask for. Only a player changes the terms, handicaps and teams, and only between matches.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Wish {
    Name(Name),
    /// With the [revision](crate::Evening::revision) that the player has seen.
    Ready(u32),
    Unready,
    Watch(bool),
    Leave,
    Format(Format),
    FirstTo(u8),
    Rules(Ruleset),
    Handicap(Id, Burden, u8),
    Team(Id, u8),
}

/// What the host alone can do.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    /// Seats a computer of this level.
    AddComputer(u8),
    /// Sends a member away.
    Remove(Id),
    /// Closes the door to newcomers, or opens it.
    Close(bool),
    /// Starts with those who are ready.
    Start,
    /// Gives the seat of a player who is out of touch to [their likely successor](crate::Room::successor).
    LetIn,
    /// Ends a round that only computers are left in. The one with the lowest stack wins.
    Skip,
    /// Stops a round, or lets it go on.
    Pause(bool),
}
