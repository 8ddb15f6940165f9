//! Telling a replay from other text, without parsing it.

/// How `{"c"`, with which every Jstris replay starts, is compressed.
const COMPRESSED_JSTRIS: &str = "N4Igx";

/// A replay, from its first character to the end of the text.
#[cfg_attr(not(feature = "readers"), allow(dead_code))]
pub enum Found<'a> {
    Tetrio(&'a str),
    Jstris(&'a str),
    CompressedJstris(&'a str),
}

/// Whether the text holds a TETR.IO or Jstris replay, so that `open` is the reader to ask.
pub fn looks_like(text: &str) -> bool {
    find(text).is_some()
}

pub fn find(text: &str) -> Option<Found<'_>> {
    let opens_object = |at: &usize| text[at + 1..].trim_start().starts_with('"');
    let json = text.match_indices('{').map(|(at, _)| at).find(opens_object).map(|at| &text[at..]);
    match json {
        Some(json) if json.contains("\"events\"") => Some(Found::Tetrio(json)),
        Some(json) if json.contains("\"gameStart\"") => Some(Found::Jstris(json)),
        _ => {
            // Inside a word it is more likely a part of some other code.
            let is_digit = |c: char| c.is_ascii_alphanumeric() || "+-_/".contains(c);
            let mut starts = text.match_indices(COMPRESSED_JSTRIS).map(|(at, _)| at);
            let at = starts.find(|&at| !text[..at].ends_with(is_digit))?;
            Some(Found::CompressedJstris(&text[at..]))
        }
    }
}
