//! This feature's messages, in English.

pub use crate::text::say::*;

messages! {
    no_streak() = "Play today’s game to start a streak",
}
