//! The orders of pieces that are known to clear a board. Through hold, one order serves many queues.

use alloc::{vec, vec::Vec};
use tetro_core::Piece;

/// A tree with a branch for each piece, and a leaf where an order ends.
pub struct Orders {
    /// Where each branch leads, or 0 for none, since nothing leads to the root.
    nodes: Vec<[u32; 7]>,
}

const LEAF: [u32; 7] = [0; 7];

impl Default for Orders {
    fn default() -> Self {
        Self { nodes: vec![LEAF] }
    }
}

impl Orders {
    pub fn insert(&mut self, order: impl Iterator<Item = Piece>) {
        let mut node = 0;
        for piece in order {
            if self.nodes[node][piece as usize] == 0 {
                self.nodes[node][piece as usize] = self.nodes.len() as u32;
                self.nodes.push(LEAF);
            }
            node = self.nodes[node][piece as usize] as usize;
        }
    }

    /// Whether a queue can be played in one of the orders.
    pub fn has_one_for(&self, queue: &[Piece], hold: bool) -> bool {
        self.continues(0, queue.first().copied(), queue.get(1..).unwrap_or_default(), hold)
    }

    fn continues(&self, node: usize, first: Option<Piece>, rest: &[Piece], hold: bool) -> bool {
        let (second, later) = (rest.first().copied(), rest.get(1..).unwrap_or_default());
        let plays = |piece: Option<Piece>, kept| {
            let next = piece.map_or(0, |piece| self.nodes[node][piece as usize] as usize);
            next != 0 && (self.nodes[next] == LEAF || self.continues(next, kept, later, hold))
        };
        plays(first, second) || (hold && first != second && plays(second, first))
    }
}
