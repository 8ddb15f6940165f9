//! `name=value&name=value`: the one syntax of links and of everything stored but replays.

use crate::prelude::*;
use crate::text::{joined, push_hex};
use percent_encoding::percent_decode_str;

/// The separators here and in a backup, and what a backup's reader skips.
const ESCAPED: &[u8] = b"%&=;|>";

#[derive(Clone, Default, PartialEq)]
pub struct Fields(Vec<(String, String)>);

/// Why stored fields cannot be used.
#[derive(Clone, Copy, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

impl Fields {
    /// Empty fields of the current storage version.
    pub fn stored() -> Self {
        Self::parse("v=1")
    }

    pub fn parse(text: &str) -> Self {
        let pairs = text.split('&').filter_map(|pair| pair.split_once('='));
        Self(pairs.map(|(name, value)| (unescape(name), unescape(value))).into_vec())
    }

    pub fn parse_stored(text: &str) -> Result<Self, Unreadable> {
        let fields = Self::parse(text);
        match fields.number("v") {
            Some(1) => Ok(fields),
            Some(2..) => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|&(found, _)| found == name).map(|(_, value)| value)
    }

    pub fn number(&self, name: &str) -> Option<u64> {
        self.get(name)?.parse().ok()
    }

    /// A number that fits the type asked for.
    pub fn small<T: TryFrom<u64>>(&self, name: &str) -> Option<T> {
        self.number(name)?.try_into().ok()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.0.discard(|(found, _)| found == name);
        self.0.push((name.into(), value.into()));
    }

    pub fn set_number(&mut self, name: &str, value: u64) {
        self.set(name, &value.to_string());
    }

    pub fn text(&self) -> String {
        joined(self.iter().map(|(name, value)| escape(name) + "=" + &escape(value)), "&")
    }
}

/// The library's encoder has a table that would add half a kilobyte to the page.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for byte in text.bytes() {
        if byte.is_ascii_graphic() && !ESCAPED.contains(&byte) {
            escaped.push(byte.into());
        } else {
            escaped.push('%');
            push_hex(&mut escaped, byte);
        }
    }
    escaped
}

pub fn unescape(text: &str) -> String {
    String::from_utf8_lossy(&percent_decode_str(text).into_vec()).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_is_escaped_and_comes_back() {
        assert_eq!(escape("a,+-%&=;|> \n\u{7f}é"), "a,+-%25%26%3D%3B%7C%3E%20%0A%7F%C3%A9");
        let text: String = ('\0'..'\u{300}').chain(['←', '🙂']).collect();
        assert_eq!(unescape(&escape(&text)), text);
    }
}
