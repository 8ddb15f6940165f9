//! This feature's messages, in English.

pub use crate::text::say::*;

messages! {
    /// Follows the mode's name.
    about_classic() = "clear lines, stay alive",
    about_daily() = "Same pieces for all, 2 minutes",
    daily_done(days) = "Done · {days}-day streak",
    daily_due(days) = "Keep a {days}-day streak",
    daily_unfinished() = "Unfinished: go on with it",
    about_descent() = "Dig down through 60 stages",
}
