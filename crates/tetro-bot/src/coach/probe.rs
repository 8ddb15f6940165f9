//! The coach's searches: what the player could do, and the best line from some of those moves.

use super::{Routes, fall_us};
use crate::weights::Feature;
use crate::{Aim, Move, SLICE_NODES, Search, Situation, TOPPED_OUT, Weights};
use alloc::vec::Vec;
use tetro_core::{Game, Goal};

/// Every search is this wide, so that no move is looked into further than another.
const WIDTH: u16 = 64;
/// The width of the searches for a finish, of which there is one for each length.
const FINISH_WIDTH: u16 = 24;
/// The most pieces that a finish is sought within: those that are always in sight.
pub const FINISH_PIECES: usize = 5;
/// What a row is worth in the search for a finish. It outweighs any shape.
const FINISH_ROW: i16 = 4_000;

const NO_MOVE: i32 = 2 * TOPPED_OUT;

/// A choice that the player faces.
pub struct Choice {
    pub situation: Situation,
    pub aim: Aim,
    /// The moves that a hand can make in time.
    pub moves: Vec<Move>,
    /// The ways of the falling piece, and of the one that hold gives.
    pub routes: [Option<Routes>; 2],
    /// The rows that are left to clear in a race, once they are few enough to search for a finish.
    left: Option<u32>,
}

/// The best line that a probe found.
#[derive(Clone, Default)]
pub struct Line {
    pub moves: Vec<Move>,
    pub value: i32,
    /// What the board is worth right after its first move, with no look at the next pieces.
    pub glance: i32,
    /// Its last move ends the race. Then its length matters, and not its value.
    pub finishes: bool,
}

/// A search from some first moves. Near the end of a race it first looks for the soonest finish.
pub struct Probe {
    first_moves: Vec<Move>,
    /// The length of the finish that is being sought.
    finish: Option<usize>,
    search: Search,
}

impl Choice {
    pub fn new(game: &Game, situation: Situation, aim: Aim) -> Self {
        let Situation { position, piece, hold, previews, .. } = &situation;
        let other = hold.or(previews.first().copied()).and_then(|piece| position.spawn(piece));
        let routes_from = |start| Routes::new(position, start, fall_us(game));
        let routes = [Some(routes_from(*piece)), other.map(routes_from)];
        let moves = situation.moves_where(&mut |choice| {
            let routes = routes[usize::from(choice.hold)].as_ref();
            routes.is_some_and(|routes| routes.to(choice.placement, choice.spin).is_some())
        });
        let left = match (game.rules().goal, aim) {
            (Goal::Lines(goal), Aim::Sprint) => goal.checked_sub(game.stats().lines),
            (Goal::Garbage(goal), Aim::Dig) => goal.checked_sub(game.stats().garbage_lines),
            _ => None,
        };
        Self { situation, aim, moves, routes, left: left.filter(|&rows| rows <= 6) }
    }

    pub fn probe(&self, first_moves: Vec<Move>) -> Probe {
        let finish = self.left.map(|_| 1);
        Probe { search: self.search(&first_moves, finish), first_moves, finish }
    }

    /// What the best of some moves is worth with no look at the next pieces.
    pub fn glance(&self, moves: &[Move]) -> i32 {
        let mut search = self.search(moves, None).with_depth(1);
        search.think(SLICE_NODES);
        search.value().unwrap_or(NO_MOVE)
    }

    fn search(&self, first_moves: &[Move], finish: Option<usize>) -> Search {
        let search = Search::new(&self.situation, self.aim).with_first_moves(first_moves);
        let Some(pieces) = finish else { return search.with_width(WIDTH) };
        let mut weights = Weights::of(self.aim);
        if self.aim == Aim::Dig {
            weights.0[Feature::Dug as usize] = FINISH_ROW;
        } else {
            let clears = [Feature::Single, Feature::Double, Feature::Triple, Feature::Quad];
            for (rows, clear) in (1..).zip(clears) {
                weights.0[clear as usize] = rows * FINISH_ROW;
            }
            weights.0[Feature::PerfectClear as usize] = 4 * FINISH_ROW;
        }
        search.with_weights(weights).with_width(FINISH_WIDTH).with_depth(pieces)
    }

    fn is_finished_by(&self, moves: &[Move]) -> bool {
        let (mut position, mut cleared) = (self.situation.position, 0);
        for step in moves {
            let rows = position.lock(step.placement, step.spin).rows.into();
            let garbage = self.situation.garbage.saturating_sub(cleared);
            let reached = garbage.saturating_sub(step.placement.bottom() as u32);
            cleared += if self.aim == Aim::Dig { reached.min(rows) } else { rows };
        }
        self.left.is_some_and(|left| cleared >= left)
    }
}

impl Line {
    pub fn tops_out(&self) -> bool {
        !self.finishes && self.value < TOPPED_OUT / 2
    }
}

impl Probe {
    /// Thinks for one slice, and returns the line once there is no more to do.
    pub fn work(&mut self, choice: &Choice) -> Option<Line> {
        self.search.think(SLICE_NODES);
        if !self.search.is_done() {
            return None;
        }
        let moves = self.search.line();
        if let Some(pieces) = self.finish.filter(|_| !choice.is_finished_by(&moves)) {
            self.finish = (pieces < FINISH_PIECES).then_some(pieces + 1);
            self.search = choice.search(&self.first_moves, self.finish);
            return None;
        }
        let value = self.search.value().unwrap_or(NO_MOVE);
        let glance = choice.glance(&moves[..moves.len().min(1)]);
        Some(Line { moves, value, glance, finishes: self.finish.is_some() })
    }
}
