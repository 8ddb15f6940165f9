//! A replay's actions. Each is 12 bits of time and 4 of kind, high bit first, and some have more.

use crate::import::{ImportError, Unsupported};
use tetro_core::{Replay, Turn, WIDTH};

/// The time counts milliseconds, and starts again from 0 at this.
const LAP: u32 = 4094;
const END: u32 = 4095;

#[derive(Clone, Copy)]
pub enum Action {
    /// -1 is left and 1 is right.
    Shift(i8),
    ShiftToWall(i8),
    Turn(Turn),
    /// A piece that locks by itself is recorded as this too.
    HardDrop,
    ToggleSoftDrop,
    Fall,
    Hold,
    Garbage {
        rows: u8,
        hole: u8,
    },
}

#[derive(Clone)]
struct Bits<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Bits<'_> {
    /// Whether only the zeros that fill the last 32 bits are left. Version 3.0 has no other end
    /// mark.
    fn is_padding(&self) -> bool {
        let left = self.bytes.len() * 8 - self.at;
        left < 32 && self.clone().take(left) == Ok(0)
    }

    fn take(&mut self, count: usize) -> Result<u32, ImportError> {
        self.at += count;
        (self.at - count..self.at).try_fold(0, |number, bit| {
            let byte = self.bytes.get(bit / 8).ok_or(ImportError::Damaged)?;
            Ok(number << 1 | u32::from(byte >> (7 - bit % 8) & 1))
        })
    }
}

/// The actions, each after its time in milliseconds.
pub fn read(bytes: &[u8]) -> Result<Vec<(u32, Action)>, ImportError> {
    let mut bits = Bits { bytes, at: 0 };
    let (mut actions, mut clock) = (Vec::new(), 0);
    while !bits.is_padding() {
        let time = bits.take(12)?;
        if time == END {
            break;
        }
        clock += (time + LAP - clock % LAP) % LAP;
        if clock > Replay::MAX_MS || actions.len() == Replay::MAX_STEPS as usize {
            return Err(ImportError::TooLong);
        }
        let action = match bits.take(4)? {
            0 => Action::Shift(-1),
            1 => Action::Shift(1),
            2 => Action::ShiftToWall(-1),
            3 => Action::ShiftToWall(1),
            4 => Action::Turn(Turn::Anticlockwise),
            5 => Action::Turn(Turn::Clockwise),
            6 => Action::Turn(Turn::Half),
            7 => Action::HardDrop,
            8 => Action::ToggleSoftDrop,
            9 => Action::Fall,
            10 => Action::Hold,
            11 => match (bits.take(5)? as u8, bits.take(4)? as u8) {
                (rows, hole) if usize::from(hole) < WIDTH => Action::Garbage { rows, hole },
                _ => return Err(ImportError::Damaged),
            },
            12 => return Err(Unsupported::Setting("solid garbage".into()).into()),
            13 => {
                let _rows_of_warning = bits.take(5)?;
                continue;
            }
            14 => Action::Shift(if bits.take(1)? == 0 { -1 } else { 1 }),
            _ => match bits.take(4)? {
                // A pause of more than a lap.
                0 => {
                    clock += bits.take(16)?;
                    continue;
                }
                _ => return Err(Unsupported::Mode("Usermode".into()).into()),
            },
        };
        actions.push((clock, action));
    }
    Ok(actions)
}
