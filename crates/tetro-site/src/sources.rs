//! The files that a site is made from.

use crate::page::Page;
use anyhow::{Context, Result};

pub const WASM: &str = "www/pkg/tetro_bg.wasm";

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
        Ok(Self {
            page: Page::new(text("index.html")?),
            style: text("style.css")?,
            script: text("www/pkg/tetro.js")? + &text("www/loader.js")?,
            wasm: read(WASM)?,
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
