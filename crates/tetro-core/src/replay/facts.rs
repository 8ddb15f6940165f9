//! A fact as a number. The ranges follow one another, so that the small facts take few bytes.

use crate::{Ending, Fact, Piece, Rotation, Spin};

const HELD: u64 = 7;
const TOPPED_OUT: u64 = 8;
const COMPLETED: u64 = 9;
const RETIRED: u64 = 10;
const GARBAGE: u64 = 256;
const LOCKED: u64 = 512;
const DROPPED: u64 = 1 << 20;
const LEVEL: u64 = DROPPED + 256;
const GRAVITY: u64 = LEVEL + 256;
const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];
/// A piece's box can hang this far over the left wall or the floor.
const OVERHANG: i8 = 2;

pub fn number_of(fact: Fact) -> u64 {
    match fact {
        Fact::Dealt(piece) => piece as u64,
        Fact::Held => HELD,
        Fact::Ended(Ending::Completed) => COMPLETED,
        Fact::Ended(Ending::Retired) => RETIRED,
        Fact::Ended(_) => TOPPED_OUT,
        Fact::Garbage { hole } => GARBAGE + u64::from(hole),
        Fact::Dropped(points) => DROPPED + u64::from(points),
        Fact::Level(level) => LEVEL + u64::from(level),
        Fact::Gravity(ms) => GRAVITY + u64::from(ms),
        Fact::Locked { rotation, x, y, spin } => {
            let [x, y] = [x, y].map(|it| u64::from(it.wrapping_add(OVERHANG) as u8));
            LOCKED + ((spin as u64) << 18 | y << 10 | x << 2 | rotation as u64)
        }
    }
}

/// `None` for what only a later version can have written.
pub fn fact_of(number: u64) -> Option<Fact> {
    Some(match number {
        ..HELD => Fact::Dealt(Piece::ALL[number as usize]),
        HELD => Fact::Held,
        TOPPED_OUT => Fact::Ended(Ending::ToppedOut),
        COMPLETED => Fact::Ended(Ending::Completed),
        RETIRED => Fact::Ended(Ending::Retired),
        GARBAGE..LOCKED => Fact::Garbage { hole: (number - GARBAGE) as u8 },
        DROPPED..LEVEL => Fact::Dropped((number - DROPPED) as u8),
        LEVEL..GRAVITY => Fact::Level((number - LEVEL) as u8),
        GRAVITY.. => Fact::Gravity((number - GRAVITY).try_into().ok()?),
        _ => {
            let bits = number.checked_sub(LOCKED)?;
            let [x, y] = [2, 10].map(|shift| ((bits >> shift) as i8).wrapping_sub(OVERHANG));
            let spin = *SPINS.get(usize::try_from(bits >> 18).ok()?)?;
            Fact::Locked { rotation: Rotation::ALL[bits as usize % 4], x, y, spin }
        }
    })
}
