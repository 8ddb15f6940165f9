//! Tetro's app, with no browser: input, screens, settings, records and the scene.
//!
//! This crate is internal to Tetro and unpublished. Its items may change in any release.
#![cfg_attr(not(test), no_std)]

#[macro_use]
extern crate alloc;

/// What `std` would bring into scope. Leaving `std` out spares the page its panic machinery.
mod prelude {
    pub use crate::lists::{Discard, IntoVec, earliest};
    pub use alloc::{boxed::Box, string::String, string::ToString, vec::Vec};
}

mod app;
mod attempt;
mod chart;
mod cues;
mod fields;
mod host;
mod input;
mod lesson;
mod library;
mod link;
mod lists;
mod live;
mod message;
mod modes;
mod page;
mod scene;
mod screen;
mod settings;
mod study;
mod summary;
mod text;
mod timeline;
mod viewer;

pub use app::{App, Audio, Wake};
pub use host::{Host, StoreError};
pub use input::{Gesture, Phase, Pointer, Recogniser, Room, Tuning, Zone};
pub use lists::{Discard, IntoVec};
pub use message::{Cue, Effect, Key, Message, Navigation};
pub use page::{Page, Value};
pub use scene::{
    ACCENT, BACK, Block, Color, DANGER, Figure, Glow, INK, Liveliness, Look, Picture, Rect, STONE,
    Slot, Style, WALL, Well,
};
pub use text::push_hex;
