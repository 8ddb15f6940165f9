//! `name=value&name=value`: the one syntax of links and of everything stored but replays.

use crate::prelude::*;
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

/// The separators here and in a backup, and what a backup's reader skips.
const ESCAPED: &AsciiSet =
    &CONTROLS.add(b'%').add(b'&').add(b'=').add(b';').add(b'|').add(b' ').add(b'>');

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
        Self(pairs.map(|(name, value)| (unescape(name), unescape(value))).collect())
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
        self.0.retain(|(found, _)| found != name);
        self.0.push((name.into(), value.into()));
    }

    pub fn set_number(&mut self, name: &str, value: u64) {
        self.set(name, &value.to_string());
    }

    pub fn text(&self) -> String {
        let pairs: Vec<_> =
            self.iter().map(|(name, value)| [escape(name), escape(value)].join("=")).collect();
        pairs.join("&")
    }
}

pub fn escape(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).collect()
}

pub fn unescape(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}
