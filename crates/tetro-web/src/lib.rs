//! Tetro's adapters to the browser, one file each. `tetro-play` makes every decision.
//!
//! This crate is internal to Tetro and unpublished. Its items may change in any release.
#![cfg_attr(all(target_arch = "wasm32", not(test)), no_std)]

extern crate alloc;

/// What `std` would bring into scope.
mod prelude {
    pub use alloc::{boxed::Box, string::String, string::ToString, vec::Vec};
    pub use tetro_play::{Discard, IntoVec};
}

mod api;
mod audio;
mod binder;
mod device;
mod dom;
mod effects;
mod flat;
mod focus;
mod gamepad;
mod history;
mod host;
mod js;
mod keyboard;
mod menus;
mod pointer;
mod runtime;
mod share;
mod shell;
mod slots;
mod solid;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    audio::attach();
    device::attach();
    keyboard::attach();
    pointer::attach();
    gamepad::attach();
    menus::attach();
    slots::attach();
    history::attach();
    api::attach();
}
