//! What a stronger player takes on.

use crate::{Terms, own_setup};
use serde::{Deserialize, Serialize};
use tetro_core::{Input, Replay, Step};

/// One part of a handicap.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Burden {
    /// The percentage of the player's attack that is sent.
    Sends,
    /// Pieces fall at least as fast as at this level of Marathon.
    Speed,
    /// The rows of garbage that the player starts with.
    Garbage,
}

impl Burden {
    /// Every part.
    pub const ALL: [Self; 3] = [Self::Sends, Self::Speed, Self::Garbage];

    /// The values that may be chosen. The first is no handicap.
    pub fn choices(self) -> &'static [u8] {
        match self {
            Self::Sends => &[100, 75, 50, 25],
            Self::Speed => &[1, 4, 7, 10],
            Self::Garbage => &[0, 2, 4, 6, 8],
        }
    }
}

/// A value for each [`Burden`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicap([u8; 3]);

impl Default for Handicap {
    fn default() -> Self {
        Self(Burden::ALL.map(|burden| burden.choices()[0]))
    }
}

impl Handicap {
    /// The value of one part.
    pub fn get(self, burden: Burden) -> u8 {
        self.0[burden as usize]
    }

    /// Changes one part, unless the value is none of its choices.
    pub fn set(&mut self, burden: Burden, value: u8) {
        if burden.choices().contains(&value) {
            self.0[burden as usize] = value;
        }
    }

    /// The start of the player's game, with its speed and its garbage.
    pub fn opening(self, seed: u64, terms: Terms) -> Replay {
        let speed = Some(self.get(Burden::Speed)).filter(|&level| level > 1).map(Input::Gravity);
        // Rows that came as one attack would share a hole, and be a gift.
        let rows = (0..self.get(Burden::Garbage)).map(|_| Input::Garbage(1));
        let mut replay = Replay::new(own_setup(seed, terms));
        for input in rows.chain(speed) {
            replay.push(Step { at: 0, input }).expect("a new replay has room");
        }
        replay
    }

    /// What is sent of an attack. Hundredths of a row are `carried` to the next, so that single rows add up.
    pub fn share(self, rows: u32, carried: &mut u8) -> u8 {
        let hundredths = u32::from(*carried) + rows * u32::from(self.get(Burden::Sends));
        *carried = (hundredths % 100) as u8;
        (hundredths / 100).try_into().unwrap_or(u8::MAX)
    }
}
