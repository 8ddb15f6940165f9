//! Edits to index.html. Each fails if the page no longer has the tag that it changes.

use anyhow::{Result, bail, ensure};

pub const STYLE: &str = r#"<link rel="stylesheet" href="style.css">"#;
pub const ICON: &str = r#"<link rel="icon" href="www/icon.svg">"#;
pub const BINDINGS: &str = r#"<script defer src="www/pkg/tetro.js"></script>"#;
pub const LOADER: &str = r#"<script defer src="www/loader.js"></script>"#;
pub const THINKER: &str = r#"<script defer src="www/thinker.js"></script>"#;
pub const WORKER_FILES: &str = r#"content="www/worker.js www/pkg/tetro_bg.wasm""#;
const CHARSET: &str = r#"<meta charset="utf-8">"#;
const ADDRESS: &str = r#"<meta name="tetro-address" content="">"#;

#[derive(Clone)]
pub struct Page(String);

impl Page {
    pub fn new(html: String) -> Self {
        Self(html)
    }

    pub fn replace(&mut self, tag: &str, with: &str) -> Result<()> {
        self.0 = replace_once(&self.0, tag, with)?;
        Ok(())
    }

    /// Takes out the links to all style sheets but the first, and returns every sheet's path.
    pub fn merge_sheets(&mut self) -> Result<Vec<String>> {
        let links = self.0.split(r#"<link rel="stylesheet" href=""#).skip(1);
        let paths: Vec<String> =
            links.filter_map(|rest| Some(rest.split_once('"')?.0.into())).collect();
        for path in paths.iter().skip(1) {
            self.replace(&STYLE.replace("style.css", path), "")?;
        }
        Ok(paths)
    }

    /// Sets where links point when the page is opened from a file. Empty is nowhere.
    pub fn set_address(&mut self, address: &str) -> Result<()> {
        let is_web = address.starts_with("https://") || address.starts_with("http://");
        let is_plain = !address.contains(|c: char| c.is_whitespace() || "\"<>#".contains(c));
        ensure!(
            address.is_empty() || is_web && is_plain,
            "ADDRESS must look like https://example.org/tetro/, but it is {address}"
        );
        let content = format!("\"{}\"", address.replace('&', "&amp;"));
        self.replace(ADDRESS, &ADDRESS.replace("\"\"", &content))
    }

    /// Forbids everything but `allowed`. A policy binds only the tags after it, so it goes first.
    pub fn set_policy(&mut self, allowed: &str) -> Result<()> {
        let policy = format!("default-src 'none'; base-uri 'none'; form-action 'none'; {allowed}");
        let tag = format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#);
        self.replace(CHARSET, &format!("{CHARSET}\n{tag}"))
    }

    pub fn into_html(self) -> String {
        self.0
    }
}

pub fn replace_once(text: &str, old: &str, new: &str) -> Result<String> {
    match text.matches(old).count() {
        1 => Ok(text.replace(old, new)),
        count => bail!("expected to find `{old}` once, but found it {count} times"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_address(address: &str) -> Result<String> {
        let mut page = Page::new(ADDRESS.into());
        page.set_address(address)?;
        Ok(page.into_html())
    }

    #[test]
    fn an_address_is_written_as_an_attribute() {
        assert_eq!(
            with_address("https://example.org/?a&b").unwrap(),
            r#"<meta name="tetro-address" content="https://example.org/?a&amp;b">"#
        );
    }

    #[test]
    fn an_address_that_cannot_start_a_link_is_refused() {
        for address in ["example.org", "file:///games", "https://a.org/#b", "https://a.org/\"b"] {
            assert!(with_address(address).is_err(), "{address}");
        }
    }

    #[test]
    fn an_edit_needs_exactly_one_place() {
        assert!(replace_once("a", "b", "c").is_err());
        assert!(replace_once("b b", "b", "c").is_err());
    }
}
