//! Bytes as a code, and finding a code again in whatever surrounds it.

use super::{Replay, ReplayError};
use alloc::{string::String, vec::Vec};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use percent_encoding::percent_decode_str;

const PREFIX: &[u8] = b"TTRO";
/// Above any code within the replay limits, even with every character percent-encoded.
const MAX_TEXT: usize = 64 << 20;
/// The words around a code may mention its prefix, but every try costs a pass over the text.
const MAX_TRIES: usize = 4;

pub fn encode(bytes: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(bytes)
}

/// A code is whole groups of four digits, so this reads up to the first group that is not.
fn decode(text: &[u8]) -> Vec<u8> {
    let is_digit = |byte: &&u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let digits = text.iter().take_while(is_digit).count();
    URL_SAFE_NO_PAD.decode(&text[..digits / 4 * 4]).unwrap_or_default()
}

pub fn find(text: &str) -> Result<Replay, ReplayError> {
    if text.len() > MAX_TEXT {
        return Err(ReplayError::TooLong);
    }
    let decoded: Vec<u8> = percent_decode_str(text).collect();
    let packed: Vec<u8> = decoded.iter().copied().filter(|&byte| !is_wrapping(byte)).collect();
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
