//! What crosses a channel. Any change here, or in how a game plays, needs a new [`VERSION`].

use crate::round::{Entry, Report};
use crate::{Evening, Fault, Id, Name, Refusal, Wish};
use crc::{CRC_32_ISO_HDLC, Crc};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::cmp::Ordering;

pub const VERSION: u16 = 3;
pub const MOST_BYTES: usize = 16_000;
/// A page that has not been heard from for so long is out of touch.
pub const SILENCE_MS: u64 = 4_000;
/// How long it is then waited for.
pub const WAIT_MS: u64 = 30_000;
/// The longest time between two beats, and the time between two answers to one.
pub const BEAT_MS: u64 = 500;
/// Moves wait this long for others to share a message with.
pub const BATCH_MS: u64 = 100;
const MAGIC: [u8; 4] = *b"TDUL";

/// Numbers the reliable, ordered channels of one page.
pub type Channel = u32;

/// The first message each way. Every version starts it with the magic, the version and a token.
pub fn greeting(token: u64, rest: &impl Serialize) -> Vec<u8> {
    [&MAGIC[..], &VERSION.to_le_bytes(), &token.to_le_bytes(), &encode(rest)].concat()
}

pub fn read_greeting<T: DeserializeOwned>(bytes: &[u8]) -> Result<(u64, T), Fault> {
    let rest = bytes.strip_prefix(&MAGIC).ok_or(Fault::Malformed)?;
    let (&version, rest) = rest.split_first_chunk().ok_or(Fault::Malformed)?;
    let (&token, rest) = rest.split_first_chunk().ok_or(Fault::Malformed)?;
    match u16::from_le_bytes(version).cmp(&VERSION) {
        Ordering::Less => Err(Fault::TheyShouldReload),
        Ordering::Greater => Err(Fault::WeShouldReload),
        Ordering::Equal => Ok((u64::from_le_bytes(token), decode(rest)?)),
    }
}

/// The rest of a guest's greeting, whose token tells its tab from the browser's others.
#[derive(Clone, Serialize, Deserialize)]
pub struct Knock {
    /// The secret that the tabs of the guest's browser share.
    pub key: u64,
    /// This tab has been let in before.
    pub has_met: bool,
    pub name: Name,
    pub watches: bool,
}

/// The rest of the host's.
#[derive(Serialize, Deserialize)]
pub enum Answer {
    Welcome,
    Later(Refusal),
    Never(Fault),
}

#[derive(Serialize, Deserialize)]
pub enum FromGuest {
    /// Moves of the guest's seat, in this round and this stretch of it.
    Report(u32, u32, Report),
    Wish(Wish),
    /// The time in a beat.
    Pong(u64),
}

/// One message holds any number of these.
#[derive(Serialize, Deserialize)]
pub enum FromHost {
    Evening(Evening),
    /// A part of a whole round, and whether it is the last.
    Round(Vec<u8>, bool),
    Entry(Entry),
    Beat(Beat),
    Stop(Fault),
}

/// Ends each batch.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Beat {
    pub you: Id,
    /// The host's page time.
    pub sent_at: u64,
    /// The round's clock, which is below zero in the first countdown.
    pub clock: i32,
    /// The recent round trip on this channel.
    pub delay_ms: Option<u16>,
}

/// What a call carries through the broker. It tells the host who is calling even if no channel opens.
pub fn badge_of(key: u64) -> u32 {
    Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&key.to_le_bytes())
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("this crate's types are plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Ok(value),
        _ => Err(Fault::Malformed),
    }
}
