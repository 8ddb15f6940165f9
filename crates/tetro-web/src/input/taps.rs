//! Every press of a finger or a mouse button is put to the app first, which may call it stray. All
//! that would follow from a stray one is then stopped, before any other listener or the browser acts.

use crate::dom::{self, window};
use crate::mailbox::Mailbox;
use std::cell::Cell;
use std::rc::Rc;
use tetro_play::Message;
use web_sys::{MouseEvent, PointerEvent};

pub fn listen(mailbox: &Mailbox) {
    let (is_stray, mailbox) = (Rc::new(Cell::new(false)), mailbox.clone());
    for name in ["mousedown", "click"] {
        let is_stray = is_stray.clone();
        dom::listen(&window(), name, move |event: MouseEvent| {
            // A click by a key or a script has a count of 0.
            if is_stray.get() && event.detail() > 0 {
                event.stop_immediate_propagation();
                event.prevent_default();
            }
        });
    }
    dom::listen(&window(), "pointerdown", move |event: PointerEvent| {
        let place = (event.client_x() as f32, event.client_y() as f32);
        let tap = Message::Tap { place, is_touch: event.pointer_type() != "mouse" };
        is_stray.set(mailbox.send_at(&event, tap));
        if is_stray.get() {
            event.stop_immediate_propagation();
        }
    });
}
