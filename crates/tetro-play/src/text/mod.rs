//! Words as data. Logic gives a message and its values, by calling a function of [`say`], and one
//! table turns that into a sentence when it is shown.

mod coach;
pub mod english;
mod numbers;
mod terms;

pub use coach::{finesse, grade, presses, reason};
pub use english as say;
pub use numbers::{clock, ratio};
pub use terms::{clear, control, fumen_error, import_error, mode, replay_error};

use std::fmt::{self, Display};

/// Something to say, in no language yet. It displays in English.
#[derive(Clone, Debug, PartialEq)]
pub enum Text {
    /// A message of the table, and what goes in its gaps. It carries its English, so that the words
    /// of a screen are loaded with its code. Another language's table would look up the id.
    #[allow(missing_docs)]
    Message { id: &'static str, english: &'static str, values: Vec<(&'static str, Text)> },
    /// A whole number.
    Number(u64),
    /// What no language changes: a time, a key's cap, text from outside.
    Verbatim(String),
    /// Several, with a separator between them.
    List(Vec<Text>, &'static str),
    /// With its first letter in upper case.
    Capitalised(Box<Text>),
}

impl Text {
    pub(crate) fn verbatim(text: impl Display) -> Self {
        Self::Verbatim(text.to_string())
    }

    pub(crate) fn list(items: impl IntoIterator<Item = Self>, separator: &'static str) -> Self {
        Self::List(items.into_iter().collect(), separator)
    }

    /// Text from outside in quotes, cut to a length that fits a message.
    pub(crate) fn quoted(text: &str) -> Self {
        let shown = &text[..text.floor_char_boundary(24)];
        say::quoted(Self::Verbatim(if shown == text { text.into() } else { format!("{shown}…") }))
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Message { english, values, .. } => fill(english, values, f),
            Self::Number(number) => f.write_str(&numbers::grouped(*number)),
            Self::Verbatim(text) => f.write_str(text),
            Self::Capitalised(text) => {
                let text = text.to_string();
                let (first, rest) = text.split_at(text.ceil_char_boundary(1));
                write!(f, "{}{rest}", first.to_ascii_uppercase())
            }
            Self::List(items, separator) => {
                f.write_str(&items.iter().map(Self::to_string).collect::<Vec<_>>().join(separator))
            }
        }
    }
}

/// Writes a wording with each `{name}` replaced by its value. Of `one|many`, the first value chooses.
fn fill(wording: &str, values: &[(&str, Text)], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let wording = match (wording.split_once('|'), values.first()) {
        (Some((one, _)), Some((_, Text::Number(1)))) => one,
        (Some((_, many)), _) => many,
        (None, _) => wording,
    };
    for part in wording.split_inclusive('}') {
        let (words, gap) = part.split_once('{').unwrap_or((part, ""));
        f.write_str(words)?;
        if let Some((_, value)) =
            values.iter().find(|(name, _)| gap.strip_suffix('}') == Some(name))
        {
            value.fmt(f)?;
        }
    }
    Ok(())
}

macro_rules! from_number {
    ($($number:ty),*) => {$(
        impl From<$number> for Text {
            fn from(number: $number) -> Self {
                Self::Number(number as u64)
            }
        }
    )*};
}
from_number!(u8, u16, u32, u64, usize);

/// Nothing to say is empty.
impl<T: Into<Text>> From<Option<T>> for Text {
    fn from(text: Option<T>) -> Self {
        text.map(T::into).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_chooses_its_wording_and_a_value_is_never_read_as_one() {
        let lines = [1_u32, 1200].map(|count| say::lines(count).to_string());
        assert_eq!(lines, ["1 line", "1,200 lines"]);
        assert_eq!(Text::quoted("{text}|").to_string(), "“{text}|”");
    }
}
