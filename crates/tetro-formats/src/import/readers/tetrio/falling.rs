//! The piece in play, which falls by fractions of a row.

use super::rules::Rules;
use tetro_core::{Board, Placement, Position, Spin, Turn};

/// The depth of a piece that has just appeared.
const SPAWN_DEPTH: f64 = 17.96;

pub struct Falling {
    pub placement: Placement,
    pub spin: Spin,
    /// Rows below the top of the 40, which the placement has rounded up. Exactly when a piece
    /// crosses into the next row depends on how this rounds, so it is kept as TETR.IO keeps it.
    depth: f64,
    deepest: f64,
    /// Frames spent landed since the last move.
    landed: f64,
    /// Moves and turns, and turns alone, since the piece was last at a new depth.
    moves: u32,
    turns: u32,
    all_turns: u32,
    /// The last shift was blocked.
    pub at_wall: bool,
    /// How many rows it has fallen.
    pub fallen: u32,
}

impl Falling {
    pub fn new(placement: Placement) -> Self {
        Self {
            placement,
            spin: Spin::None,
            depth: SPAWN_DEPTH,
            deepest: SPAWN_DEPTH.ceil(),
            landed: 0.0,
            moves: 0,
            turns: 0,
            all_turns: 0,
            at_wall: false,
            fallen: 0,
        }
    }

    /// Moves up until the piece fits, by at most `rows`. False if it still does not.
    pub fn make_room(&mut self, board: &Board, rows: u8) -> bool {
        for _ in 0..rows {
            if !board.fits(self.placement) {
                self.go_to(self.depth - 1.0);
                self.deepest -= 1.0;
            }
        }
        board.fits(self.placement)
    }

    pub fn shift(&mut self, dx: i8, board: &Board, rules: &Rules) -> bool {
        self.at_wall = !board.fits(self.placement.shifted(dx, 0));
        if !self.at_wall {
            (self.placement, self.spin) = (self.placement.shifted(dx, 0), Spin::None);
            self.count_move(rules);
        }
        !self.at_wall
    }

    pub fn turn(&mut self, turn: Turn, position: &Position, rules: &Rules) -> bool {
        let Some((kicked, spin, test)) = position.kicked(self.placement, turn) else {
            return false;
        };
        if test > 0 {
            // A kick puts the piece back at the top of its row, until it has turned too often.
            let is_stalling = self.all_turns > rules.lock_resets.saturating_add(15);
            let from = if is_stalling { self.depth } else { self.depth.floor() + 0.1 };
            self.depth = from - f64::from(kicked.y - self.placement.y);
        }
        (self.placement, self.spin) = (kicked, spin);
        self.turns = (self.turns + 1).min(63);
        self.all_turns = self.all_turns.saturating_add(1);
        self.count_move(rules);
        true
    }

    pub fn drop(&mut self, board: &Board) {
        while self.descend(1.0, board) {}
    }

    /// Falls by `rows` over some part of a frame. True if the piece should lock.
    pub fn fall(&mut self, mut rows: f64, frames: f64, board: &Board, rules: &Rules) -> bool {
        let is_spent = |falling: &Self| falling.moves >= rules.lock_resets;
        if is_spent(self) && !board.fits(self.placement.shifted(0, -1)) {
            return true;
        }
        rows += 0.5
            * frames
            * f64::from(self.turns.saturating_sub(rules.lock_resets.saturating_add(15)));
        while rows > 0.0 {
            if !self.descend(rows.min(1.0), board) {
                self.landed += frames;
                return self.landed > rules.lock_delay || is_spent(self);
            }
            rows -= 1.0;
        }
        false
    }

    /// Goes down by at most one row, unless the piece has landed.
    fn descend(&mut self, rows: f64, board: &Board) -> bool {
        let mut depth = ((self.depth + rows) * 1e6).round() / 1e6;
        if depth.fract() == 0.0 {
            depth += 1e-6;
        }
        if !board.fits(self.placement.shifted(0, -1)) || !board.fits(self.placement_at(depth)) {
            return false;
        }
        if depth.ceil() != self.depth.ceil() {
            (self.spin, self.fallen) = (Spin::None, self.fallen + 1);
        }
        self.go_to(depth);
        if depth > self.deepest {
            (self.deepest, self.moves, self.turns) = (depth.ceil(), 0, 0);
        }
        true
    }

    fn placement_at(&self, depth: f64) -> Placement {
        self.placement.shifted(0, (self.depth.ceil() - depth.ceil()) as i8)
    }

    fn go_to(&mut self, depth: f64) {
        (self.placement, self.depth) = (self.placement_at(depth), depth);
    }

    fn count_move(&mut self, rules: &Rules) {
        self.moves = (self.moves + 1).min(31);
        if self.moves < rules.lock_resets {
            self.landed = 0.0;
        }
    }
}
