//! How a short code predicts each step from those before it. Every number here is part of the format.

use super::coder::{CERTAIN, Coder};
use super::steps::{CODES, Raw};
use alloc::{vec, vec::Vec};

/// A wider context's guess counts as this many sightings in a narrower one.
const TRUST: u32 = 4;
/// A context's counts are halved when they add up to this, so that old habits fade.
const MEMORY: u16 = 1024;
/// No bit is less likely than this, which bounds the steps that a byte can stand for.
const LEAST_CHANCE: u32 = CERTAIN / 256;
/// A number's length takes this many bits, so it is under 2³¹.
const LENGTH_BITS: u32 = 5;
/// How many bits after a number's first are predicted. In a person's timing the rest are noise.
const LEADING_BITS: u32 = 3;

pub struct Model {
    codes: Symbols,
    arguments: Numbers,
    delays: Numbers,
    /// The last code, and the one before it.
    recent: [usize; 2],
    last_argument: usize,
}

impl Model {
    pub fn new() -> Self {
        Self {
            codes: Symbols::new(CODES.ilog2(), CODES),
            arguments: Numbers::new(),
            delays: Numbers::new(),
            recent: [0; 2],
            last_argument: 0,
        }
    }

    /// Writes `step`, or ignores it and reads one. Returns the step.
    pub fn code(&mut self, coder: &mut impl Coder, step: Raw) -> Raw {
        let code = self.codes.code(coder, self.recent, step.code as u32) as usize;
        let delay = self.delays.code(coder, [code, self.recent[0]], step.delay as u32);
        let mut coded = Raw { delay: delay.into(), code: code as u64, argument: 0 };
        if coded.has_argument() {
            let context = [code, self.last_argument % CODES];
            let argument = self.arguments.code(coder, context, step.argument as u32);
            (coded.argument, self.last_argument) = (argument.into(), argument as usize);
        }
        self.recent = [code, self.recent[0]];
        coded
    }
}

/// Numbers of any size. Auto-repeat makes many the same as the last in their context.
struct Numbers {
    last: [[u32; CODES]; CODES],
    same: Symbols,
    lengths: Symbols,
    leads: Symbols,
}

impl Numbers {
    fn new() -> Self {
        Self {
            last: [[0; CODES]; CODES],
            same: Symbols::new(1, CODES),
            lengths: Symbols::new(LENGTH_BITS, CODES),
            leads: Symbols::new(LEADING_BITS, 1 << LENGTH_BITS),
        }
    }

    fn code(&mut self, coder: &mut impl Coder, context: [usize; 2], number: u32) -> u32 {
        let last = &mut self.last[context[0]][context[1]];
        if self.same.code(coder, context, (number == *last).into()) == 1 {
            return *last;
        }
        let length = self.lengths.code(coder, context, u32::BITS - number.leading_zeros());
        let mut coded = u32::from(length > 0);
        for place in (0..length.saturating_sub(1)).rev() {
            let bit = number >> place & 1 == 1;
            let bit = if coded < 1 << LEADING_BITS {
                self.leads.code_bit(coder, [length as usize, context[0]], coded, bit)
            } else {
                coder.code(bit, CERTAIN / 2)
            };
            coded = coded << 1 | u32::from(bit);
        }
        *last = coded;
        coded
    }
}

/// Symbols of a few bits, highest first. Each bit is predicted from how often it was 0 and 1 after
/// the same bits: in any context, then in the first of two, then in both.
struct Symbols {
    bits: u32,
    counts: Vec<[u16; 2]>,
}

impl Symbols {
    /// The first context is below `contexts`, and the second is below [`CODES`].
    fn new(bits: u32, contexts: usize) -> Self {
        Self { bits, counts: vec![[0; 2]; (1 + contexts * (1 + CODES)) << bits] }
    }

    fn code(&mut self, coder: &mut impl Coder, context: [usize; 2], symbol: u32) -> u32 {
        let mut prefix = 1;
        for place in (0..self.bits).rev() {
            let bit = self.code_bit(coder, context, prefix, symbol >> place & 1 == 1);
            prefix = prefix << 1 | u32::from(bit);
        }
        prefix - (1 << self.bits)
    }

    /// `prefix` is a one, and then the symbol's bits so far.
    fn code_bit(
        &mut self,
        coder: &mut impl Coder,
        context: [usize; 2],
        prefix: u32,
        bit: bool,
    ) -> bool {
        let first = 1 + context[0] * (1 + CODES);
        let slots =
            [0, first, first + 1 + context[1]].map(|row| row << self.bits | prefix as usize);
        let chance = slots.iter().fold(CERTAIN / 2, |guess, &slot| {
            let [zeros, ones] = self.counts[slot].map(u32::from);
            (ones * CERTAIN + TRUST * guess) / (zeros + ones + TRUST)
        });
        let bit = coder.code(bit, chance.clamp(LEAST_CHANCE, CERTAIN - LEAST_CHANCE));
        for slot in slots {
            let counts = &mut self.counts[slot];
            counts[usize::from(bit)] += 1;
            if counts[0] + counts[1] == MEMORY {
                *counts = counts.map(|count| count / 2);
            }
        }
        bit
    }
}
