//! Recording a run, and playing it back. `docs/formats.md` in the repository describes the bytes.

mod error;
mod header;
mod steps;
mod text;
mod wire;

pub use error::ReplayError;

use crate::{Run, Setup, Step};
use alloc::{string::String, vec::Vec};
use crc::{CRC_32_ISO_HDLC, Crc, Digest, NoTable};
use wire::{Reader, write_number};

/// In a code these bytes read `TTRO`.
const MAGIC: [u8; 3] = [0x4d, 0x34, 0x4e];
const FORMAT_VERSION: u8 = 1;
static CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// A setup and its timed inputs, finished or not.
///
/// ```
/// # use tetro_core::{Action, Input, Mode, Replay, Setup, Step};
/// let mut replay = Replay::new(Setup::new(Mode::Sprint, 7));
/// replay.push(Step { at: 300, input: Input::Press(Action::HardDrop) })?;
/// replay.extend_to(1_000)?;
///
/// let message = format!("Beat this: https://example.org/#replay={} !", replay.code());
/// let run = Replay::parse(&message)?.play();
/// assert_eq!((run.player().stats().placed, run.clock()), (1, 1_000));
/// # Ok::<(), tetro_core::ReplayError>(())
/// ```
#[derive(Clone)]
pub struct Replay {
    setup: Setup,
    /// Everything before the end marker. It only grows, so a save never encodes it again.
    bytes: Vec<u8>,
    checksum: Digest<'static, u32, NoTable>,
    steps_start: usize,
    step_count: u32,
    last_step_at: u32,
    clock: u32,
}

impl Replay {
    /// The longest game that a replay holds: 48 hours.
    pub const MAX_MS: u32 = 48 * 60 * 60 * 1000;
    /// The most steps that a replay holds.
    pub const MAX_STEPS: u32 = 2_500_000;

    /// A replay with no steps yet.
    pub fn new(setup: Setup) -> Self {
        let header = header::write(&setup);
        let mut bytes = MAGIC.to_vec();
        bytes.push(FORMAT_VERSION);
        write_number(&mut bytes, header.len() as u64);
        bytes.extend_from_slice(&header);
        let mut checksum = CRC.digest();
        checksum.update(&bytes);
        let steps_start = bytes.len();
        Self { setup, bytes, checksum, steps_start, step_count: 0, last_step_at: 0, clock: 0 }
    }

    /// Finds a code in text as people paste it: alone or in a link, among other words, broken over
    /// lines, or percent-encoded.
    pub fn parse(text: &str) -> Result<Self, ReplayError> {
        text::find(text)
    }

    /// Adds a step. One that is timed before the replay's clock happens at the clock.
    pub fn push(&mut self, step: Step) -> Result<(), ReplayError> {
        if self.step_count == Self::MAX_STEPS {
            return Err(ReplayError::TooLong);
        }
        self.extend_to(step.at)?;
        let end = self.bytes.len();
        steps::write(&mut self.bytes, self.clock - self.last_step_at, step.input);
        self.checksum.update(&self.bytes[end..]);
        self.step_count += 1;
        self.last_step_at = self.clock;
        Ok(())
    }

    /// Moves the final clock forward, since gravity plays on after the last step.
    pub fn extend_to(&mut self, clock: u32) -> Result<(), ReplayError> {
        if clock > Self::MAX_MS {
            return Err(ReplayError::TooLong);
        }
        self.clock = self.clock.max(clock);
        Ok(())
    }

    /// What the run starts from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The final clock.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// The steps, in order.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let mut reader = Reader(&self.bytes[self.steps_start..]);
        let mut at = 0;
        core::iter::from_fn(move || {
            let raw = steps::read(&mut reader).ok()?;
            at += raw.delay as u32;
            Some(Step { at, input: raw.input()? })
        })
    }

    /// Plays the whole replay, and returns the run at its final clock.
    pub fn play(&self) -> Run {
        let mut run = Run::new(&self.setup);
        for step in self.steps() {
            run.apply(step);
        }
        run.advance(self.clock);
        run
    }

    /// The replay as text that is safe in a link.
    pub fn code(&self) -> String {
        self.code_from(0)
    }

    /// How many leading characters of the code stay the same however the replay goes on.
    pub fn settled_len(&self) -> usize {
        self.bytes.len() / 3 * 4
    }

    /// The code without its first `skipped` characters, so that a long game can be saved piecemeal.
    /// The work is in proportion to what is returned.
    pub fn code_from(&self, skipped: usize) -> String {
        let groups = skipped.min(self.settled_len()) / 4;
        let mut bytes = self.bytes[groups * 3..].to_vec();
        bytes.extend_from_slice(&self.trailer());
        text::encode(&bytes).get(skipped - groups * 4..).unwrap_or_default().into()
    }

    /// The end marker, the checksum, and one to three zeros. Those complete the last group of four
    /// characters and make the code end in a letter, which chat programs do not trim from a link.
    fn trailer(&self) -> Vec<u8> {
        let mut trailer = Vec::new();
        steps::write_end(&mut trailer, self.clock - self.last_step_at);
        let mut checksum = self.checksum.clone();
        checksum.update(&trailer);
        trailer.extend_from_slice(&checksum.finalize().to_le_bytes());
        trailer.extend_from_slice(&[0; 3][..padding(self.bytes.len() + trailer.len())]);
        trailer
    }

    /// Reads a replay from the start of `bytes`, and says how many it took.
    fn from_bytes(bytes: &[u8]) -> Result<(Self, usize), ReplayError> {
        let mut reader = Reader(bytes);
        reader.take(MAGIC.len())?;
        match reader.byte()? {
            FORMAT_VERSION => {}
            0 => return Err(ReplayError::Altered),
            _ => return Err(ReplayError::Newer),
        }
        let header = reader.counted()?;

        // The checksum comes before any meaning, so that damage is not taken for a newer version.
        let mut body = Reader(reader.0);
        while !steps::read(&mut reader)?.is_end() {}
        let checked = &bytes[..bytes.len() - reader.0.len()];
        let length = checked.len() + 4 + padding(checked.len() + 4);
        let (checksum, zeros) = reader.take(length - checked.len())?.split_at(4);
        if checksum != CRC.checksum(checked).to_le_bytes() || zeros.iter().any(|&byte| byte != 0) {
            return Err(ReplayError::Altered);
        }

        let mut replay = Self::new(header::read(Reader(header))?);
        loop {
            let raw = steps::read(&mut body)?;
            let at =
                u32::try_from(u64::from(replay.clock) + raw.delay).or(Err(ReplayError::TooLong))?;
            if raw.is_end() {
                replay.extend_to(at)?;
                return Ok((replay, length));
            }
            replay.push(Step { at, input: raw.input().ok_or(ReplayError::Newer)? })?;
        }
    }
}

fn padding(length: usize) -> usize {
    3 - length % 3
}

impl core::fmt::Debug for Replay {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_tuple("Replay").field(&self.code()).finish()
    }
}
