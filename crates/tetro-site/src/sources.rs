//! The files that a site is made from.

use crate::page::{self, Page};
use crate::{repack, shrink};
use anyhow::{Context, Result};

pub const WASM: &str = "www/pkg/tetro_bg.wasm";
/// These are joined to style.css, so that a site has one sheet.
const FURTHER_SHEETS: [&str; 4] =
    ["www/menus.css", "www/stage.css", "www/coach.css", "www/shapes.css"];

pub struct Sources {
    pub page: Page,
    pub style: String,
    /// wasm-bindgen's script, then the loader.
    pub script: String,
    pub wasm: Vec<u8>,
    pub icon: Vec<u8>,
}

impl Sources {
    pub fn read() -> Result<Self> {
        let script = text("www/pkg/tetro.js")? + &text("www/loader.js")?;
        let script = shrink::text(&script, &[("//", "\n"), ("/*", "*/")]);
        let (wasm, script) = repack::repack(&read(WASM)?, script)?;
        let mut page = Page::new(shrink::text(&text("index.html")?, &[("<!--", "-->")]));
        let mut style = text("style.css")?;
        for sheet in FURTHER_SHEETS {
            page.replace(&page::STYLE.replace("style.css", sheet), "")?;
            style += &text(sheet)?;
        }
        Ok(Self {
            page,
            style: shrink::minified(shrink::text(&style, &[("/*", "*/")]), "css")?,
            script: shrink::minified(script, "js")?,
            wasm,
            icon: read("www/icon.svg")?,
        })
    }
}

pub fn read(path: &str) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {path}"))
}

/// Browsers drop the CR of a Windows checkout before they hash an inline script, so we do too.
pub fn text(path: &str) -> Result<String> {
    let text = String::from_utf8(read(path)?).with_context(|| format!("{path} is not UTF-8"))?;
    Ok(text.replace("\r\n", "\n"))
}
