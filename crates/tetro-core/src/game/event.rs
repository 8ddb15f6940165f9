//! What goes into a game and what comes out.

use crate::{Attack, Clear, Placement, Row, Spin, Turn};

/// Something a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Action {
    /// One column left.
    Left,
    /// One column right.
    Right,
    /// A turn, with kicks.
    Turn(Turn),
    /// One row down, paid as a soft drop.
    Down,
    /// Steps down at once, then falls faster until [`Action::SoftDropEnd`], across pieces.
    SoftDropStart,
    /// Back to plain gravity.
    SoftDropEnd,
    /// Sets soft drop to this multiple of gravity; 0 is instant. A game starts at 20.
    SoftDropSpeed(u8),
    /// Drops the piece and locks it.
    HardDrop,
    /// Swaps the piece with the held one.
    Hold,
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A new piece appeared.
    Spawned,
    /// The piece moved one column.
    Moved,
    /// The piece turned, and would score this spin if it locked there.
    Turned(Spin),
    /// The piece fell one or more rows.
    Fell,
    /// The piece went into hold.
    Held,
    /// The piece locked.
    Locked(Lock),
    /// A row is full, and is removed after the rules' wait. In Zen a row that is swept away is marked too.
    Marked {
        /// The row's height.
        y: u8,
        /// What it holds.
        row: Row,
    },
    /// The marked rows are gone.
    Removed,
    /// The game reached this level.
    LevelUp(u32),
    /// This many rows of one attack were left after cancelling. A lock may make several attacks.
    Attacked(u32),
    /// This many garbage rows rose.
    Rose(u32),
    /// Undo or redo put the game at another piece.
    Restored,
    /// The game is over.
    Ended(Ending),
}

/// How a piece locked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lock {
    /// Where.
    pub placement: Placement,
    /// The piece came by a hold.
    pub held: bool,
    /// The rows it was hard-dropped, or `None` if the lock delay ran out.
    pub dropped: Option<u8>,
    /// What it cleared.
    pub clear: Clear,
    /// The points for that, without those for the drop.
    pub points: u64,
    /// What it sent, before any cancelling.
    pub attack: Attack,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// A new piece had nowhere to appear, or garbage pushed a cell out of the top.
    ToppedOut,
    /// The goal was reached, or the opponent topped out.
    Completed,
    /// The last of a limited number of pieces did not reach the goal.
    OutOfPieces,
    /// A seat was taken out of its match with no top-out: its player left, or lost a race.
    Retired,
}
