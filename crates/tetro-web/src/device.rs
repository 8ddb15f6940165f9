//! What the device may or may not offer, and what it tells of the player.

use crate::dom::{self, window};
use crate::runtime::Global;
use crate::{js, shell};
use core::cell::{Cell, RefCell};
use tetro_play::Message;
use wasm_bindgen::JsValue;

const CALM: &str = "(prefers-reduced-motion: reduce)";

static WANTS_LOCK: Global<Cell<bool>> = Global(Cell::new(false));
static WAKE_LOCK: Global<RefCell<Option<JsValue>>> = Global(RefCell::new(None));
static ASKED_TO_PERSIST: Global<Cell<bool>> = Global(Cell::new(false));

pub fn attach() {
    for name in &["blur", "pagehide"] {
        dom::listen(&window(), name, |_| shell::send(Message::Away));
    }
    dom::listen(&dom::document(), "visibilitychange", |_| pause_if_hidden());
    // In fullscreen the browser keeps Esc for itself.
    dom::listen(&dom::document(), "fullscreenchange", |_| {
        if !is_fullscreen() {
            shell::send(Message::Away);
        }
    });
    if let Some(query) = media_query(&CALM.into()) {
        dom::listen(&query, "change", |_| shell::send(Message::PrefersCalm(media(CALM))));
    }
    // Nothing is drawn until the link has been read, so that the wrong screen never shows.
    shell::with_app(|app| {
        app.handle(0, Message::PrefersCalm(media(CALM)));
        if media("(pointer: coarse)") {
            app.handle(0, Message::Touched);
        }
    });
    let offers = [
        (".needs-fullscreen", js::is_set(&dom::document(), "fullscreenEnabled")),
        (".needs-vibration", js::get(&window().navigator(), "vibrate").is_some()),
    ];
    for (selector, _) in offers.iter().filter(|(_, offered)| !offered) {
        dom::all(&dom::root(), selector).iter().for_each(web_sys::Element::remove);
    }
}

pub fn pause_if_hidden() {
    if dom::document().hidden() {
        shell::send(Message::Away);
    }
}

pub fn media(query: &str) -> bool {
    media_query(&query.into()).is_some_and(|list| js::is_set(&list, "matches"))
}

pub fn media_query(query: &JsValue) -> Option<JsValue> {
    js::call(&window(), "matchMedia", core::slice::from_ref(query))
}

/// Hiding the page ends the lock, but it also pauses, so playing on asks again.
pub fn keep_awake(wanted: bool) {
    if WANTS_LOCK.replace(wanted) == wanted {
        return;
    }
    release_lock();
    let api = js::get(&window().navigator(), "wakeLock").filter(|_| wanted);
    js::then(api.and_then(|api| js::call(&api, "request", &["screen".into()])), |lock| {
        release_lock();
        WAKE_LOCK.replace(lock.ok());
        if !WANTS_LOCK.get() {
            release_lock();
        }
    });
}

fn release_lock() {
    js::ignore(WAKE_LOCK.take().and_then(|lock| js::call(&lock, "release", &[])));
}

/// Until the first tap or key, browsers refuse sound and vibration, and log an error.
pub fn has_been_used() -> bool {
    js::get(&window().navigator(), "userActivation")
        .is_some_and(|it| js::is_set(&it, "hasBeenActive"))
}

pub fn vibrate(ms: u32) {
    if has_been_used() {
        js::call(&window().navigator(), "vibrate", &[ms.into()]);
    }
}

pub fn toggle_fullscreen() {
    js::ignore(match is_fullscreen() {
        true => js::call(&dom::document(), "exitFullscreen", &[]),
        false => js::call(&dom::root(), "requestFullscreen", &[]),
    });
}

fn is_fullscreen() -> bool {
    js::get(&dom::document(), "fullscreenElement").is_some()
}

/// Firefox asks the player, so this waits until there is a finished game to keep.
pub fn ask_to_persist() {
    if !ASKED_TO_PERSIST.replace(true) {
        js::ignore(
            js::get(&window().navigator(), "storage").and_then(|it| js::call(&it, "persist", &[])),
        );
    }
}
