//! A stretch of one player's game, as it is sent.

use crc::{CRC_32_ISO_HDLC, Crc};
use serde::{Deserialize, Serialize};
use tetro_core::{Action, Device, Game, Input, Step};

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const DEVICES: [Device; 4] = [Device::Keyboard, Device::Touch, Device::Gamepad, Device::Buttons];

/// A seat's game since its last report.
#[derive(Clone, Serialize, Deserialize)]
pub struct Report {
    pub moves: Vec<Move>,
    /// No later move is before this.
    pub clock: u32,
    /// Of the well at that time.
    pub checksum: u32,
}

/// A step of a kind that a player can take. All others are the host's to give.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Move {
    at: u32,
    kind: Kind,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Kind {
    Press(Action),
    Repeat(Action),
    Device(u8),
    Garbage(u8),
}

impl Move {
    pub fn of(Step { at, input }: Step) -> Option<Self> {
        let kind = match input {
            Input::Press(action) => Kind::Press(action),
            Input::Repeat(action) => Kind::Repeat(action),
            Input::Device(device) => Kind::Device(device as u8),
            Input::Garbage(rows) => Kind::Garbage(rows),
            _ => return None,
        };
        Some(Self { at, kind })
    }

    pub fn step(self) -> Option<Step> {
        let input = match self.kind {
            Kind::Press(action) => Input::Press(action),
            Kind::Repeat(action) => Input::Repeat(action),
            Kind::Device(number) => Input::Device(*DEVICES.get(usize::from(number))?),
            Kind::Garbage(rows) => Input::Garbage(rows),
        };
        Some(Step { at: self.at, input })
    }
}

pub fn checksum(game: &Game) -> u32 {
    let (mut digest, board) = (CRC.digest(), &game.position().board);
    for y in 0..board.height() {
        digest.update(&board.row(y).to_le_bytes());
    }
    if let Some(it) = game.piece() {
        digest.update(&[it.piece as u8, it.rotation as u8, it.x as u8, it.y as u8]);
    }
    digest.update(&[game.hold().map_or(u8::MAX, |piece| piece as u8)]);
    digest.update(&game.stats().score.to_le_bytes());
    for number in [game.clock(), game.incoming(), game.stats().attack] {
        digest.update(&number.to_le_bytes());
    }
    digest.finalize()
}
