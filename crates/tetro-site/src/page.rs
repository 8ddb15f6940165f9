//! Edits to index.html. Each fails unless its selector finds exactly one element.

use anyhow::{Context, Result, bail, ensure};
use lol_html::html_content::{ContentType, Element};
use lol_html::{RewriteStrSettings, doc_comments, element, rewrite_str};

pub const STYLES: &str = "link[rel=stylesheet]";
pub const ICON: &str = "link[rel=icon]";
/// Our own scripts, and the one that wasm-pack writes.
pub const SCRIPTS: &str = "script[data-ours]";
pub const BINDINGS: &str = "script[src='www/pkg/tetro.js']";

#[derive(Clone)]
pub struct Page(String);

impl Page {
    /// The page without its comments.
    pub fn new(html: &str) -> Result<Self> {
        let remove = doc_comments!(|comment| {
            comment.remove();
            Ok(())
        });
        Ok(Self(rewrite_str(
            html,
            RewriteStrSettings::new().append_document_content_handler(remove),
        )?))
    }

    pub fn replace(&mut self, selector: &str, html: &str) -> Result<()> {
        self.edit(selector, |element| element.replace(html, ContentType::Html))
    }

    pub fn append(&mut self, selector: &str, html: &str) -> Result<()> {
        self.edit(selector, |element| element.append(html, ContentType::Html))
    }

    /// Leaves only the first of these elements, and returns this attribute of each.
    pub fn merge(&mut self, selector: &str, attribute: &str) -> Result<Vec<String>> {
        let mut values = Vec::new();
        self.0 = self.visit(selector, |element| {
            if !values.is_empty() {
                element.remove();
            }
            values.extend(element.get_attribute(attribute));
        })?;
        Ok(values)
    }

    pub fn meta(&self, name: &str) -> Result<String> {
        let mut content = None;
        self.visit(&format!("meta[name={name}]"), |meta| content = meta.get_attribute("content"))?;
        content.with_context(|| format!("the page has no meta {name}"))
    }

    pub fn set_meta(&mut self, name: &str, content: &str) -> Result<()> {
        let content = content.replace('&', "&amp;");
        self.edit(&format!("meta[name={name}]"), |meta| {
            meta.set_attribute("content", &content).expect("the name is a valid one")
        })
    }

    /// The picture of a pasted link. The address is written as it is given.
    pub fn set_picture(&mut self, address: &str) -> Result<()> {
        self.replace(
            "meta[property='og:image']",
            &format!(r#"<meta property="og:image" content="{address}">"#),
        )
    }

    /// Sets where links point when the page is opened from a file. Empty is nowhere.
    pub fn set_address(&mut self, address: &str) -> Result<()> {
        let is_web = address.starts_with("https://") || address.starts_with("http://");
        let is_plain = !address.contains(|c: char| c.is_whitespace() || "\"<>#".contains(c));
        ensure!(
            address.is_empty() || is_web && is_plain,
            "ADDRESS must look like https://example.org/tetro/, but it is {address}"
        );
        self.set_meta("tetro-address", address)
    }

    /// Forbids everything but `allowed`. A policy binds only the tags after it, so it goes first.
    pub fn set_policy(&mut self, allowed: &str) -> Result<()> {
        let policy = format!("default-src 'none'; base-uri 'none'; form-action 'none'; {allowed}");
        let tag = format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#);
        self.edit("meta[charset]", |charset| charset.after(&tag, ContentType::Html))
    }

    pub fn into_html(self) -> String {
        self.0
    }

    fn edit(&mut self, selector: &str, change: impl Fn(&mut Element)) -> Result<()> {
        let mut count = 0;
        self.0 = self.visit(selector, |element| {
            count += 1;
            change(element);
        })?;
        ensure!(count == 1, "expected one {selector} in the page, but found {count}");
        Ok(())
    }

    /// The page as it is once each element that matches has been visited.
    fn visit(&self, selector: &str, mut visit: impl FnMut(&mut Element)) -> Result<String> {
        let handler = element!(selector, |element| {
            visit(element);
            Ok(())
        });
        Ok(rewrite_str(&self.0, RewriteStrSettings::new().append_element_content_handler(handler))?)
    }
}

/// For scripts, which have no parser here.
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
        let mut page = Page::new(r#"<meta name="tetro-address" content="">"#)?;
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
        let mut page = Page::new("<p></p><p></p><!-- <i> -->").unwrap();
        assert!(page.replace("p", "").is_err() && page.replace("i", "").is_err());
        assert!(replace_once("a", "b", "c").is_err());
        assert!(replace_once("b b", "b", "c").is_err());
    }
}
