//! Text, and numbers as players read them. Formatting floats would be large in WebAssembly.

use crate::prelude::*;

/// `12,480`
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{}", grouped(number / 1000), digits(number % 1000, 3)),
    }
}

/// `2:14`, `2:14.3` or `1:02:14.307`, with up to three decimals.
pub fn clock(ms: u64, decimals: usize) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, digits(ms / 1000 % 60, 2));
    let whole = match hours {
        0 => format!("{minutes}:{seconds}"),
        _ => format!("{hours}:{}:{seconds}", digits(minutes, 2)),
    };
    match decimals {
        0 => whole,
        _ => format!("{whole}.{}", digits(ms % 1000 / [100, 10, 1][decimals - 1], decimals)),
    }
}

/// `1.25`
pub fn ratio(count: u64, per: u64) -> String {
    let hundredths = (count * 100 + per / 2).checked_div(per).unwrap_or(0);
    format!("{}.{}", hundredths / 100, digits(hundredths % 100, 2))
}

/// `1 line`, `2 lines`
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// With its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut text = String::from(text);
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Text from outside in quotes, cut to a length that fits a message.
pub fn quoted(text: &str) -> String {
    let shown = text.get(..text.floor_char_boundary(24)).unwrap_or_default();
    format!("“{shown}{}”", if shown.len() < text.len() { "…" } else { "" })
}

/// The parts with a separator between them.
pub fn joined(parts: impl IntoIterator<Item = impl AsRef<str>>, separator: &str) -> String {
    let (mut text, mut before) = (String::new(), "");
    for part in parts {
        text += core::mem::replace(&mut before, separator);
        text += part.as_ref();
    }
    text
}

/// Adds a byte as two hexadecimal digits.
pub fn push_hex(text: &mut String, byte: u8) {
    for digit in [byte >> 4, byte & 15] {
        text.push(b"0123456789ABCDEF"[usize::from(digit)].into());
    }
}

/// Where `wanted` first is. `str::find` would bring a kilobyte of search into the page.
pub fn find(text: &str, wanted: &str) -> Option<usize> {
    (0..text.len()).find(|&i| text.as_bytes()[i..].starts_with(wanted.as_bytes()))
}

/// The last `count` digits.
fn digits(number: u64, count: usize) -> String {
    (1000 + number).to_string().get(4 - count..).unwrap_or_default().into()
}

/// A file's text: UTF-8, or the UTF-16 that some Windows programs save.
pub fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into(),
    };
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    // Codes and backups are ASCII, so a character of two units need not survive.
    let mut text = String::new();
    units.for_each(|unit| {
        text.push(char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER))
    });
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!([grouped(999), grouped(1_002_030)], ["999", "1,002,030"]);
        assert_eq!(
            [clock(5_090, 0), clock(134_390, 1), clock(3_734_007, 3)],
            ["0:05", "2:14.3", "1:02:14.007"]
        );
        assert_eq!([ratio(2, 3), ratio(21, 20), ratio(1, 0)], ["0.67", "1.05", "0.00"]);
    }
}
