//! What a player works towards: the stars of the Descent's stages, and the medals of the Daily. The
//! engine's players set the marks for both. `docs/descent.md` describes the method.
//!
//! This crate is internal to Tetro and unpublished. Its items may change in any release.

mod daily;
mod players;
mod positions;
mod stage;
mod stages;

pub use daily::daily_marks;
pub use players::{PLAYERS, play};
pub use stage::{Goal, Measure, Stage};
pub use stages::STAGES;
