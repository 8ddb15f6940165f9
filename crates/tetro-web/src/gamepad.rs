//! Gamepads. They send no events, so they are polled, but only while one is plugged in.

use crate::dom::{self, window};
use crate::prelude::*;
use crate::runtime::Global;
use crate::{js, shell};
use core::cell::{Cell, RefCell};
use tetro_play::Message;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

const POLL_MS: i32 = 8;

static TIMER: Global<Cell<Option<i32>>> = Global::new(Cell::default);
static LAST: Global<RefCell<(Vec<bool>, Vec<f32>)>> = Global::new(RefCell::default);

pub fn attach() {
    dom::listen(&window(), "gamepadconnected", |_| poll_while_plugged());
    dom::listen(&window(), "gamepaddisconnected", |_| {
        shell::send(Message::PadGone);
        poll_while_plugged();
    });
    poll_while_plugged();
}

/// The call is missing on plain HTTP in some browsers, and throws in a frame that may not use pads.
fn pads() -> Vec<Gamepad> {
    let Some(pads) = js::call(&window().navigator(), "getGamepads", &[]) else { return Vec::new() };
    js_sys::Array::from(&pads)
        .iter()
        .filter(|pad| pad.is_object())
        .map(JsCast::unchecked_into)
        .collect()
}

fn poll_while_plugged() {
    if let Some(timer) = TIMER.take() {
        window().clear_interval_with_handle(timer);
    }
    if !pads().is_empty() {
        let poll = js::function(|_| poll());
        TIMER.set(
            window().set_interval_with_callback_and_timeout_and_arguments_0(&poll, POLL_MS).ok(),
        );
    }
}

/// With several pads, the one last used plays.
fn poll() {
    let latest = |a: Gamepad, b: Gamepad| if b.timestamp() > a.timestamp() { b } else { a };
    let Some(pad) = pads().into_iter().reduce(latest) else { return };
    let buttons: Vec<_> = pad
        .buttons()
        .iter()
        .map(|button| button.unchecked_into::<GamepadButton>().pressed())
        .collect();
    // Rounded, so that a resting stick's noise is no news.
    let axes: Vec<_> = pad
        .axes()
        .iter()
        .map(|axis| (axis.as_f64().unwrap_or(0.0) * 20.0) as i32 as f32 / 20.0)
        .collect();
    let state = (buttons, axes);
    if LAST.replace(state.clone()) != state {
        shell::send(Message::Pad { buttons: state.0, axes: state.1 });
    }
}
