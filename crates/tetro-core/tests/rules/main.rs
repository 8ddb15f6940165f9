//! The rules and replays. `memory.rs` stands apart, since it has an allocator of its own.

mod common;
mod imported;
mod links;
mod modes;
mod playback;
mod practice;
mod replay;
mod rotation;
mod rulesets;
mod seats;
mod timing;
mod undo;
