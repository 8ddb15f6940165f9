//! A comment is escaped as by JavaScript's `escape`, then packed four characters to a number.

use super::digits::{Reader, Writer};

/// Characters count from the space.
const BASE: u32 = 96;
const LONGEST: usize = 4095;

/// `None` if the code stops first.
pub fn read(reader: &mut Reader) -> Option<String> {
    let length = reader.number(2)? as usize;
    let mut escaped = Vec::new();
    while escaped.len() < length {
        let number = reader.number(5)?;
        escaped.extend((0..4).map(|place| (number / BASE.pow(place) % BASE) as u8 + b' '));
    }
    Some(unescape(&escaped[..length]))
}

/// `None` if the comment is too long.
pub fn write(writer: &mut Writer, comment: &str) -> Option<()> {
    let escaped = Some(escape(comment)).filter(|escaped| escaped.len() <= LONGEST)?;
    writer.number(escaped.len() as u32, 2);
    for four in escaped.as_bytes().chunks(4) {
        writer.number(four.iter().rfold(0, |sum, &byte| sum * BASE + u32::from(byte - b' ')), 5);
    }
    Some(())
}

/// Unlike percent-encoding, this spells UTF-16 units: `%E9` is é, and `%u958B` is 開.
fn escape(text: &str) -> String {
    let spell = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => {
            char::from(byte).to_string()
        }
        Ok(byte) => format!("%{byte:02X}"),
        Err(_) => format!("%u{unit:04X}"),
    };
    text.encode_utf16().map(spell).collect()
}

fn unescape(mut text: &[u8]) -> String {
    let mut units = Vec::new();
    while let [first, rest @ ..] = text {
        let escaped = match text {
            [b'%', b'u', rest @ ..] => hexadecimal(rest, 4),
            [b'%', rest @ ..] => hexadecimal(rest, 2),
            _ => None,
        };
        let (unit, rest) = escaped.unwrap_or(((*first).into(), rest));
        units.push(unit);
        text = rest;
    }
    String::from_utf16_lossy(&units)
}

/// A number of so many digits, and the text after it.
fn hexadecimal(text: &[u8], digits: usize) -> Option<(u16, &[u8])> {
    let (digits, rest) = text.split_at_checked(digits)?;
    let digits = str::from_utf8(digits).ok().filter(|it| !it.starts_with('+'))?;
    Some((u16::from_str_radix(digits, 16).ok()?, rest))
}
