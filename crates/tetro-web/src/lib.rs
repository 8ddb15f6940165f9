//! Tetro's adapters to the browser, one file each. `tetro-play` makes every decision.
//!
//! This crate is internal to Tetro and unpublished. Its items may change in any release.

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
mod share;
mod shell;
mod slots;
mod solid;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// From `www/loader.js`.
    #[wasm_bindgen(js_name = tetroFailed)]
    fn failed(detail: &str);
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        failed(&info.to_string());
    }));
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
