//! Steps as bytes. Each is one number, `delay × 16 + code`; a few codes add an argument.

use super::wire::{Reader, write_number};
use super::{ReplayError, facts};
use crate::{Action, Device, Input, Seat, Turn};
use alloc::vec::Vec;

/// The wire number of an action is its index here. Never reorder these.
const ACTIONS: [Action; 10] = [
    Action::Left,
    Action::Right,
    Action::Turn(Turn::Clockwise),
    Action::Turn(Turn::Anticlockwise),
    Action::Turn(Turn::Half),
    Action::Down,
    Action::SoftDropStart,
    Action::SoftDropEnd,
    Action::HardDrop,
    Action::Hold,
];
/// The wire number of `SoftDropSpeed(n)` is this plus n.
const SPEEDS: u64 = 256;
const DEVICES: [Device; 4] = [Device::Keyboard, Device::Touch, Device::Gamepad, Device::Buttons];

/// How many codes there are.
pub const CODES: usize = 16;
// Codes 0 to 9 are presses of those actions. The rest:
const REPEAT_LEFT: u64 = 10;
const REPEAT_RIGHT: u64 = 11;
const REPEAT_DOWN: u64 = 12;
/// The second seat's press, followed by the action's number.
const OPPONENT: u64 = 13;
/// Followed by `value × 16 + kind`.
const RARE: u64 = 14;
const END: u64 = 15;

// The kinds of rare step. 13 to 15 are free.
const PRESS: u64 = 0;
const REPEAT: u64 = 1;
const UNDO: u64 = 2;
const REDO: u64 = 3;
const DEVICE: u64 = 4;
const GRAVITY: u64 = 5;
const HINT: u64 = 6;
const FACT: u64 = 7;
const GARBAGE: u64 = 8;
const OPPONENT_REPEAT: u64 = 9;
const OPPONENT_DEVICE: u64 = 10;
const OPPONENT_GARBAGE: u64 = 11;
/// The next step, which has no delay, is that of the seat with this number.
const SEAT: u64 = 12;

pub fn write(bytes: &mut Vec<u8>, mut delay: u32, seat: Seat, input: Input) {
    let rare = |kind, value: u64| (RARE, Some(value << 4 | kind));
    let opponents = match input {
        _ if seat != Seat::OPPONENT => None,
        Input::Press(action) => Some((OPPONENT, Some(number_of(action)))),
        Input::Repeat(action) => Some(rare(OPPONENT_REPEAT, number_of(action))),
        Input::Device(device) => Some(rare(OPPONENT_DEVICE, device as u64)),
        Input::Garbage(rows) => Some(rare(OPPONENT_GARBAGE, rows.into())),
        _ => None,
    };
    if seat != Seat::PLAYER && opponents.is_none() {
        write_raw(bytes, core::mem::take(&mut delay), rare(SEAT, seat.0.into()));
    }
    let usual = || match input {
        Input::Press(action @ Action::SoftDropSpeed(_)) => rare(PRESS, number_of(action)),
        Input::Press(action) => (number_of(action), None),
        Input::Repeat(Action::Left) => (REPEAT_LEFT, None),
        Input::Repeat(Action::Right) => (REPEAT_RIGHT, None),
        Input::Repeat(Action::Down) => (REPEAT_DOWN, None),
        Input::Repeat(action) => rare(REPEAT, number_of(action)),
        Input::Undo => rare(UNDO, 0),
        Input::Redo => rare(REDO, 0),
        Input::Device(device) => rare(DEVICE, device as u64),
        Input::Gravity(level) => rare(GRAVITY, level.into()),
        Input::Hint => rare(HINT, 0),
        Input::Fact(fact) => rare(FACT, facts::number_of(fact)),
        Input::Garbage(rows) => rare(GARBAGE, rows.into()),
    };
    write_raw(bytes, delay, opponents.unwrap_or_else(usual));
}

fn write_raw(bytes: &mut Vec<u8>, delay: u32, (code, argument): (u64, Option<u64>)) {
    write_number(bytes, u64::from(delay) << 4 | code);
    if let Some(argument) = argument {
        write_number(bytes, argument);
    }
}

pub fn write_end(bytes: &mut Vec<u8>, delay: u32) {
    write_number(bytes, u64::from(delay) << 4 | END);
}

/// A step whose extent is known, though perhaps not its meaning.
#[derive(Clone, Copy, Default)]
pub struct Raw {
    pub delay: u64,
    pub code: u64,
    pub argument: u64,
}

pub fn read(reader: &mut Reader) -> Result<Raw, ReplayError> {
    let number = reader.number()?;
    let mut raw = Raw { delay: number >> 4, code: number & 15, argument: 0 };
    if raw.has_argument() {
        raw.argument = reader.number()?;
    }
    Ok(raw)
}

impl Raw {
    pub fn end(delay: u32) -> Self {
        Self { delay: delay.into(), code: END, argument: 0 }
    }

    pub fn has_argument(&self) -> bool {
        matches!(self.code, OPPONENT | RARE)
    }

    pub fn is_end(&self) -> bool {
        self.code == END
    }

    /// Whose step it is, and its input. `next` reads the step that follows one which names a seat.
    pub fn meaning(
        &self,
        next: impl FnOnce() -> Result<Self, ReplayError>,
    ) -> Result<(Seat, Input), ReplayError> {
        let (seat, input) = match (self.code, self.argument & 15) {
            (RARE, SEAT) => (u8::try_from(self.argument >> 4).ok().map(Seat), next()?.input()),
            (OPPONENT, _) | (RARE, OPPONENT_REPEAT..=OPPONENT_GARBAGE) => {
                (Some(Seat::OPPONENT), self.input())
            }
            _ => (Some(Seat::PLAYER), self.input()),
        };
        seat.zip(input).ok_or(ReplayError::Newer)
    }

    /// `None` for what only a later version can have written.
    fn input(&self) -> Option<Input> {
        let value = self.argument >> 4;
        Some(match (self.code, self.argument & 15) {
            (REPEAT_LEFT, _) => Input::Repeat(Action::Left),
            (REPEAT_RIGHT, _) => Input::Repeat(Action::Right),
            (REPEAT_DOWN, _) => Input::Repeat(Action::Down),
            (OPPONENT, _) => Input::Press(action_of(self.argument)?),
            (RARE, PRESS) => Input::Press(action_of(value)?),
            (RARE, REPEAT | OPPONENT_REPEAT) => Input::Repeat(action_of(value)?),
            (RARE, UNDO) => Input::Undo,
            (RARE, REDO) => Input::Redo,
            (RARE, DEVICE | OPPONENT_DEVICE) => Input::Device(device_of(value)?),
            (RARE, GRAVITY) => Input::Gravity(value.try_into().ok()?),
            (RARE, HINT) => Input::Hint,
            (RARE, FACT) => Input::Fact(facts::fact_of(value)?),
            (RARE, GARBAGE | OPPONENT_GARBAGE) => Input::Garbage(value.try_into().ok()?),
            (code, _) => Input::Press(action_of(code)?),
        })
    }
}

fn number_of(action: Action) -> u64 {
    match action {
        Action::SoftDropSpeed(speed) => SPEEDS + u64::from(speed),
        _ => ACTIONS.iter().position(|&other| other == action).expect("every action is listed")
            as u64,
    }
}

fn device_of(number: u64) -> Option<Device> {
    DEVICES.get(usize::try_from(number).ok()?).copied()
}

fn action_of(number: u64) -> Option<Action> {
    match number.checked_sub(SPEEDS) {
        Some(speed) => Some(Action::SoftDropSpeed(speed.try_into().ok()?)),
        None => ACTIONS.get(number as usize).copied(),
    }
}
