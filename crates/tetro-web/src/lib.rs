//! Tetro's adapters to the browser. `tetro-play` makes every decision.
//!
//! The wasm has two entry points: [`start`] in the page, and [`think`] in a worker. What a build's
//! entry points do not reach, the linker leaves out.
//!
//! This crate is internal to Tetro and unpublished. Its items may change in any release.
#![cfg_attr(not(feature = "page"), allow(dead_code, unused_imports))]

mod api;
mod audio;
mod dom;
mod fields;
mod input;
mod later;
mod mailbox;
mod page;
mod platform;
mod render;
mod shell;
mod sliders;

use wasm_bindgen::prelude::*;

/// Starts the game in the page.
#[cfg(feature = "page")]
#[wasm_bindgen]
pub async fn start() -> Result<(), JsValue> {
    platform::report_panics();
    let shell = shell::Shell::start().await?;
    api::publish(move || shell.observe());
    Ok(())
}

/// Answers a job. Both are in postcard's encoding.
#[cfg(feature = "worker")]
#[wasm_bindgen]
pub fn think(job: &[u8]) -> Result<Vec<u8>, JsError> {
    console_error_panic_hook::set_once();
    let job: tetro_play::Job = postcard::from_bytes(job)?;
    Ok(postcard::to_allocvec(&job.answer())?)
}
