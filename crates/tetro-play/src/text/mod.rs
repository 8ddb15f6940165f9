//! Words as data. Logic gives a message and its values, by calling a function of [`say`], and a
//! [`Language`] turns that into a sentence when it is shown.

mod coach;
pub mod english;
mod language;
mod numbers;
pub mod plural;
mod records;
mod report;
mod settings;
mod terms;

pub use coach::{
    finesse, finesse_in_full, grade, habit, habit_advice, pay_off, presses, presses_in_full, reason,
};
pub use english as say;
pub use language::{English, Language};
pub use numbers::{clock, ratio, seconds, tenths};
pub use records::{
    category, imported_category, outcome, pace, preset, preset_named, result, warning,
};
pub use report::{RATES, Rate, cause, downfall, practice_for};
pub use settings::group;
pub use terms::{
    clear, control, fumen_error, import_error, mode, opponent, replay_error, study_error,
};

use std::fmt::{self, Display};

/// Something to say, in no language yet. It displays in English.
#[derive(Clone, Debug, PartialEq)]
pub enum Text {
    /// A message of the table, and what goes in its gaps. It carries its English, so that the words
    /// of a screen are loaded with its code. Another language looks up the id.
    #[allow(missing_docs)]
    Message { id: &'static str, english: &'static str, values: Vec<(&'static str, Text)> },
    /// A whole number.
    Number(u64),
    /// Digits, of which so many follow the point.
    Decimal(u64, u8),
    /// What no language changes: a time, a key's cap, text from outside.
    Verbatim(String),
    /// Several, with a separator between them.
    List(Vec<Text>, Box<Text>),
}

impl Text {
    pub(crate) fn verbatim(text: impl Display) -> Self {
        Self::Verbatim(text.to_string())
    }

    pub(crate) fn list(items: impl IntoIterator<Item = Self>, separator: Self) -> Self {
        Self::List(items.into_iter().collect(), separator.into())
    }

    /// Facts in a row: `Classic · 40 lines`.
    pub(crate) fn dotted(items: impl IntoIterator<Item = Self>) -> Self {
        Self::list(items, Self::verbatim(" · "))
    }

    /// Text from outside in quotes, cut to a length that fits a message.
    pub(crate) fn quoted(text: &str) -> Self {
        let shown = &text[..text.floor_char_boundary(24)];
        say::quoted(Self::Verbatim(if shown == text { text.into() } else { format!("{shown}…") }))
    }

    /// The sentence.
    pub fn in_language(&self, language: &dyn Language) -> String {
        match self {
            Self::Message { id, english, values } => {
                fill(language.wording(id).as_deref().unwrap_or(english), values, language)
            }
            &Self::Number(number) => language.number(number, 0),
            &Self::Decimal(digits, decimals) => language.number(digits, decimals),
            Self::Verbatim(text) => isolated(text),
            Self::List(items, separator) => {
                let items: Vec<_> = items.iter().map(|it| it.in_language(language)).collect();
                items.join(&separator.in_language(language))
            }
        }
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_language(&English))
    }
}

/// Text that cannot change the direction of the words around it, whatever it holds.
fn isolated(text: &str) -> String {
    let is_hidden = |it: char| {
        matches!(it, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            || (it.is_control() && it != '\n')
    };
    let is_right_to_left = |it| matches!(it, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}');
    let shown = text.replace(is_hidden, "\u{fffd}");
    if shown.contains(is_right_to_left) { format!("\u{2068}{shown}\u{2069}") } else { shown }
}

/// A wording with each `{name}` replaced by its value. The first whole number chooses its form.
fn fill(wording: &str, values: &[(&str, Text)], language: &dyn Language) -> String {
    let count = values.iter().find_map(|(_, value)| match value {
        &Text::Number(count) => Some(count),
        _ => None,
    });
    let wording = plural::form(wording, count, language);
    let mut sentence = String::new();
    for part in wording.split_inclusive('}') {
        let (words, gap) = part.split_once('{').unwrap_or((part, ""));
        let value = values.iter().find(|(name, _)| gap.strip_suffix('}') == Some(name));
        sentence += words;
        sentence.extend(value.map(|(_, value)| value.in_language(language)));
    }
    sentence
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
