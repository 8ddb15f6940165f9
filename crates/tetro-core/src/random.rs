//! Seeded randomness. Every replay depends on these exact numbers.

use rand_pcg::{Pcg32, rand_core::Rng};

/// Separate streams, so that garbage never changes which pieces are dealt.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Pieces = 1,
    Garbage = 2,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        Self(Pcg32::new(seed, stream as u64))
    }

    /// A number in `0..bound`. The bias is under `bound` in 2³².
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }
}
