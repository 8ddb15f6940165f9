//! Recording a run, and playing it back. `docs/formats.md` in the repository describes the bytes.

mod coder;
mod error;
mod facts;
mod frame;
mod header;
mod model;
mod steps;
mod text;
mod wire;

pub use error::ReplayError;

use crate::{Run, Seat, Setup, Start, Step};
use alloc::{string::String, vec::Vec};
use coder::{Decoder, Encoder};
use core::{fmt, str::FromStr};
use crc::Digest;
use frame::{CRC, Format, Frame};
use model::Model;
use steps::Raw;
use wire::{Reader, write_counted};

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
    checksum: Digest<'static, u32>,
    steps_start: usize,
    step_count: u32,
    last_step_at: u32,
    clock: u32,
}

/// A place between two steps. The default is before the first.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cursor {
    /// The bytes of the steps before it, and the time of the last.
    offset: usize,
    at: u32,
}

impl Replay {
    /// The longest game that a replay holds: 48 hours.
    pub const MAX_MS: u32 = 48 * 60 * 60 * 1000;
    /// The most steps that a replay holds.
    pub const MAX_STEPS: u32 = 2_500_000;

    /// A replay with no steps yet. Its code holds only the first [`Start::MAX_QUEUE`] pieces of a
    /// longer queue, which [`Replay::try_new`] refuses instead.
    pub fn new(setup: Setup) -> Self {
        let bytes = frame::opening(Format::Plain, &header::write(&setup));
        let mut checksum = CRC.digest();
        checksum.update(&bytes);
        let steps_start = bytes.len();
        Self { setup, bytes, checksum, steps_start, step_count: 0, last_step_at: 0, clock: 0 }
    }

    /// A replay with no steps yet, unless its code could not hold the whole queue.
    pub fn try_new(setup: Setup) -> Result<Self, ReplayError> {
        if setup.start.queue.len() > Start::MAX_QUEUE {
            return Err(ReplayError::QueueTooLong);
        }
        Ok(Self::new(setup))
    }

    /// Finds a code or a short code in text as people paste it: alone or in a link, among other
    /// words, broken over lines, or percent-encoded.
    pub fn parse(text: &str) -> Result<Self, ReplayError> {
        text::find(text)
    }

    /// Adds a step of the player's. One that is timed before the replay's clock happens at the clock.
    pub fn push(&mut self, step: Step) -> Result<(), ReplayError> {
        self.push_for(Seat::PLAYER, step)
    }

    /// The same for any seat.
    pub fn push_for(&mut self, seat: Seat, step: Step) -> Result<(), ReplayError> {
        if self.is_full() {
            return Err(ReplayError::TooLong);
        }
        self.extend_to(step.at)?;
        let end = self.bytes.len();
        steps::write(&mut self.bytes, self.clock - self.last_step_at, seat, step.input);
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

    /// The player's steps, in order.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.seated_steps().filter(|&(seat, _)| seat == Seat::PLAYER).map(|(_, step)| step)
    }

    /// Every seat's steps, in order.
    pub fn seated_steps(&self) -> impl Iterator<Item = (Seat, Step)> {
        let first = self.step_at(Cursor::default());
        let steps = core::iter::successors(first, |&(.., next)| self.step_at(next));
        steps.map(|(seat, step, _)| (seat, step))
    }

    /// Whether this is `earlier`, or the same game played on from its end.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.bytes.starts_with(&earlier.bytes) && self.waits_out(earlier)
    }

    /// Plays the whole replay, and returns the run at its final clock.
    pub fn play(&self) -> Run {
        let mut run = Run::new(&self.setup);
        for (seat, step) in self.seated_steps() {
            run.apply_for(seat, step);
        }
        run.advance(self.clock);
        run
    }

    /// The replay as text that is safe in a link.
    pub fn code(&self) -> String {
        self.code_from(0)
    }

    /// The same replay as [`Replay::code`], compressed for a link. It is all written anew each time.
    ///
    /// ```
    /// # use tetro_core::{Action, Input, Mode, Replay, Setup, Step};
    /// let mut replay = Replay::new(Setup::new(Mode::Practice, 7));
    /// for second in 0..100 {
    ///     replay.push(Step { at: 1_000 * second, input: Input::Press(Action::Left) })?;
    /// }
    /// assert!(replay.short_code().len() < replay.code().len() / 4);
    /// assert_eq!(Replay::parse(&replay.short_code())?, replay);
    /// # Ok::<(), tetro_core::ReplayError>(())
    /// ```
    pub fn short_code(&self) -> String {
        let (mut model, mut encoder) = (Model::new(), Encoder::new());
        let mut reader = Reader(&self.bytes[self.steps_start..]);
        while let Ok(step) = steps::read(&mut reader) {
            model.code(&mut encoder, step);
        }
        model.code(&mut encoder, Raw::end(self.clock - self.last_step_at));
        let mut bytes = frame::opening(Format::Short, &header::write(&self.setup));
        write_counted(&mut bytes, &encoder.finish());
        bytes.extend(frame::closing(bytes.len(), CRC.checksum(&bytes)));
        text::encode(&bytes)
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

    pub(crate) fn is_full(&self) -> bool {
        self.step_count == Self::MAX_STEPS
    }

    /// The step at a cursor with its seat, and the cursor after it.
    pub(crate) fn step_at(&self, cursor: Cursor) -> Option<(Seat, Step, Cursor)> {
        let bytes = &self.bytes[self.steps_start..];
        let mut reader = Reader(bytes.get(cursor.offset..)?);
        let raw = steps::read(&mut reader).ok()?;
        let (seat, input) = raw.meaning(|| steps::read(&mut reader)).ok()?;
        let at = cursor.at + raw.delay as u32;
        Some((seat, Step { at, input }, Cursor { offset: bytes.len() - reader.0.len(), at }))
    }

    /// Becomes `later` if that is a longer version of this replay, and says whether it is. The
    /// checksums stand for the part that they share, so the work is in proportion to what is new.
    pub(crate) fn catch_up(&mut self, later: &Self) -> bool {
        let Some(new) = later.bytes.get(self.bytes.len()..) else { return false };
        let mut checksum = self.checksum.clone();
        checksum.update(new);
        let is_same = checksum.clone().finalize() == later.checksum.clone().finalize();
        if !is_same || !later.waits_out(self) {
            return false;
        }
        self.bytes.extend_from_slice(new);
        (self.checksum, self.step_count) = (checksum, later.step_count);
        (self.last_step_at, self.clock) = (later.last_step_at, later.clock);
        true
    }

    /// Whether this replay, which starts with the steps of `earlier`, does nothing more until the
    /// end of that one.
    fn waits_out(&self, earlier: &Self) -> bool {
        let offset = earlier.bytes.len() - earlier.steps_start;
        let next = self.step_at(Cursor { offset, at: earlier.last_step_at });
        earlier.clock <= next.map_or(self.clock, |(_, step, _)| step.at)
    }

    /// The end marker, and all that follows it.
    fn trailer(&self) -> Vec<u8> {
        let mut trailer = Vec::new();
        steps::write_end(&mut trailer, self.clock - self.last_step_at);
        let mut checksum = self.checksum.clone();
        checksum.update(&trailer);
        trailer.extend(frame::closing(self.bytes.len() + trailer.len(), checksum.finalize()));
        trailer
    }

    /// Reads a replay from the start of `bytes`, and says how many it took.
    fn from_bytes(bytes: &[u8]) -> Result<(Self, usize), ReplayError> {
        let frame = Frame::read(bytes)?;
        let mut replay = Self::new(header::read(Reader(frame.header))?);
        match frame.format {
            Format::Plain => {
                let mut reader = Reader(frame.steps);
                replay.read_steps(|| steps::read(&mut reader))?;
            }
            Format::Short => {
                let (mut model, mut decoder) = (Model::new(), Decoder::new(frame.steps));
                replay.read_steps(|| {
                    let step = model.code(&mut decoder, Raw::default());
                    if decoder.has_run_out() { Err(ReplayError::Altered) } else { Ok(step) }
                })?;
            }
        }
        Ok((replay, frame.length))
    }

    /// Adds steps up to the end marker.
    fn read_steps(
        &mut self,
        mut next: impl FnMut() -> Result<Raw, ReplayError>,
    ) -> Result<(), ReplayError> {
        loop {
            let raw = next()?;
            let at =
                u32::try_from(u64::from(self.clock) + raw.delay).or(Err(ReplayError::TooLong))?;
            if raw.is_end() {
                return self.extend_to(at);
            }
            let (seat, input) = raw.meaning(&mut next)?;
            self.push_for(seat, Step { at, input })?;
        }
    }
}

impl PartialEq for Replay {
    fn eq(&self, other: &Self) -> bool {
        (self.clock, &self.setup, &self.bytes) == (other.clock, &other.setup, &other.bytes)
    }
}

impl Eq for Replay {}

impl fmt::Debug for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Replay").field(&self.code()).finish()
    }
}

/// As [`Replay::code`].
impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.code())
    }
}

/// As [`Replay::parse`].
impl FromStr for Replay {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        Self::parse(text)
    }
}
