//! Text on its way out. The share sheet falls back to the clipboard, and that to copying by hand.

use crate::dom::{self, window};
use crate::prelude::*;
use crate::{device, js, shell};
use tetro_play::Message;

/// At a desk, a link is wanted on the clipboard even where there is a share sheet.
pub fn share(text: &str) {
    let data = js::object(&[(if text.starts_with("http") { "url" } else { "text" }, text.into())]);
    let sheet = device::media("(pointer: coarse)")
        .then(|| js::call(&window().navigator(), "share", &[data]));
    let text = String::from(text);
    js::then(sheet.flatten(), move |result| {
        if result.is_err_and(|error| js::text(&error, "name") != "AbortError") {
            copy(&text);
        }
    });
}

pub fn copy(text: &str) {
    let clipboard = js::get(&window().navigator(), "clipboard");
    let written = clipboard.and_then(|it| js::call(&it, "writeText", &[text.into()]));
    let text = String::from(text);
    js::then(written, move |result| {
        shell::send(result.map_or_else(|_| Message::NotCopied(text.clone()), |_| Message::Copied));
    });
}

pub fn download(name: &str, text: &str) -> Option<()> {
    let link = dom::first("#download")?;
    // The last file's address is let go only now, when its download has long begun.
    let url = js::get(&window(), "URL")?;
    js::call(&url, "revokeObjectURL", &[js::get(&link, "href")?]);
    let blob = js::construct("Blob", &[js::array(&[text.into()]).into()])?;
    js::set(&link, "href", &js::call(&url, "createObjectURL", &[blob])?);
    js::set(&link, "download", &name.into());
    js::call(&link, "click", &[]).map(drop)
}
