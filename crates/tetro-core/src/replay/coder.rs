//! Binary arithmetic coding: a bit that is likely takes much less than a bit of output.

use alloc::vec::Vec;

/// A chance is a share of this.
pub const CERTAIN: u32 = 1 << 16;

/// Either direction, so that one description of a format both writes it and reads it.
pub trait Coder {
    /// Writes `bit`, or ignores it and reads one, given the chance of a one. Returns the bit.
    fn code(&mut self, bit: bool, chance: u32) -> bool;
}

/// The values that the next four bytes may still have, both ends included.
struct Range {
    low: u32,
    high: u32,
}

impl Range {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The highest value that stands for a one.
    fn split(&self, chance: u32) -> u32 {
        let share = u64::from(self.high - self.low) * u64::from(chance) / u64::from(CERTAIN);
        self.low + share as u32
    }

    fn narrow(&mut self, bit: bool, split: u32) {
        if bit { self.high = split } else { self.low = split + 1 }
    }

    /// Takes the first byte, once it is known.
    fn shift(&mut self) -> Option<u8> {
        let byte = self.low >> 24;
        (byte == self.high >> 24).then(|| {
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
            byte as u8
        })
    }
}

pub struct Encoder {
    range: Range,
    bytes: Vec<u8>,
}

impl Encoder {
    pub fn new() -> Self {
        Self { range: Range::WHOLE, bytes: Vec::new() }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(self.range.low.to_be_bytes());
        self.bytes
    }
}

impl Coder for Encoder {
    fn code(&mut self, bit: bool, chance: u32) -> bool {
        self.range.narrow(bit, self.range.split(chance));
        self.bytes.extend(core::iter::from_fn(|| self.range.shift()));
        bit
    }
}

pub struct Decoder<'a> {
    range: Range,
    /// From the first of the four that the range is about.
    bytes: &'a [u8],
}

impl<'a> Decoder<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { range: Range::WHOLE, bytes }
    }

    /// Whether it has gone past all that an encoder can have meant by these bytes.
    pub fn has_run_out(&self) -> bool {
        self.bytes.len() < 4
    }
}

impl Coder for Decoder<'_> {
    fn code(&mut self, _: bool, chance: u32) -> bool {
        let split = self.range.split(chance);
        let bit = self.bytes.first_chunk().is_none_or(|&four| u32::from_be_bytes(four) <= split);
        self.range.narrow(bit, split);
        while self.range.shift().is_some() {
            self.bytes.split_off_first();
        }
        bit
    }
}
