//! What the device may or may not offer, and what it tells of the player.

use crate::dom::{self, OrLog, WakeLockSentinel, document, navigator, window};
use crate::mailbox::Mailbox;
use std::cell::Cell;
use std::rc::Rc;
use tetro_play::Message;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, Event, EventTarget};

const CALM: &str = "(prefers-reduced-motion: reduce)";

pub struct Device {
    mailbox: Mailbox,
    wants_lock: Cell<bool>,
    wake_lock: Cell<Option<WakeLockSentinel>>,
    asked_to_persist: Cell<bool>,
}

impl Device {
    /// Takes out of the page the controls that this browser has nothing behind.
    pub fn new(mailbox: Mailbox) -> Self {
        let offers = [
            (".needs-fullscreen", document().fullscreen_enabled()),
            (".needs-vibration", navigator().vibrate_method().is_some()),
        ];
        for (selector, _) in offers.into_iter().filter(|(_, offered)| !offered) {
            dom::all(&dom::root(), selector).iter().for_each(Element::remove);
        }
        let (wants_lock, wake_lock, asked_to_persist) = Default::default();
        Self { mailbox, wants_lock, wake_lock, asked_to_persist }
    }

    /// What the app should know before its first screen.
    pub fn preferences() -> impl Iterator<Item = Message> {
        let touch = dom::matches_media("(pointer: coarse)").then_some(Message::Touched);
        touch.into_iter().chain([Message::PrefersCalm(dom::matches_media(CALM))])
    }

    pub fn listen(&self) {
        self.relay(&window(), "blur", || Some(Message::Away));
        self.relay(&window(), "pagehide", || Some(Message::Away));
        self.relay(&document(), "visibilitychange", || {
            document().hidden().then_some(Message::Away)
        });
        // In fullscreen the browser keeps Esc for itself.
        self.relay(&document(), "fullscreenchange", || (!is_fullscreen()).then_some(Message::Away));
        if let Some(query) = dom::media(CALM) {
            self.relay(&query, "change", || Some(Message::PrefersCalm(dom::matches_media(CALM))));
        }
    }

    /// Hiding the page ends the lock, but it also pauses, so playing on asks again.
    pub fn keep_awake(self: &Rc<Self>, wanted: bool) {
        if self.wants_lock.replace(wanted) == wanted {
            return;
        }
        self.hold(None);
        let Some(locks) = navigator().wake_lock().filter(|_| wanted) else { return };
        let (device, request) = (self.clone(), locks.request("screen"));
        spawn_local(async move {
            device.hold(request.await.or_log().map(JsCast::unchecked_into));
            if !device.wants_lock.get() {
                device.hold(None);
            }
        });
    }

    /// Firefox asks the player, so this waits until there is a finished game to keep.
    pub fn ask_to_persist(&self) {
        if !self.asked_to_persist.replace(true)
            && let Some(asking) =
                navigator().storage().and_then(|storage| storage.persist().or_log())
        {
            dom::log_if_rejected(asking);
        }
    }

    pub fn vibrate(ms: u32) {
        if dom::has_been_used() && navigator().vibrate_method().is_some() {
            navigator().vibrate_with_duration(ms);
        }
    }

    pub fn toggle_fullscreen() {
        if is_fullscreen() {
            document().exit_fullscreen();
        } else if let Some(request) =
            dom::root().unchecked_ref::<dom::Enlargeable>().request_fullscreen().or_log()
        {
            dom::log_if_rejected(request);
        }
    }

    fn hold(&self, lock: Option<WakeLockSentinel>) {
        if let Some(earlier) = self.wake_lock.replace(lock) {
            dom::log_if_rejected(earlier.release());
        }
    }

    fn relay(&self, target: &EventTarget, event: &str, news: fn() -> Option<Message>) {
        let mailbox = self.mailbox.clone();
        dom::listen(target, event, move |_: Event| {
            news().into_iter().for_each(|it| mailbox.send(it))
        });
    }
}

fn is_fullscreen() -> bool {
    document().fullscreen_element().is_some()
}
