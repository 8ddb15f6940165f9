//! How an adapter reaches the app, without knowing of the shell.

use crate::dom;
use std::rc::Rc;
use tetro_play::Message;
use web_sys::Event;

#[derive(Clone)]
pub struct Mailbox(Rc<dyn Fn(u64, Message) -> bool>);

impl Mailbox {
    /// `deliver` takes a message and its time, and answers as `App::handle` does.
    pub fn new(deliver: impl Fn(u64, Message) -> bool + 'static) -> Self {
        Self(Rc::new(deliver))
    }

    pub fn send(&self, message: Message) {
        (self.0)(dom::now(), message);
    }

    /// Sends a message at the time of the event, which may be well before now, but never after.
    pub fn send_at(&self, event: &Event, message: Message) -> bool {
        (self.0)((event.time_stamp() as u64).min(dom::now()), message)
    }
}
