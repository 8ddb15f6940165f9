//! The address bar: links in the fragment, and the Back button.
//!
//! The history holds one entry for each press of Back that the app can take. Entries are added as
//! the player goes deeper, because browsers skip those that were added in answer to Back itself.

use crate::dom::{self, window};
use crate::prelude::*;
use crate::runtime::Global;
use crate::{device, js, shell};
use core::cell::Cell;
use tetro_play::Message;
use wasm_bindgen::JsValue;

/// How many of our entries lie behind the current one. `None` until the link has been read, and
/// while the history is on its way back to the first entry.
static DEPTH: Global<Cell<Option<usize>>> = Global(Cell::new(None));

pub fn attach() {
    dom::listen(&window(), "popstate", |_| on_move());
    follow_link(stored_depth());
}

pub fn follow(depth: usize) {
    let Some(have) = DEPTH.get() else { return };
    // The player came home by our own buttons, so the entries that are left mean nothing.
    if depth == 0 && have > 0 {
        DEPTH.set(None);
        call("go", &[(-(have as i32)).into()]);
    }
    for next in have + 1..=depth {
        call("pushState", &[(next as u32).into(), "".into()]);
        DEPTH.set(Some(next));
    }
}

/// Browsers throw when the history is changed too often, and in some frames.
fn call(name: &str, arguments: &[JsValue]) {
    js::call(&js::get(&window(), "history").unwrap_or_default(), name, arguments);
}

fn stored_depth() -> usize {
    js::number(&js::get(&window(), "history").unwrap_or_default(), "state") as usize
}

fn location(part: &str) -> String {
    js::text(&window().location(), part)
}

/// A link is consumed once read, so that a reload resumes instead of restarting.
fn follow_link(depth: usize) {
    let (fragment, href) = (location("hash"), location("href"));
    call("replaceState", &[(depth as u32).into(), "".into(), href.split('#').next().into()]);
    DEPTH.set(Some(depth));
    shell::send(Message::Link(fragment));
    // A link opened in a background tab must not play itself out.
    device::pause_if_hidden();
}

fn on_move() {
    let before = DEPTH.get().unwrap_or(0);
    if !location("hash").is_empty() {
        return follow_link(before + 1);
    }
    let depth = stored_depth();
    DEPTH.set(Some(depth));
    if depth < before {
        shell::send(Message::Back);
    }
    follow(shell::with_app(|app| app.depth()));
}
