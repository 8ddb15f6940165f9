//! Text and files on their way out. The share sheet falls back to the clipboard or to a download, and
//! the clipboard to copying by hand.

use crate::dom::{self, OrLog, navigator};
use crate::mailbox::Mailbox;
use js_sys::{Array, Promise};
use std::cell::RefCell;
use tetro_play::{BackupText, Message};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    Blob, DomException, File, FilePropertyBag, HtmlAnchorElement, HtmlCanvasElement, ShareData, Url,
};

pub struct Sharer {
    mailbox: Mailbox,
    /// A backup so far, as blobs, which the browser need not keep in memory.
    backup: RefCell<Array>,
}

impl Sharer {
    pub fn new(mailbox: Mailbox) -> Self {
        Self { mailbox, backup: RefCell::default() }
    }

    pub fn offer(&self, text: String) {
        let data = ShareData::new();
        if text.starts_with("http") {
            data.set_url(&text)
        } else {
            data.set_text(&text)
        }
        let Some(sharing) = open_sheet(&data) else { return self.copy(text) };
        let mailbox = self.mailbox.clone();
        spawn_local(async move {
            if has_failed(sharing).await {
                copy(text, mailbox);
            }
        });
    }

    pub fn copy(&self, text: String) {
        copy(text, self.mailbox.clone());
    }

    pub fn add_to_backup(&self, part: &BackupText) {
        if part.is_first {
            self.backup.take();
        }
        if let Some(blob) = Blob::new_with_str_sequence(&Array::of1(&(&part.text).into())).or_log()
        {
            self.backup.borrow().push(&blob);
        }
        if part.is_last {
            offer_file(
                &self.backup.take(),
                BackupText::FILE_NAME,
                "text/plain",
                None,
                self.mailbox.clone(),
            );
        }
    }

    pub fn save_file(&self, name: &str, text: &str) {
        offer_file(&Array::of1(&text.into()), name, "text/plain", None, self.mailbox.clone());
    }

    pub fn offer_picture(&self, picture: &HtmlCanvasElement, name: String, link: String) {
        let mailbox = self.mailbox.clone();
        let encoded = move |png: JsValue| {
            offer_file(&Array::of1(&png), &name, "image/png", Some(link), mailbox)
        };
        picture.to_blob(Closure::once_into_js(encoded).unchecked_ref()).or_log();
    }
}

/// An installed app on iOS cannot download, but its share sheet can save a file.
fn offer_file(parts: &Array, name: &str, kind: &str, link: Option<String>, mailbox: Mailbox) {
    let options = FilePropertyBag::new();
    options.set_type(kind);
    let file = File::new_with_blob_sequence_and_options(parts, name, &options);
    let (Some(file), data) = (file.or_log(), ShareData::new()) else { return };
    data.set_files(&Array::of1(&file));
    if let Some(link) = &link {
        data.set_text(link);
    }
    let can_share =
        navigator().can_share_method().is_some() && navigator().can_share_with_data(&data);
    let sharing = can_share.then(|| open_sheet(&data)).flatten();
    spawn_local(async move {
        let must_download = match sharing {
            Some(sharing) => has_failed(sharing).await,
            None => true,
        };
        if must_download {
            download(&file).or_log();
            if let Some(link) = link {
                copy(link, mailbox.clone());
            }
        }
    });
}

/// At a desk, the clipboard or a download is wanted even where there is a share sheet.
fn open_sheet(data: &ShareData) -> Option<Promise> {
    let has_sheet = dom::matches_media("(pointer: coarse)") && navigator().share_method().is_some();
    has_sheet.then(|| navigator().share_with_data(data))
}

/// Closing the sheet is no failure, and nor is a second press while it is open.
async fn has_failed(sharing: Promise) -> bool {
    sharing.await.is_err_and(|error| {
        let name = error.dyn_ref().map(DomException::name);
        !matches!(name.as_deref(), Some("AbortError" | "InvalidStateError"))
    })
}

fn copy(text: String, mailbox: Mailbox) {
    let writing = navigator().clipboard().map(|clipboard| clipboard.write_text(&text));
    spawn_local(async move {
        let is_copied = match writing {
            Some(writing) => writing.await.or_log().is_some(),
            None => false,
        };
        mailbox.send(if is_copied { Message::Copied } else { Message::NotCopied(text) });
    });
}

fn download(file: &File) -> Result<(), JsValue> {
    let link: HtmlAnchorElement = dom::first("#download").ok_or("no #download")?.unchecked_into();
    // The last file's address is let go only now, when its download has long begun.
    Url::revoke_object_url(&link.href())?;
    link.set_href(&Url::create_object_url_with_blob(file)?);
    link.set_download(&file.name());
    link.click();
    Ok(())
}
