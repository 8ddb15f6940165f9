//! The address bar: links in the fragment, and the Back button.
//!
//! The history holds one entry for each press of Back that the app can take. Entries are added as
//! the player goes deeper, because browsers skip those that were added in answer to Back itself.

use crate::dom::{self, window};
use crate::runtime::Global;
use crate::{device, shell};
use core::cell::Cell;
use tetro_play::Message;

/// How many of our entries lie behind the current one. `None` until the link has been read, and
/// while the history is on its way back to the first entry.
static DEPTH: Global<Cell<Option<usize>>> = Global::new(Cell::default);

pub fn attach() {
    dom::listen(&window(), "popstate", |_| on_move());
    follow_link(stored_depth());
}

pub fn follow(depth: usize) {
    let (Some(have), Ok(history)) = (DEPTH.get(), window().history()) else { return };
    // The player came home by our own buttons, so the entries that are left mean nothing.
    if depth == 0 && have > 0 {
        DEPTH.set(None);
        let _ = history.go_with_delta(-(have as i32));
    }
    for next in have + 1..=depth {
        let _ = history.push_state(&(next as u32).into(), "");
        DEPTH.set(Some(next));
    }
}

fn stored_depth() -> usize {
    window()
        .history()
        .and_then(|history| history.state())
        .ok()
        .and_then(|state| state.as_f64())
        .unwrap_or(0.0) as usize
}

/// A link is consumed once read, so that a reload resumes instead of restarting.
fn follow_link(depth: usize) {
    let location = window().location();
    let fragment = location.hash().unwrap_or_default();
    if let (Ok(history), Ok(href)) = (window().history(), location.href()) {
        let _ = history.replace_state_with_url(&(depth as u32).into(), "", href.split('#').next());
    }
    DEPTH.set(Some(depth));
    shell::send(Message::Link(fragment));
    // A link opened in a background tab must not play itself out.
    device::pause_if_hidden();
}

fn on_move() {
    let before = DEPTH.get().unwrap_or(0);
    if window().location().hash().is_ok_and(|fragment| !fragment.is_empty()) {
        return follow_link(before + 1);
    }
    let depth = stored_depth();
    DEPTH.set(Some(depth));
    if depth < before {
        shell::send(Message::Back);
    }
    follow(shell::with_app(|app| app.depth()));
}
