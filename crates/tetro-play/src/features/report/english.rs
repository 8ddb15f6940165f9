//! This feature's messages, in English.

pub use crate::text::say::*;

messages! {
    why_you_lost() = "Why you lost",
    why_lost(player) = "Why {player} lost",
    nobody_topped_out() = "This round was drawn, forfeited or broken off, so there is no loss to explain.",
    chance_of(percent, player) = "{player}: {percent}% to win",
    label_cancelled() = "Lines cancelled",
    label_received() = "Lines received",
    label_longest_chain() = "Longest back-to-back",
    label_largest_spike() = "Largest spike",
    label_opener() = "Opener",
    lines_to_go(count, player) = "{player}: {count} line to go|{player}: {count} lines to go",
    won_the_race(player, lines, time) = "First to {lines} lines: {player}, in {time}.",
}
