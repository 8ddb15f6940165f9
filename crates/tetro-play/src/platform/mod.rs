//! What the app asks of whatever it runs on: a [`Host`] that answers at once, a [`Database`]
//! that answers later, and sounds.

mod cues;
mod database;
mod host;

pub use cues::{Cue, vibration_ms};
pub use database::{Database, MemoryDatabase, Pending, Transaction};
pub use host::{Host, StoreError};
