//! This feature's messages, in English.

pub use crate::text::say::*;

messages! {
    wins_at_level(count) = "{count} win at this level|{count} wins at this level",
    no_room() = "Type your friend’s code first, or paste their link.",
    sign_left_wins() = "LEFT WINS",
    sign_right_wins() = "RIGHT WINS",
    /// The player on the left of a shared screen.
    left_player() = "Left",
    right_player() = "Right",
    repeat_delay(unit) = "Held key: wait before it repeats, {unit}",
    repeat_interval(unit) = "Held key: time between repeats, {unit}",
    soft_drop_speed() = "Soft drop: times faster than falling",
    next_round_button() = "Next round",
    /// The computer plays at the speed that its level has.
    pace_of_level() = "By level",
    about_opponent(name, level, manner) = "{name}, level {level} of 8: {manner}",
    manner_1() = "slow, and leaves holes",
    manner_2() = "chips away with doubles",
    manner_3() = "saves lines up for a big clear",
    manner_4() = "stacks up, then combos down",
    manner_5() = "loves T-spins",
    manner_6() = "quad after quad, and nothing else",
    manner_7() = "fast, and builds T-spin triples",
    manner_8() = "does it all, at great speed",
}
