//! A depth-first search of real moves, which enters only wells that the pieces left could fill.

use super::memo::Memo;
use super::queue::{Counts, Queue};
use super::tiling::Tiler;
use super::well::Well;
use crate::Moves;
use crate::band::ROWS;
use alloc::{vec, vec::Vec};
use tetro_core::{Placement, Position, Spin};

type Place = (Placement, Spin);

#[derive(Default)]
pub struct Search {
    tiler: Tiler,
    known: Memo<(Well, Queue)>,
}

impl Search {
    /// A quick test, which is wrong only in saying yes.
    pub fn may_clear(&mut self, well: &Well, queue: Queue) -> bool {
        !well.is_split_unevenly() && self.may_fill(well, queue.counts())
    }

    /// The places of a perfect clear, the last first.
    fn backwards(&mut self, well: &Well, queue: Queue) -> Option<Vec<Place>> {
        if well.rows == 0 {
            return Some(vec![]);
        }
        if self.known.get(&(*well, queue)).is_some() {
            return None;
        }
        let position = Position::new(well.board);
        let line = queue.choices().find_map(|piece| {
            self.backwards_from(well, Moves::from_spawn(&position, piece), queue.without(piece))
        });
        if line.is_none() {
            self.known.insert((*well, queue), false);
        }
        line
    }

    fn backwards_from(&mut self, well: &Well, moves: Moves, rest: Queue) -> Option<Vec<Place>> {
        let counts = rest.counts();
        let mut options: Vec<(u32, Place)> = moves
            .filter_map(|place| {
                let after = well.after(place.0).filter(|after| !after.is_split_unevenly())?;
                Some((after.roughness(), place))
            })
            .collect();
        options.sort_by_key(|&(roughness, _)| roughness);
        options.into_iter().find_map(|(_, place)| {
            let after = well.after(place.0).filter(|after| self.may_fill(after, counts))?;
            let mut line = self.backwards(&after, rest)?;
            line.push(place);
            Some(line)
        })
    }

    pub fn line(&mut self, well: &Well, queue: Queue) -> Option<Vec<Place>> {
        if !self.may_clear(well, queue) {
            return None;
        }
        let mut line = self.backwards(well, queue)?;
        line.reverse();
        Some(line)
    }

    pub fn line_from(&mut self, well: &Well, moves: Moves, rest: Queue) -> Option<Vec<Place>> {
        let mut line = self.backwards_from(well, moves, rest)?;
        line.reverse();
        Some(line)
    }

    fn may_fill(&mut self, well: &Well, pieces: Counts) -> bool {
        well.rows > ROWS || self.tiler.can_fill(well.gaps().sum(), well.rows, pieces)
    }
}
