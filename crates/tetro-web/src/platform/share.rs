//! Text on its way out. The share sheet falls back to the clipboard, and that to copying by hand.

use crate::dom::{self, OrLog, navigator};
use crate::mailbox::Mailbox;
use js_sys::Array;
use tetro_play::Message;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, DomException, HtmlAnchorElement, ShareData, Url};

/// At a desk, a link is wanted on the clipboard even where there is a share sheet.
pub fn offer(text: String, mailbox: Mailbox) {
    if !dom::matches_media("(pointer: coarse)") || navigator().share_method().is_none() {
        return copy(text, mailbox);
    }
    let data = ShareData::new();
    if text.starts_with("http") {
        data.set_url(&text)
    } else {
        data.set_text(&text)
    }
    let sharing = navigator().share_with_data(&data);
    spawn_local(async move {
        if sharing.await.is_err_and(|error| !was_cancelled(&error)) {
            copy(text, mailbox);
        }
    });
}

pub fn copy(text: String, mailbox: Mailbox) {
    let writing = navigator().clipboard().map(|clipboard| clipboard.write_text(&text));
    spawn_local(async move {
        let is_copied = match writing {
            Some(writing) => writing.await.or_log().is_some(),
            None => false,
        };
        mailbox.send(if is_copied { Message::Copied } else { Message::NotCopied(text) });
    });
}

pub fn download(name: &str, text: &str) {
    let file = Blob::new_with_str_sequence(&Array::of1(&text.into()));
    file.and_then(|file| save(name, &file)).or_log();
}

fn save(name: &str, file: &Blob) -> Result<(), JsValue> {
    let link: HtmlAnchorElement = dom::first("#download").ok_or("no #download")?.unchecked_into();
    // The last file's address is let go only now, when its download has long begun.
    Url::revoke_object_url(&link.href())?;
    link.set_href(&Url::create_object_url_with_blob(file)?);
    link.set_download(name);
    link.click();
    Ok(())
}

fn was_cancelled(error: &JsValue) -> bool {
    error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "AbortError")
}
