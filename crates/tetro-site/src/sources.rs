//! The files that a site is made from.

use crate::minify::minified;
use crate::page::{self, Page};
use anyhow::{Context, Result};

/// Where wasm-pack writes the whole game, and each of its two entry points alone.
pub const WHOLE: &str = "www/pkg";
pub const PAGE: &str = "www/pkg/page";
pub const WORKER: &str = "www/pkg/worker";

pub struct Sources {
    /// With one tag for the styles and one for the scripts.
    pub page: Page,
    /// Every sheet that the page links to, in order.
    pub style: String,
    /// Our own scripts, which follow wasm-pack's.
    pub script: String,
    pub icon: Vec<u8>,
}

/// What one `wasm-pack build` wrote.
pub struct Build {
    pub script: String,
    pub wasm: Vec<u8>,
}

impl Sources {
    pub fn read() -> Result<Self> {
        let mut page = Page::new(text("index.html")?);
        let style: Result<String> = page.merge_sheets()?.iter().map(|sheet| text(sheet)).collect();
        page.replace(page::THINKER, "")?;
        Ok(Self {
            page,
            style: minified(style?, "css")?,
            script: script("www/thinker.js")? + &script("www/loader.js")?,
            icon: read("www/icon.svg")?,
        })
    }
}

impl Build {
    pub fn read(folder: &str) -> Result<Self> {
        let script = script(&format!("{folder}/tetro.js"))?;
        Ok(Self { script, wasm: read(&format!("{folder}/tetro_bg.wasm"))? })
    }

    /// The whole of a worker's script.
    pub fn worker_script(&self) -> Result<String> {
        Ok(self.script.clone() + &script("www/worker.js")?)
    }
}

pub fn script(path: &str) -> Result<String> {
    minified(text(path)?, "js")
}

pub fn read(path: &str) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {path}"))
}

/// Browsers drop the CR of a Windows checkout before they hash an inline script, so we do too.
pub fn text(path: &str) -> Result<String> {
    let text = String::from_utf8(read(path)?).with_context(|| format!("{path} is not UTF-8"))?;
    Ok(text.replace("\r\n", "\n"))
}
