//! A panic stops the game, so the player is told.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// From `www/loader.js`.
    #[wasm_bindgen(js_name = tetroFailed)]
    fn show_failure(detail: &str);
}

/// Logs a panic's text and place, and shows them.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        show_failure(&panic.to_string());
    }));
}
