//! JSON from a stranger.

use crate::import::ImportError;
use serde::Deserialize;
use serde_json::{Value, value::RawValue};

/// A [`Value`] takes many times the memory of its text. The largest in a real replay is 10 kB.
const LARGEST_VALUE: usize = 100_000;
const LONGEST_NAME: usize = 40;

/// Reads the JSON that the text starts with, and ignores what follows.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ImportError> {
    T::deserialize(&mut serde_json::Deserializer::from_str(text)).or(Err(ImportError::Damaged))
}

/// A small part of a file, whose shape differs between versions. What is missing or huge is null.
pub fn value(raw: Option<&RawValue>) -> Value {
    let text = raw.map(RawValue::get).filter(|text| text.len() <= LARGEST_VALUE);
    text.and_then(|text| parse(text).ok()).unwrap_or_default()
}

/// A whole number, or 0 for anything else.
pub fn count(value: &Value) -> u32 {
    value.as_f64().map_or(0, |number| number.round() as u32)
}

/// A string or a number as text short enough to show.
pub fn name(value: &Value) -> String {
    match value {
        Value::String(text) => text.chars().take(LONGEST_NAME).collect(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}
