//! Short games written out by key, for the home screen and for Help.

use tetro_core::{Action, Input, Piece, Recording, Replay, Setup, Stack, Step, Turn};

/// How far `_` lowers a new piece: to the top of a picture of the lowest rows.
const INTO_VIEW: usize = 13;

pub struct Script {
    /// As `Stack::from_letters` reads them.
    pub rows: &'static [&'static str],
    pub queue: &'static str,
    /// One beat each: `<` and `>` move, `x` and `z` turn, `v` lowers a row, `c` holds, `.` drops, a
    /// digit is an attack of so many rows, and a space waits. `_` takes no time.
    pub keys: &'static str,
}

impl Script {
    pub fn replay(&self, mut setup: Setup, beat_ms: u32) -> Replay {
        setup.start.stack =
            Stack::from_letters(self.rows.iter().copied()).expect("the rows are well written");
        setup.start.queue = self.queue.chars().filter_map(Piece::from_letter).collect();
        let (mut recording, mut at) = (Recording::new(setup), 0);
        for key in self.keys.chars() {
            at += if key == '_' { 0 } else { beat_ms };
            // No script comes near the limits of a replay.
            _ = recording.advance(at);
            inputs(key).into_iter().for_each(|input| _ = recording.apply(Step { at, input }));
        }
        recording.replay().clone()
    }
}

fn inputs(key: char) -> Vec<Input> {
    let action = match key {
        '<' => Action::Left,
        '>' => Action::Right,
        'x' => Action::Turn(Turn::Clockwise),
        'z' => Action::Turn(Turn::Anticlockwise),
        'v' => Action::Down,
        'c' => Action::Hold,
        '.' => Action::HardDrop,
        '_' => return vec![Input::Press(Action::Down); INTO_VIEW],
        _ => return Vec::from_iter(key.to_digit(10).map(|rows| Input::Garbage(rows as u8))),
    };
    vec![Input::Press(action)]
}
