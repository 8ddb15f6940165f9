//! A code as a run of base-64 numbers, least significant digit first.

use crate::pasted::Space;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The editor puts a `?` after this many characters, where a forum may break the line.
const LINE: usize = 47;

/// A place in the text that follows a code's prefix.
pub struct Reader<'a> {
    rest: &'a [u8],
    space: Space,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, space: Space) -> Self {
        Self { rest: text.as_bytes(), space }
    }

    /// `None` where the text ends, or goes on with something that is no part of a code.
    pub fn number(&mut self, digits: u32) -> Option<u32> {
        (0..digits).try_fold(0, |number, place| Some(number | self.digit()? << (6 * place)))
    }

    /// How many bytes of the text are left.
    pub fn remaining(&self) -> usize {
        self.rest.len()
    }

    /// Whether a word of the text ends here, so that the code may.
    pub fn is_between_words(&self) -> bool {
        self.rest.iter().find(|&&byte| byte != b'?').is_none_or(|byte| !DIGITS.contains(byte))
    }

    /// Passes over separators, and what mail and chat programs put into a long word.
    fn digit(&mut self) -> Option<u32> {
        loop {
            let byte = match *self.rest.split_off_first()? {
                b' ' if self.space == Space::Plus => b'+',
                byte => byte,
            };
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
