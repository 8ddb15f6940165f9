//! Text that arrives by paste, picker or drop.

use crate::dom::{self, OrLog, window};
use crate::fields;
use crate::later;
use crate::mailbox::Mailbox;
use crate::platform::LongText;
use js_sys::Promise;
use std::rc::Rc;
use tetro_play::{Failure, GivenFile, Message};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, HtmlInputElement};

/// A paste this long is read as a file is, and so has the same limits.
const LONG_PASTE: u32 = 1 << 20;

#[wasm_bindgen]
extern "C" {
    /// From `www/files.js`. It gives the files of a picker or a drop, those in folders too.
    #[wasm_bindgen(js_name = tetroFilesIn)]
    fn files_in(source: &JsValue, most: usize) -> Promise;
}

pub fn listen(mailbox: &Mailbox) {
    let [picked, pasted, dropped] = [(); 3].map(|()| mailbox.clone());
    dom::listen(&window(), "change", move |event: Event| {
        let Some(picker) = dom::closest(&event, "input[type=file]") else { return };
        let picker: HtmlInputElement = picker.unchecked_into();
        if picker.files().is_some_and(|files| files.length() > 0) {
            open_files(&picker, picked.clone());
        }
        // So that the same file can be picked again.
        picker.set_value("");
    });
    dom::listen(&window(), "paste", move |event: ClipboardEvent| {
        if dom::closest(&event, fields::TEXT).is_none() {
            open(event.clipboard_data(), &pasted);
        }
    });
    dom::listen(&window(), "dragover", |event: Event| event.prevent_default());
    dom::listen(&window(), "drop", move |event: DragEvent| {
        event.prevent_default();
        open(event.data_transfer(), &dropped);
    });
}

fn open(data: Option<DataTransfer>, mailbox: &Mailbox) {
    let Some(data) = data else { return };
    if data.files().is_some_and(|files| files.length() > 0) {
        return open_files(&data, mailbox.clone());
    }
    let text = data.unchecked_ref::<dom::Pasted>().get_data("text/plain");
    match text.length() {
        0 => {}
        1..LONG_PASTE => mailbox.send(Message::Text(text.into())),
        _ => mailbox.send(Message::Files(vec![GivenFile::pasted(Rc::new(LongText(text)))])),
    }
}

fn open_files(source: &JsValue, mailbox: Mailbox) {
    let finding = files_in(source, GivenFile::MOST_AT_ONCE + 1);
    spawn_local(async move {
        let Some(files) = finding.await.or_log() else { return };
        match later::load().await {
            Ok(loaded) => mailbox.send(Message::Files((loaded.read_files)(files).await)),
            Err(_) => mailbox.send(Message::Failed(Failure::NotLoaded)),
        }
    });
}
