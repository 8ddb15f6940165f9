//! Text and files on their way out. The share sheet falls back to the clipboard or to a download, and
//! the clipboard to copying by hand.

use crate::dom::{self, OrLog, navigator};
use crate::mailbox::Mailbox;
use js_sys::{Array, Object, Promise, Uint8Array};
use std::cell::RefCell;
use std::rc::Rc;
use tetro_play::{BackupText, Message};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    Blob, ClipboardItem, DomException, File, FilePropertyBag, HtmlAnchorElement, HtmlCanvasElement,
    ShareData, Url,
};

pub struct Sharer {
    mailbox: Mailbox,
    /// A backup so far, as blobs, which the browser need not keep in memory.
    backup: RefCell<Array>,
    /// Files that were ready too long after the press for the share sheet to open, with any link.
    waiting: RefCell<Vec<(File, Option<String>)>>,
}

impl Sharer {
    pub fn new(mailbox: Mailbox) -> Self {
        Self { mailbox, backup: RefCell::default(), waiting: RefCell::default() }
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
            if refusal(sharing).await.is_some() {
                copy(text, mailbox);
            }
        });
    }

    pub fn copy(&self, text: String) {
        copy(text, self.mailbox.clone());
    }

    pub fn add_to_backup(self: &Rc<Self>, part: &BackupText) {
        if part.is_first {
            self.backup.take();
        }
        if let Some(blob) = Blob::new_with_str_sequence(&Array::of1(&(&part.text).into())).or_log()
        {
            self.backup.borrow().push(&blob);
        }
        if part.is_last {
            self.offer_parts(&self.backup.take(), BackupText::FILE_NAME, "text/plain", None);
        }
    }

    pub fn save_file(self: &Rc<Self>, name: &str, text: &str) {
        self.offer_parts(&Array::of1(&text.into()), name, "text/plain", None);
    }

    pub fn offer_picture(self: &Rc<Self>, picture: &HtmlCanvasElement, name: String, link: String) {
        let sharer = self.clone();
        let encoded = move |png: JsValue| {
            sharer.offer_parts(&Array::of1(&png), &name, "image/png", Some(link))
        };
        picture.to_blob(Closure::once_into_js(encoded).unchecked_ref()).or_log();
    }

    /// A browser may refuse the clipboard to a picture that was not ready at the press.
    pub fn give_picture(self: &Rc<Self>, name: String, bytes: &[u8], wants_copy: bool) {
        let kind = if name.ends_with(".gif") { "image/gif" } else { "image/png" };
        let Some(file) = file_of(&Array::of1(&Uint8Array::from(bytes)), &name, kind) else {
            return;
        };
        let sharer = self.clone();
        spawn_local(async move {
            match wants_copy && copy_file(&file).await.or_log().is_some() {
                true => sharer.mailbox.send(Message::Copied),
                false => sharer.offer_file(file, None, false).await,
            }
        });
    }

    pub fn save_waiting_file(self: &Rc<Self>) {
        let Some((file, link)) = self.waiting.borrow_mut().pop() else { return };
        spawn_local(self.clone().offer_file(file, link, true));
    }

    fn offer_parts(self: &Rc<Self>, parts: &Array, name: &str, kind: &str, link: Option<String>) {
        if let Some(file) = file_of(parts, name, kind) {
            spawn_local(self.clone().offer_file(file, link, false));
        }
    }

    /// An installed app on iOS cannot download, but its share sheet can save a file. The sheet opens
    /// only within a few seconds of a press, so a file that took longer waits for another.
    async fn offer_file(self: Rc<Self>, file: File, link: Option<String>, has_waited: bool) {
        let data = ShareData::new();
        data.set_files(&Array::of1(&file));
        if let Some(link) = &link {
            data.set_text(link);
        }
        let can_share =
            navigator().can_share_method().is_some() && navigator().can_share_with_data(&data);
        let refused = match can_share.then(|| open_sheet(&data)).flatten() {
            Some(sharing) => refusal(sharing).await,
            None => Some(String::new()),
        };
        let may_be_late = refused.as_deref() == Some("NotAllowedError") && !has_waited;
        let is_late =
            may_be_late && !navigator().user_activation().is_some_and(|it| it.is_active());
        if refused.is_some() && !is_late {
            download(&file).or_log();
            link.iter().for_each(|link| self.copy(link.clone()));
        }
        self.waiting.borrow_mut().extend(may_be_late.then_some((file, link)));
        if !self.waiting.borrow().is_empty() {
            self.mailbox.send(Message::FileReady);
        }
    }
}

/// At a desk, the clipboard or a download is wanted even where there is a share sheet.
fn open_sheet(data: &ShareData) -> Option<Promise> {
    let has_sheet = dom::matches_media("(pointer: coarse)") && navigator().share_method().is_some();
    has_sheet.then(|| navigator().share_with_data(data))
}

/// The name of the error, if the sheet has refused. Closing it is no refusal, and nor is a second
/// press while it is open.
async fn refusal(sharing: Promise) -> Option<String> {
    let name = sharing.await.err()?.dyn_ref().map(DomException::name).unwrap_or_default();
    (!matches!(&*name, "AbortError" | "InvalidStateError")).then_some(name)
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

fn file_of(parts: &Array, name: &str, kind: &str) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type(kind);
    File::new_with_blob_sequence_and_options(parts, name, &options).or_log()
}

async fn copy_file(file: &File) -> Result<JsValue, JsValue> {
    let kinds = Object::from_entries(&Array::of1(&Array::of2(&file.type_().into(), file)))?;
    let item = ClipboardItem::new_with_record_from_str_to_blob_promise(kinds.unchecked_ref())?;
    navigator().clipboard().ok_or("no clipboard")?.write(&Array::of1(&item)).await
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
