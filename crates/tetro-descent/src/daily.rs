//! The scores that earn the Daily's medals.

use crate::players::play;
use tetro_bot::Opponent;
use tetro_core::{Mode, Setup};

/// The engine's players whose scores are the marks.
const LEVELS: [u8; 3] = [2, 4, 5];
/// A mark is rounded down to a multiple of this.
const ROUND: u64 = 100;

/// The marks for bronze, silver and gold on a day's pieces. Each is above the one before.
pub fn daily_marks(day: u32) -> [u64; 3] {
    let mut least = 0;
    LEVELS.map(|level| {
        let game = play(Setup::new(Mode::Daily, day.into()), Opponent::new(level, day.into()));
        least = (game.run().player().stats().score / ROUND * ROUND).max(least + ROUND);
        least
    })
}
