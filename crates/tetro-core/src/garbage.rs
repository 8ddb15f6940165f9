//! Where the holes in garbage rows go, and the attacks that wait to rise.

use crate::WIDTH;
use crate::random::{Random, Stream};
use alloc::vec::Vec;

const MOST_RISING_AT_ONCE: usize = 8;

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
        (0..rows).for_each(|_| self.incoming.push(hole));
    }

    /// Spends an attack on the incoming rows, and returns what is left of it.
    pub fn cancel(&mut self, attack: u32) -> u32 {
        attack - self.take(attack as usize).len() as u32
    }

    /// Takes the holes of the rows that rise now.
    pub fn rising(&mut self) -> Vec<u8> {
        self.take(MOST_RISING_AT_ONCE)
    }

    /// The oldest rows that wait, up to so many.
    fn take(&mut self, most: usize) -> Vec<u8> {
        let later = self.incoming.split_off(most.min(self.incoming.len()));
        core::mem::replace(&mut self.incoming, later)
    }
}
