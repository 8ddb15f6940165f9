//! What mail, chat programs and links do to a long base-64 word.

/// The text without the quoting marks and the spaces at either end of each line.
pub fn unquoted(text: &str) -> String {
    let is_margin = |letter: char| letter == '>' || letter.is_whitespace();
    let lines = text.split(['\r', '\n']).map(|line| line.trim_start_matches(is_margin).trim_end());
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// What a space inside a code stands for. Only trying both can tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Space {
    /// The code was broken over lines, which were then joined.
    Nothing,
    /// The code went through a link's query.
    Plus,
}

impl Space {
    pub const ALL: [Self; 2] = [Self::Nothing, Self::Plus];
}
