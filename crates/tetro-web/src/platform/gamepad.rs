//! Gamepads. They send no events, so they are polled, but only while one is plugged in.

use crate::dom::{self, OrLog, window};
use crate::mailbox::Mailbox;
use gloo_timers::callback::Timeout;
use std::cell::Cell;
use std::rc::Rc;
use tetro_play::Message;
use wasm_bindgen::prelude::*;
use web_sys::{Event, Gamepad, GamepadButton, GamepadEvent};

const POLL_MS: u32 = 8;

/// A pad's index, buttons and axes.
type Reading = (usize, Vec<bool>, Vec<f32>);

struct Poller {
    mailbox: Mailbox,
    last: Cell<Vec<Reading>>,
    timer: Cell<Option<Timeout>>,
}

pub fn listen(mailbox: &Mailbox) {
    let poller =
        Rc::new(Poller { mailbox: mailbox.clone(), last: Cell::default(), timer: Cell::default() });
    poller.poll();
    dom::listen(&window(), "gamepadconnected", move |_: Event| poller.poll());
    let mailbox = mailbox.clone();
    dom::listen(&window(), "gamepaddisconnected", move |event: Event| {
        let pad = event.unchecked_ref::<GamepadEvent>().gamepad();
        mailbox.send(Message::PadGone(pad.map_or(0, |pad| pad.index() as usize)));
    });
}

impl Poller {
    /// With several pads, any that changes is reported. Their timestamps cannot tell which that is,
    /// since some pads report all the time.
    fn poll(self: &Rc<Self>) {
        // The call is missing on plain HTTP in some browsers, and throws in a frame that may not use pads.
        let pads = window().navigator().get_gamepads().or_log().unwrap_or_default();
        let pads = pads.iter().filter(JsValue::is_object);
        let readings: Vec<_> = pads.map(|pad| read(pad.unchecked_ref())).collect();
        let before = self.last.replace(readings.clone());
        let poller = self.clone();
        self.timer
            .set((!readings.is_empty()).then(|| Timeout::new(POLL_MS, move || poller.poll())));
        for (index, buttons, axes) in readings.into_iter().filter(|it| !before.contains(it)) {
            self.mailbox.send(Message::Pad { index, buttons, axes });
        }
    }
}

fn read(pad: &Gamepad) -> Reading {
    let is_pressed = |button: JsValue| button.unchecked_ref::<GamepadButton>().pressed();
    // In steps, so that a resting stick's noise is no news.
    let travel = |axis: JsValue| (axis.as_f64().unwrap_or(0.0) * 20.0).trunc() as f32 / 20.0;
    (
        pad.index() as usize,
        pad.buttons().iter().map(is_pressed).collect(),
        pad.axes().iter().map(travel).collect(),
    )
}
