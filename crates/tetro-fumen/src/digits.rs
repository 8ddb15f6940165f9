//! A code as a run of base-64 numbers, least significant digit first.

use crate::FumenError;
use alloc::{string::String, vec::Vec};
use percent_encoding::percent_decode_str;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The editor puts a `?` after this many characters, where a forum may break the line.
const LINE: usize = 47;

pub struct Reader {
    text: Vec<u8>,
    at: usize,
}

impl Reader {
    /// Starts after the first prefix: `v115@`, or `m` or `d` for the editor's other views.
    pub fn find(text: &str) -> Result<Self, FumenError> {
        let (encoded, mut text) = (text, Vec::new());
        percent_decode_str(encoded).for_each(|byte| text.push(byte));
        for at in 0..text.len() {
            // Inside a word it is more likely an address, such as david115@example.org.
            if let [b'v' | b'm' | b'd' | b'V' | b'M' | b'D', a, b, c, b'@', ..] = text[at..]
                && [a, b, c].iter().all(u8::is_ascii_digit)
                && !text[..at].last().is_some_and(u8::is_ascii_alphanumeric)
            {
                return match &[a, b, c] {
                    b"115" => Ok(Self { text, at: at + 5 }),
                    _ => Err(FumenError::OtherVersion),
                };
            }
        }
        Err(FumenError::NotFound)
    }

    pub fn number(&mut self, digits: u32) -> Result<u32, FumenError> {
        let mut number = 0;
        for place in 0..digits {
            number |= self.digit().ok_or(FumenError::Truncated)? << (6 * place);
        }
        Ok(number)
    }

    /// Passes over separators, and what mail and chat programs put into a long word.
    fn digit(&mut self) -> Option<u32> {
        loop {
            let byte = *self.text.get(self.at)?;
            self.at += 1;
            if byte.is_ascii_graphic() && byte != b'?' && byte != b'>' {
                return DIGITS.iter().position(|&digit| digit == byte).map(|value| value as u32);
            }
        }
    }
}

pub struct Writer(String);

impl Writer {
    pub fn new() -> Self {
        Self("v115@".into())
    }

    pub fn number(&mut self, number: u32, digits: u32) {
        for place in 0..digits {
            if self.0.len() % (LINE + 1) == LINE {
                self.0.push('?');
            }
            self.0.push(DIGITS[(number >> (6 * place)) as usize % 64].into());
        }
    }

    pub fn finish(self) -> String {
        self.0
    }
}
