//! Other games' replays.

mod answer;
mod detect;
mod error;
#[cfg(feature = "readers")]
mod readers;

pub use answer::{Cut, Imported, Opened, Pick, Player, Round, Totals};
pub use detect::looks_like;
pub use error::{ImportError, MAX_BYTES, Unsupported};
#[cfg(feature = "readers")]
pub use readers::open;
