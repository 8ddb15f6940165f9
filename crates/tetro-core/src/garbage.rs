//! Where the holes in garbage rows go, and the attacks that wait to rise.

use crate::random::{Random, Stream};
use crate::{HEIGHT, WIDTH};
use alloc::vec::Vec;

/// The most garbage rows that rise after one lock. The rest wait for the next.
pub const MAX_RISING_ROWS: u8 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Garbage {
    random: Random,
    last_hole: Option<usize>,
    /// The hole of each row that waits, oldest first.
    incoming: Vec<u8>,
}

impl Garbage {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed, Stream::Garbage), last_hole: None, incoming: Vec::new() }
    }

    /// A hole for Dig: any column but that of the one before.
    pub fn next_hole(&mut self) -> usize {
        let hole = match self.last_hole {
            Some(last) => (last + 1 + self.random.below(WIDTH - 1)) % WIDTH,
            None => self.random.below(WIDTH),
        };
        *self.last_hole.insert(hole)
    }

    pub fn incoming(&self) -> u32 {
        self.incoming.len() as u32
    }

    pub fn receive(&mut self, rows: u32) {
        let hole = self.random.below(WIDTH) as u8;
        self.incoming.extend(core::iter::repeat_n(hole, HEIGHT.min(rows as usize)));
    }

    /// Spends an attack on the incoming rows, and returns what is left of it.
    pub fn cancel(&mut self, attack: u32) -> u32 {
        attack - self.take(attack as usize).len() as u32
    }

    /// Takes the holes of the rows that rise now.
    pub fn rising(&mut self) -> Vec<u8> {
        self.take(MAX_RISING_ROWS.into())
    }

    /// The oldest rows that wait, up to so many.
    fn take(&mut self, most: usize) -> Vec<u8> {
        self.incoming.drain(..most.min(self.incoming.len())).collect()
    }
}
