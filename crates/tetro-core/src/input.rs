//! What a run is told, and when.

use crate::{Action, Fact};

/// What a [`Run`](crate::Run) takes and a [`Replay`](crate::Replay) records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Input {
    /// The player's action.
    Press(Action),
    /// The player's action, made by a held key or a continuing drag, so not a new press.
    Repeat(Action),
    /// Takes back the last piece, in Practice.
    Undo,
    /// Puts back what was undone.
    Redo,
    /// The player's actions come from this device from now on.
    Device(Device),
    /// Sets the gravity from now on, in Practice, as [`Setup::level`](crate::Setup::level) does at
    /// the start. Undo and redo leave it as it is. At a [seat](crate::Setup::seats), 0 is no gravity, 1 is
    /// that of the rules, and any other level applies wherever it is the faster.
    Gravity(u8),
    /// The player was shown a hint for the piece in play. It changes nothing in the game.
    Hint,
    /// What happened next in an imported game.
    Fact(Fact),
    /// An attack of so many rows arrives: at a [seat](crate::Setup::seats), in Practice or in an imported game.
    Garbage(u8),
}

/// What a game is played with. The numbers are those of the replay format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Device {
    /// Keys.
    #[default]
    Keyboard = 0,
    /// Gestures.
    Touch = 1,
    /// A gamepad.
    Gamepad = 2,
    /// Buttons on the screen.
    Buttons = 3,
}

/// An input and its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// Milliseconds since the start.
    pub at: u32,
    /// What was done.
    pub input: Input,
}

/// One of a run's wells, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub u8);

impl Seat {
    /// The first seat, and the only one outside Versus.
    pub const PLAYER: Self = Self(0);
    /// The second seat.
    pub const OPPONENT: Self = Self(1);
    /// The most seats that a match has.
    pub const MOST: u8 = 8;

    /// The seat's place in [`Run::games`](crate::Run::games).
    pub fn index(self) -> usize {
        self.0.into()
    }
}
