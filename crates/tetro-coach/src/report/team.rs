//! Who wins together. A replay does not say, so a report is told.

use super::chance;
use serde::{Deserialize, Serialize};
use tetro_core::{Game, Seat};

/// The seats of the first seat's team, a bit each. With none, everyone played alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team(pub u8);

impl Team {
    /// The team of these seats. All the rest are the other.
    pub fn of(seats: impl Iterator<Item = usize>) -> Self {
        Self(seats.fold(0, |bits, seat| bits | 1 << seat))
    }

    /// Whether two seats win together. A seat does with itself.
    pub fn joins(self, seat: usize, other: usize) -> bool {
        let is_in = |seat| seat < Seat::MOST.into() && self.0 >> seat & 1 == 1;
        seat == other || (self.0 != 0 && is_in(seat) == is_in(other))
    }

    /// The same teams among `count` seats, once this seat has been turned to be the first.
    #[must_use]
    pub fn seen_from(self, seat: usize, count: usize) -> Self {
        let seats = 0..count.min(Seat::MOST.into());
        Self::of(seats.filter(|it| self.0 != 0 && self.joins(seat, (seat + it) % count)))
    }

    /// The chance that the first seat's side wins, from 0 to 100.
    pub fn chance(self, games: &[Game]) -> u8 {
        if self.0 == 0 {
            return chance(games, Seat::PLAYER);
        }
        let sum = |is_ours| -> u32 {
            let seats = (0..games.len()).filter(|&it| self.joins(0, it) == is_ours);
            seats.map(|it| u32::from(chance(games, Seat(it as u8)))).sum()
        };
        let (ours, theirs) = (sum(true), sum(false));
        match (ours, theirs) {
            (0, _) => 0,
            (_, 0) => 100,
            _ => (100 * ours / (ours + theirs)).clamp(1, 99) as u8,
        }
    }
}
