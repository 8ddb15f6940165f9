//! Bytes as a code, and finding a code again in whatever surrounds it.

use super::{Replay, ReplayError};
use alloc::{string::String, vec::Vec};
use percent_encoding::percent_decode_str;

/// URL-safe base64. A code is whole groups only, and the `base64` crate would add 3 kB to a page.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const PREFIX: &[u8] = b"TTRO";
/// Above any code within the replay limits, even with every character percent-encoded.
const MAX_TEXT: usize = 64 << 20;
/// The words around a code may mention its prefix, but every try costs a pass over the text.
const MAX_TRIES: usize = 4;

pub fn encode(bytes: &[u8]) -> String {
    let mut text = String::new();
    for &[a, b, c] in bytes.as_chunks().0 {
        let group = u32::from_be_bytes([0, a, b, c]) as usize;
        for place in (0..4).rev() {
            text.push(DIGITS[group >> (6 * place) & 63].into());
        }
    }
    text
}

/// Up to the first group of four that is not all digits.
fn decode(text: &[u8]) -> Vec<u8> {
    let group = |digits: &[u8; 4]| {
        digits.iter().try_fold(0, |group, &digit| Some(group << 6 | value(digit)?))
    };
    let mut bytes = Vec::new();
    for group in text.as_chunks().0.iter().map_while(group) {
        bytes.extend_from_slice(&u32::to_be_bytes(group)[1..]);
    }
    bytes
}

fn value(digit: u8) -> Option<u32> {
    Some(u32::from(match digit {
        b'A'..=b'Z' => digit - b'A',
        b'a'..=b'z' => digit - b'a' + 26,
        b'0'..=b'9' => digit - b'0' + 52,
        b'-' => 62,
        b'_' => 63,
        _ => return None,
    }))
}

pub fn find(text: &str) -> Result<Replay, ReplayError> {
    if text.len() > MAX_TEXT {
        return Err(ReplayError::TooLong);
    }
    let (mut decoded, mut packed) = (Vec::new(), Vec::new());
    for byte in percent_decode_str(text) {
        decoded.push(byte);
        if !is_wrapping(byte) {
            packed.push(byte);
        }
    }
    let starts = (0..packed.len()).filter(|&i| packed[i..].starts_with(PREFIX));
    let mut first_error = None;
    for start in starts.take(MAX_TRIES) {
        let error = match Replay::from_bytes(&decode(&packed[start..])) {
            Ok((replay, length)) if ends_a_word(&decoded, start + length / 3 * 4) => {
                return Ok(replay);
            }
            Ok(_) => ReplayError::Altered,
            Err(error) => error,
        };
        first_error.get_or_insert(error);
    }
    Err(first_error.unwrap_or(ReplayError::NotFound))
}

/// What mail and chat programs put into a long word: spaces, line breaks, quoting, and invisible
/// characters such as soft hyphens.
fn is_wrapping(byte: u8) -> bool {
    !byte.is_ascii_graphic() || byte == b'>'
}

/// Whether no letter or digit directly follows the first `count` characters that are not wrapping.
fn ends_a_word(text: &[u8], count: usize) -> bool {
    let last = (0..text.len()).filter(|&i| !is_wrapping(text[i])).nth(count - 1);
    !last.and_then(|i| text.get(i + 1)).is_some_and(u8::is_ascii_alphanumeric)
}
