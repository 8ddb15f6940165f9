//! Fumen v115, the community's board code, to and from a [`Start`].
//!
//! A code is a list of pages. Each has a field, a piece with some flags, and perhaps a comment.
//! Only the first page is read.
//!
//! ```
//! let start = tetro_fumen::decode("Try https://fumen.zui.jp/?v115@bhI8KeAgH tonight")?;
//! assert_eq!(start.stack.letters(), ["GGGGGGGGG."]);
//! assert_eq!(tetro_fumen::encode(&start)?, "v115@bhI8KeAgH");
//! # Ok::<(), tetro_fumen::FumenError>(())
//! ```
#![no_std]

extern crate alloc;

mod digits;
mod field;
mod quiz;

use alloc::string::String;
use digits::{Reader, Writer};
use tetro_core::Start;

// A page's piece and flags are one number: 8 kinds × 4 rotations × 240 places, then a bit a flag.
const FLAGS: u32 = 8 * 4 * field::CELLS;
const USUAL_COLOURS: u32 = 4;
const HAS_COMMENT: u32 = 8;

/// Why there is no board or no code. It displays as a sentence for players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FumenError {
    /// The text holds no code.
    NotFound,
    /// The code is not version 115.
    OtherVersion,
    /// The code stops before the end of its first page.
    Truncated,
    /// The code describes something impossible.
    Damaged,
    /// The stack is above the 23 rows that a code can hold.
    TooTall,
    /// The queue is past [`Start::MAX_QUEUE`].
    QueueTooLong,
}

impl core::fmt::Display for FumenError {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(match self {
            Self::NotFound => "There is no fumen code in that. A code starts with v115@.",
            Self::OtherVersion => "That fumen is another version. Tetro reads v115@ codes.",
            Self::Truncated => "That fumen is cut short. Copy the whole code again.",
            Self::Damaged => "That fumen is damaged. Copy the whole code again.",
            Self::TooTall => "This stack is too tall for a fumen: the limit is 23 rows.",
            Self::QueueTooLong => "That queue is too long: the limit is 1,000 pieces.",
        })
    }
}

impl core::error::Error for FumenError {}

/// Whether the text holds the start of a code, so that [`decode`] is the reader to ask.
pub fn looks_like(text: &str) -> bool {
    !matches!(Reader::find(text), Err(FumenError::NotFound))
}

/// Reads the first page of the first code in some text.
///
/// A quiz comment gives the hold and the queue. Without one, the page's piece is dealt first.
pub fn decode(text: &str) -> Result<Start, FumenError> {
    let mut reader = Reader::find(text)?;
    let mut start = Start::default();
    start.stack = field::read(&mut reader)?;
    let page = reader.number(3)?;
    if (page / FLAGS) & HAS_COMMENT != 0 {
        quiz::read(&mut reader, &mut start)?;
    }
    if start.queue.is_empty() && start.hold.is_none() {
        start.queue.extend(field::piece(page % 8));
    }
    Ok(start)
}

/// Writes a code of one page, with any hold and queue as a quiz comment.
pub fn encode(start: &Start) -> Result<String, FumenError> {
    let mut writer = Writer::new();
    field::write(&mut writer, &start.stack)?;
    if start.queue.is_empty() && start.hold.is_none() {
        writer.number(USUAL_COLOURS * FLAGS, 3);
    } else {
        writer.number((USUAL_COLOURS | HAS_COMMENT) * FLAGS, 3);
        quiz::write(&mut writer, start)?;
    }
    Ok(writer.finish())
}
