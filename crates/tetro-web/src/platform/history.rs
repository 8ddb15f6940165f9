//! The address bar: links in the fragment, and the Back and Forward buttons.
//!
//! The history holds one entry for each press of Back that the app can take. Entries are added as
//! the player goes deeper, because browsers skip those that were added in answer to Back itself.
//! Browsers throw when the history is changed too often, and in some frames.

use crate::dom::{self, OrLog, window};
use crate::fields;
use crate::mailbox::Mailbox;
use std::cell::Cell;
use std::cmp::Ordering;
use std::rc::Rc;
use tetro_play::Message;
use wasm_bindgen::JsValue;
use web_sys::Event;

/// A tab with this many entries drops one for each that is added, and not always the oldest.
const FULL: u32 = 50;

pub struct History {
    mailbox: Mailbox,
    /// How many of our entries lie behind the current one. `None` until the link has been read, and
    /// while the history is on its way back to the first entry.
    entries: Cell<Option<usize>>,
    /// How many the app wants.
    depth: Cell<usize>,
}

impl History {
    pub fn new(mailbox: Mailbox) -> Self {
        Self { mailbox, entries: Cell::default(), depth: Cell::default() }
    }

    /// Also reads the link that the page was opened with.
    pub fn listen(self: &Rc<Self>) {
        let history = self.clone();
        dom::listen(&window(), "popstate", move |_: Event| history.on_move());
        self.follow_link(stored_depth());
    }

    pub fn follow(&self, depth: usize) {
        self.depth.set(depth);
        let Some(entries) = self.entries.get() else { return };
        // The player came home by our own buttons, so the entries that are left mean nothing.
        if depth == 0 && entries > 0 {
            self.unwind(entries).or_log();
        }
        for next in entries + 1..=depth {
            window().history().and_then(|it| it.push_state(&(next as u32).into(), "")).or_log();
            self.entries.set(Some(next));
        }
    }

    /// In a full history our first entry may be gone, and going back to it would leave the site.
    fn unwind(&self, entries: usize) -> Result<(), JsValue> {
        let history = window().history()?;
        let is_full = history.length()? >= FULL;
        self.entries.set(is_full.then_some(0));
        if is_full {
            history.replace_state(&0.into(), "")
        } else {
            history.go_with_delta(-(entries as i32))
        }
    }

    /// A link is consumed once read, so that a reload resumes instead of restarting.
    fn follow_link(&self, entries: usize) {
        let href = window().location().href().or_log().unwrap_or_default();
        let (address, fragment) = href.split_once('#').unwrap_or((&href, ""));
        // A frame shares its host's history, which an embed leaves alone.
        if dom::is_embedded() {
            return self.mailbox.send(Message::Link(fragment.into()));
        }
        let state = (entries as u32).into();
        window()
            .history()
            .and_then(|it| it.replace_state_with_url(&state, "", Some(address)))
            .or_log();
        self.entries.set(Some(entries));
        self.mailbox.send(Message::Link(fragment.into()));
        // A link opened in a background tab must not play itself out.
        if dom::document().hidden() {
            self.mailbox.send(Message::Away);
        }
    }

    fn on_move(&self) {
        fields::leave();
        let before = self.entries.get().unwrap_or(0);
        if window().location().hash().or_log().is_some_and(|hash| !hash.is_empty()) {
            return self.follow_link(before + 1);
        }
        self.entries.set(Some(stored_depth()));
        match stored_depth().cmp(&before) {
            Ordering::Less => self.mailbox.send(Message::Back),
            Ordering::Greater => self.mailbox.send(Message::Forward),
            Ordering::Equal => {}
        }
        self.follow(self.depth.get());
    }
}

/// Whether the page has been at this entry of the history before: it was reloaded, or come back to.
pub fn is_reload() -> bool {
    window()
        .history()
        .and_then(|history| history.state())
        .is_ok_and(|state| state.as_f64().is_some())
}

fn stored_depth() -> usize {
    let state = window().history().and_then(|history| history.state()).or_log();
    state.and_then(|state| state.as_f64()).unwrap_or(0.0) as usize
}
