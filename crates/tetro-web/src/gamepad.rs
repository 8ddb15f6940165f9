//! Gamepads. They send no events, so they are polled, but only while one is plugged in.

use crate::dom::{self, window};
use crate::prelude::*;
use crate::runtime::{Global, Lazy};
use crate::{js, shell};
use core::cell::{Cell, RefCell};
use js_sys::Function;
use tetro_play::Message;
use wasm_bindgen::JsValue;

const POLL_MS: u64 = 8;

/// A pad's buttons and axes.
type Reading = (Vec<bool>, Vec<f32>);

static ON_POLL: Lazy<Function> = Lazy::new(|| js::function(|_| poll()));
static TIMER: Global<Cell<Option<i32>>> = Global(Cell::new(None));
static LAST: Global<RefCell<Vec<Reading>>> = Global(RefCell::new(Vec::new()));

pub fn attach() {
    dom::listen(&window(), "gamepadconnected", |_| poll());
    dom::listen(&window(), "gamepaddisconnected", |_| shell::send(Message::PadGone));
    poll();
}

/// With several pads, the one that changes plays. Their timestamps cannot tell which that is, since
/// some pads report all the time.
fn poll() {
    dom::clear_timeout(TIMER.take());
    // The call is missing on plain HTTP in some browsers, and throws in a frame that may not use pads.
    let pads = js::call(&window().navigator(), "getGamepads", &[]).unwrap_or_default();
    let (before, mut readings) = (LAST.take(), Vec::new());
    for pad in js::items(&pads).filter(JsValue::is_object) {
        let (buttons, axes) = read(&pad);
        if before.get(readings.len()).is_none_or(|it| it.0 != buttons || it.1 != axes) {
            shell::send(Message::Pad { buttons: buttons.clone(), axes: axes.clone() });
        }
        readings.push((buttons, axes));
    }
    if !readings.is_empty() {
        TIMER.set(dom::set_timeout(&ON_POLL, POLL_MS));
    }
    LAST.replace(readings);
}

fn read(pad: &JsValue) -> Reading {
    let list = |name| js::items(&js::get(pad, name).unwrap_or_default());
    let (mut buttons, mut axes) = Reading::default();
    for button in list("buttons") {
        buttons.push(js::is_set(&button, "pressed"));
    }
    // Rounded, so that a resting stick's noise is no news.
    for axis in list("axes") {
        axes.push((axis.as_f64().unwrap_or(0.0) * 20.0) as i32 as f32 / 20.0);
    }
    (buttons, axes)
}
