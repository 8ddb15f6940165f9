//! A depth-first search of real moves, which enters only wells that the pieces left could fill.

use super::memo::Memo;
use super::queue::{Counts, Queue};
use super::tiling::Tiler;
use super::well::Well;
use crate::Moves;
use crate::band::ROWS;
use alloc::{collections::VecDeque, vec::Vec};
use tetro_core::{Placement, Position, Spin};

/// Where each piece of a perfect clear locks, in order.
pub type Line = VecDeque<(Placement, Spin)>;

#[derive(Default)]
pub struct Search {
    tiler: Tiler,
    dead_ends: Memo<(Well, Queue), ()>,
}

impl Search {
    /// A quick test, which can be wrong only in saying yes.
    pub fn may_clear(&mut self, well: &Well, pieces: Counts) -> bool {
        // The tiler works in one band. A taller well comes down into it as its rows clear.
        !well.is_split_unevenly()
            && (well.rows > ROWS || self.tiler.can_fill(well.gaps().sum(), well.rows, pieces))
    }

    pub fn line(&mut self, well: &Well, queue: Queue) -> Option<Line> {
        if well.rows == 0 {
            return Some(Line::new());
        }
        if !self.may_clear(well, queue.counts()) || self.dead_ends.get(&(*well, queue)).is_some() {
            return None;
        }
        let position = Position::new(well.board);
        let line = queue.choices().find_map(|piece| {
            self.line_from(well, Moves::from_spawn(&position, piece), queue.without(piece))
        });
        if line.is_none() {
            self.dead_ends.insert((*well, queue), ());
        }
        line
    }

    /// A line that starts with one of these moves. Those that leave the smoothest well go first.
    pub fn line_from(&mut self, well: &Well, moves: Moves, rest: Queue) -> Option<Line> {
        let mut options = Vec::with_capacity(moves.len());
        options.extend(moves.filter_map(|place| Some((well.after(place.0)?.roughness(), place))));
        options.sort_by_key(|&(roughness, _)| roughness);
        options.into_iter().find_map(|(_, place)| {
            let mut line = self.line(&well.after(place.0)?, rest)?;
            line.push_front(place);
            Some(line)
        })
    }
}
