//! Everything that a key or a pad button can be bound to.

use std::str::FromStr;
use tetro_core::{Action, Turn};

/// Something that a key, a pad's button or an on-screen button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Control {
    Left,
    Right,
    Clockwise,
    Anticlockwise,
    HalfTurn,
    SoftDrop,
    HardDrop,
    Hold,
    Undo,
    Redo,
    Hint,
    Restart,
    Pause,
    Mute,
}

/// Each control's stored name and its default keys, in the order of the enum.
/// `Pad` and `Axis` numbers are those of the standard gamepad mapping.
static TABLE: [(Control, &str, &str); 14] = [
    (Control::Left, "left", "ArrowLeft,Pad14,Axis0-"),
    (Control::Right, "right", "ArrowRight,Pad15,Axis0+"),
    (Control::Clockwise, "cw", "ArrowUp,KeyX,Pad0"),
    (Control::Anticlockwise, "ccw", "KeyZ,Pad1"),
    (Control::HalfTurn, "half", "KeyA,Pad2"),
    (Control::SoftDrop, "soft", "ArrowDown,Pad13,Axis1+"),
    (Control::HardDrop, "hard", "Space,Pad12"),
    (Control::Hold, "hold", "KeyC,ShiftLeft,ShiftRight,Pad4,Pad5"),
    (Control::Undo, "undo", "KeyU,Backspace,Pad6"),
    (Control::Redo, "redo", "KeyI,Pad7"),
    (Control::Hint, "hint", "KeyH,Pad3"),
    (Control::Restart, "restart", "KeyR,Pad8"),
    (Control::Pause, "pause", "Escape,KeyP,Pad9"),
    (Control::Mute, "mute", "KeyM"),
];

impl Control {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    pub(crate) fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub(crate) fn default_keys(self) -> &'static str {
        TABLE[self as usize].2
    }

    /// What pressing it does to the piece.
    pub(crate) fn action(self) -> Option<Action> {
        Some(match self {
            Self::Left => Action::Left,
            Self::Right => Action::Right,
            Self::Clockwise => Action::Turn(Turn::Clockwise),
            Self::Anticlockwise => Action::Turn(Turn::Anticlockwise),
            Self::HalfTurn => Action::Turn(Turn::Half),
            Self::SoftDrop => Action::SoftDropStart,
            Self::HardDrop => Action::HardDrop,
            Self::Hold => Action::Hold,
            _ => return None,
        })
    }
}

impl FromStr for Control {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        Self::all().find(|control| control.name() == name).ok_or(())
    }
}
