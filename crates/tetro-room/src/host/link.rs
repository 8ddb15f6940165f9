//! The host's channel to one guest: whether it works, what it may carry, and what waits to be sent.

use crate::message::{FromHost, MOST_BYTES, SILENCE_MS, encode};
use crate::{Channel, Fault, Round};

/// The bytes that may come at once, and that each millisecond adds. A message costs some extra.
const BURST_BYTES: u64 = 256_000;
const BYTES_A_MS: u64 = 16;
const BYTES_A_MESSAGE: u64 = 100;
/// A round trip counts as no more than this, so that one stall does not linger in the average.
const LONGEST_DELAY_MS: u64 = 2_000;

pub struct Link {
    pub channel: Channel,
    /// The token of the guest's tab.
    pub token: u64,
    pub delay_ms: Option<u16>,
    /// When the latest beat that the guest has answered was sent.
    answered: u64,
    /// Only the answer to a beat from this time on shows that the guest is there.
    pub doubted_at: u64,
    heard_at: u64,
    allowance: u64,
    messages: Vec<Vec<u8>>,
}

impl Link {
    pub fn new(channel: Channel, token: u64, now: u64) -> Self {
        let (allowance, messages) = (BURST_BYTES, Vec::new());
        Self {
            channel,
            token,
            delay_ms: None,
            answered: now,
            doubted_at: now,
            heard_at: now,
            allowance,
            messages,
        }
    }

    /// Counts a message that has come, before it is read.
    pub fn admit(&mut self, now: u64, length: usize) -> Result<(), Fault> {
        if length > MOST_BYTES {
            return Err(Fault::Oversized);
        }
        let earned = (now - self.heard_at).saturating_mul(BYTES_A_MS);
        let allowance = self.allowance.saturating_add(earned).min(BURST_BYTES);
        self.allowance =
            allowance.checked_sub(length as u64 + BYTES_A_MESSAGE).ok_or(Fault::Flooding)?;
        self.heard_at = now;
        Ok(())
    }

    pub fn hear_pong(&mut self, sent_at: u64, now: u64) -> Result<(), Fault> {
        let trip = now.checked_sub(sent_at).ok_or(Fault::Impossible)?.min(LONGEST_DELAY_MS) as u16;
        self.delay_ms = Some(self.delay_ms.map_or(trip, |before| (3 * before + trip) / 4));
        self.answered = self.answered.max(sent_at);
        Ok(())
    }

    pub fn works(&self, now: u64) -> bool {
        self.answered >= self.doubted_at && now - self.answered < SILENCE_MS
    }

    /// Whether it works with so little delay that a game has no reason to fall behind.
    pub fn is_prompt(&self, now: u64) -> bool {
        now - self.answered < SILENCE_MS / 4
    }

    /// Queues an encoded [`FromHost`].
    pub fn say(&mut self, word: &[u8]) {
        match self.messages.last_mut().filter(|last| last.len() + word.len() <= MOST_BYTES) {
            Some(last) => last.extend(word),
            None => self.messages.push(word.into()),
        }
    }

    /// The next word starts a new message.
    pub fn end_message(&mut self) {
        self.messages.push(Vec::new());
    }

    pub fn take_messages(&mut self) -> impl Iterator<Item = (Channel, Vec<u8>)> {
        self.messages.drain(..).map(|message| (self.channel, message))
    }
}

/// A whole round, in words that each fit a message.
pub fn in_parts(round: &Round) -> Vec<Vec<u8>> {
    let bytes = encode(round);
    let parts: Vec<_> = bytes.chunks(MOST_BYTES - 10).collect();
    let word = |(number, part): (usize, &&[u8])| {
        encode(&FromHost::Round(part.to_vec(), number == parts.len()))
    };
    (1..).zip(&parts).map(word).collect()
}
