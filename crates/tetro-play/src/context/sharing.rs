//! Sending a code on its way: as a link, or as a file where a link would be too long.

use super::Context;
use crate::effect::Effect;
use crate::text::{Text, say};

/// Every browser opens a link of twice this length, which is that of about half an hour's play by thumb.
const LONGEST_LINK: usize = 32_000;

impl Context {
    /// Where the page has no address, the code alone.
    pub fn link_to(&self, field: &str, code: &str) -> String {
        self.host.address().map_or(code.into(), |address| format!("{address}#{field}={code}"))
    }

    pub fn share(&mut self, link: String, code: &str, file_name: String) {
        if link.len() <= LONGEST_LINK {
            return self.effects.push(Effect::Share(link));
        }
        self.notify(say::saved_as_file(Text::verbatim(&file_name)));
        self.save_code(code, file_name);
    }

    /// The file says where to open it.
    pub fn save_code(&mut self, code: &str, name: String) {
        let advice = self
            .host
            .address()
            .map_or(say::how_to_open(), |it| say::where_to_open(Text::Verbatim(it)));
        let text = format!("{}\n\n{code}\n", self.words(&advice));
        self.effects.push(Effect::Download { name, text });
    }
}
