//! Buttons and form controls, and text that arrives by paste, picker or drop.

use crate::dom::{self, window};
use crate::{js, shell};
use tetro_play::Message;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, FileList, HtmlInputElement};

/// Several times the largest backup or replay.
const LARGEST_FILE: f64 = 64e6;

pub fn attach() {
    dom::listen(&window(), "click", |event| send_command(&event, "button[data-do]"));
    dom::listen(&window(), "input", |event| {
        send_command(&event, "input[data-do], select[data-do]")
    });
    dom::listen(&window(), "change", |event| {
        if let Some(input) = dom::closest(&event, "input[type=file]") {
            let input: HtmlInputElement = input.unchecked_into();
            open_file(input.files());
            // So that the same file can be picked again.
            input.set_value("");
        }
    });
    dom::listen(&window(), "paste", |event| {
        if dom::closest(&event, "textarea").is_none() {
            open_transfer(event.unchecked_ref::<ClipboardEvent>().clipboard_data());
        }
    });
    dom::listen(&window(), "dragover", |event| event.prevent_default());
    dom::listen(&window(), "drop", |event| {
        event.prevent_default();
        open_transfer(event.unchecked_ref::<DragEvent>().data_transfer());
    });
}

/// A form control adds its value to its command, and a button that of the field it names.
fn send_command(event: &Event, selector: &str) {
    let Some(element) = dom::closest(event, selector) else { return };
    let mut command = dom::attribute(&element, "data-do");
    let field = dom::first(&dom::attribute(&element, "data-with"));
    if js::text(&element, "type") == "checkbox" {
        command += if js::is_set(&element, "checked") { " 1" } else { " 0" };
    } else if let Some(field) = field.or((event.type_() == "input").then_some(element)) {
        command = command + " " + &js::text(&field, "value");
    }
    shell::send_at(event, Message::Command(command));
}

fn open_transfer(transfer: Option<DataTransfer>) {
    let Some(transfer) = transfer else { return };
    match transfer.get_data("text/plain") {
        Ok(text)
            if !text.is_empty() && transfer.files().is_none_or(|files| files.length() == 0) =>
        {
            shell::send(Message::Text(text));
        }
        _ => open_file(transfer.files()),
    }
}

fn open_file(files: Option<FileList>) {
    let Some(file) = files.and_then(|files| files.get(0)) else { return };
    if file.size() > LARGEST_FILE {
        return shell::send(Message::Failed(
            "That file is too large to be a replay or a backup: the limit is 64 MB.",
        ));
    }
    js::then(Some(file.array_buffer().into()), |buffer| {
        shell::send(match buffer {
            Ok(buffer) => Message::File(js_sys::Uint8Array::new(&buffer).to_vec()),
            Err(_) => Message::Failed("That file could not be read."),
        });
    });
}
