//! Everything that a key or a pad button can be bound to.

use tetro_core::{Action, Turn};

#[derive(Clone, Copy, PartialEq, Eq)]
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

/// Each control's stored name, its label, and its default keys, in the order of the enum.
/// `Pad` and `Axis` numbers are those of the standard gamepad mapping.
static TABLE: [(Control, &str, &str, &str); Control::COUNT] = [
    (Control::Left, "left", "Move left", "ArrowLeft,Pad14,Axis0-"),
    (Control::Right, "right", "Move right", "ArrowRight,Pad15,Axis0+"),
    (Control::Clockwise, "cw", "Turn", "ArrowUp,KeyX,Pad0"),
    (Control::Anticlockwise, "ccw", "Turn back", "KeyZ,Pad1"),
    (Control::HalfTurn, "half", "Half turn", "KeyA,Pad2"),
    (Control::SoftDrop, "soft", "Soft drop", "ArrowDown,Pad13,Axis1+"),
    (Control::HardDrop, "hard", "Hard drop", "Space,Pad12"),
    (Control::Hold, "hold", "Hold", "KeyC,ShiftLeft,ShiftRight,Pad4,Pad5"),
    (Control::Undo, "undo", "Undo", "KeyU,Backspace,Pad6"),
    (Control::Redo, "redo", "Redo", "KeyI,Pad7"),
    (Control::Hint, "hint", "Hint", "KeyH,Pad3"),
    (Control::Restart, "restart", "New game", "KeyR,Pad8"),
    (Control::Pause, "pause", "Pause", "Escape,KeyP,Pad9"),
    (Control::Mute, "mute", "Sound", "KeyM"),
];

impl Control {
    pub const COUNT: usize = 14;

    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|control| control.name() == name)
    }

    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub fn label(self) -> &'static str {
        TABLE[self as usize].2
    }

    pub fn default_keys(self) -> &'static str {
        TABLE[self as usize].3
    }

    /// What pressing it does to the piece.
    pub fn action(self) -> Option<Action> {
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
