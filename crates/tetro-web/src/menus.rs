//! Buttons and form controls, and text that arrives by paste, picker or drop.

use crate::dom::{self, window};
use crate::{js, shell};
use tetro_play::Message;
use wasm_bindgen::JsValue;
use web_sys::Event;

/// Several times the largest backup or replay.
const LARGEST_FILE: f64 = 64e6;

pub fn attach() {
    dom::listen(&window(), "click", |event| send_command(&event, "button[data-do]"));
    dom::listen(&window(), "input", |event| {
        send_command(&event, "input[data-do], select[data-do]")
    });
    dom::listen(&window(), "change", |event| {
        if let Some(input) = dom::closest(&event, "input[type=file]") {
            open(&input);
            // So that the same file can be picked again.
            js::set(&input, "value", &"".into());
        }
    });
    dom::listen(&window(), "paste", |event| {
        if dom::closest(&event, "textarea").is_none() {
            open(&js::get(&event, "clipboardData").unwrap_or_default());
        }
    });
    dom::listen(&window(), "dragover", |event| event.prevent_default());
    dom::listen(&window(), "drop", |event| {
        event.prevent_default();
        open(&js::get(&event, "dataTransfer").unwrap_or_default());
    });
}

/// A form control adds its value to its command, and a button that of the field it names.
fn send_command(event: &Event, selector: &str) {
    let Some(element) = dom::closest(event, selector) else { return };
    let mut command = dom::attribute(&element, "data-do");
    let field = dom::first(&dom::attribute(&element, "data-with"));
    if js::text(&element, "type") == "checkbox" {
        command += if js::is_set(&element, "checked") { " 1" } else { " 0" };
    } else if let Some(field) = field.or((js::text(event, "type") == "input").then_some(element)) {
        command = command + " " + &js::text(&field, "value");
    }
    shell::send_at(event, Message::Command(command));
}

/// `holder` is a file picker, or what was pasted or dropped.
fn open(holder: &JsValue) {
    let Some(file) = js::get(holder, "files").and_then(|files| js::get(&files, "0")) else {
        let text = js::call(holder, "getData", &["text/plain".into()]);
        if let Some(text) = text.and_then(|text| text.as_string()).filter(|text| !text.is_empty()) {
            shell::send(Message::Text(text));
        }
        return;
    };
    if js::number(&file, "size") > LARGEST_FILE {
        return shell::send(Message::Failed(
            "That file is too large to be a replay or a backup: the limit is 64 MB.",
        ));
    }
    js::then(js::call(&file, "arrayBuffer", &[]), |buffer| {
        shell::send(match buffer {
            Ok(buffer) => Message::File(js_sys::Uint8Array::new(&buffer).to_vec()),
            Err(_) => Message::Failed("That file could not be read."),
        });
    });
}
