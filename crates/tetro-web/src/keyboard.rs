//! Key events, and what is printed on the keys.

use crate::dom::{self, window};
use crate::prelude::*;
use crate::{js, shell};
use tetro_play::{Key, Message};
use web_sys::Event;

pub fn attach() {
    dom::listen(&window(), "keydown", on_key);
    dom::listen(&window(), "keyup", on_key);
    // Only Chromium tells the layout. Elsewhere each key is learnt as it is pressed.
    let layout = js::get(&window().navigator(), "keyboard")
        .and_then(|keys| js::call(&keys, "getLayoutMap", &[]));
    js::then(layout, |layout| {
        let Ok(layout) = layout else { return };
        let caps = js::items(&js_sys::Array::from(&layout))
            .map(|pair| (js::text(&pair, "0"), js::text(&pair, "1")))
            .into_vec();
        shell::send(Message::KeyCaps(caps));
    });
}

fn on_key(event: Event) {
    // Autofill sends key events that have no code.
    let (code, down) = (js::text(&event, "code"), js::text(&event, "type") == "keydown");
    let has = |flag| js::is_set(&event, flag);
    let uses_key = match code.as_str() {
        "Escape" => ":not(*)",
        "ArrowLeft" | "ArrowRight" => "textarea, select, input[type=range]:not(#scrub)",
        "ArrowUp" | "ArrowDown" => "textarea, select",
        _ => "textarea, input[type=text]",
    };
    let native = has("ctrlKey")
        || has("metaKey")
        || has("altKey")
        || dom::closest(&event, uses_key).is_some();
    let cap = (!has("shiftKey")).then(|| js::text(&event, "key"));
    if shell::send_at(&event, Message::Key(Key { code, cap, down, repeat: has("repeat"), native }))
    {
        event.prevent_default();
    }
}
