//! Key events, and what is printed on the keys.

use crate::dom::{self, OrLog, window};
use crate::fields;
use crate::mailbox::Mailbox;
use js_sys::{Array, JsString};
use tetro_play::{Key, Message};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::KeyboardEvent;

pub fn listen(mailbox: &Mailbox) {
    for (name, down) in [("keydown", true), ("keyup", false)] {
        let mailbox = mailbox.clone();
        dom::listen(&window(), name, move |event: KeyboardEvent| {
            let is_typing = dom::closest(&event, fields::TEXT).is_some();
            // Safari ends a composition before it reports the key that did so, with this key code.
            if is_typing && (event.is_composing() || event.key_code() == 229) {
                return;
            }
            if down && event.code() == "Escape" {
                fields::leave();
            }
            let shortcut = shortcut(&event).filter(|_| down && !is_typing);
            if mailbox.send_at(
                &event,
                shortcut.map_or_else(|| Message::Key(read(&event, down)), Message::Shortcut),
            ) {
                event.prevent_default();
            }
        });
    }
    let mailbox = mailbox.clone();
    spawn_local(async move {
        if let Some(caps) = layout().await {
            mailbox.send(Message::KeyCaps(caps));
        }
    });
}

/// These go by the letter on the key, as they do in every program.
fn shortcut(event: &KeyboardEvent) -> Option<&'static str> {
    let is_held = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
    let letter = if event.key().is_ascii() { event.key() } else { event.code().replace("Key", "") };
    match (&*letter.to_ascii_lowercase(), event.shift_key()) {
        _ if !is_held => None,
        ("z", false) => Some("undo"),
        ("z", true) | ("y", false) => Some("redo"),
        _ => None,
    }
}

fn read(event: &KeyboardEvent, down: bool) -> Key {
    let code = event.code();
    // The arrows pass over a list, whose value changes only once it has been opened.
    let users = match code.as_str() {
        "Escape" => None,
        "ArrowLeft" | "ArrowRight" => {
            Some("textarea, input:is([type=text], [type=range]):not(#scrub)")
        }
        "ArrowUp" | "ArrowDown" => Some("textarea"),
        _ => Some(fields::TEXT),
    };
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    let native = is_shortcut || users.is_some_and(|users| dom::closest(event, users).is_some());
    let cap = (!event.shift_key()).then(|| cap_of(event.key()));
    Key { code, cap, down, repeat: event.repeat(), native, pad: 0 }
}

/// A key that types ф has Ф on it, but one that types ß does not have SS.
fn cap_of(typed: String) -> String {
    let capital = JsString::from(&*typed).to_upper_case();
    if capital.to_lower_case() == typed { capital.into() } else { typed }
}

/// Only Chromium tells the layout, and not to an embed. Elsewhere each key is learnt as it is pressed.
async fn layout() -> Option<Vec<(String, String)>> {
    let map =
        dom::navigator().keyboard().filter(|_| !dom::is_embedded())?.layout_map().await.or_log()?;
    let pair = |entry: JsValue| {
        let entry = Array::from(&entry);
        entry.get(0).as_string().zip(entry.get(1).as_string().map(cap_of))
    };
    Array::from(&map).iter().map(pair).collect()
}
