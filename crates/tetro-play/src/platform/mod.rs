//! What the app asks of whatever it runs on: answers at once from a [`Host`], and [`Effect`]s.

mod cues;
mod effect;
mod host;

pub use cues::{Cue, vibration_ms};
pub use effect::{Effect, Navigation};
pub use host::{Host, StoreError};
