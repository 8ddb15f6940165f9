//! What a search keeps at one depth: the states it has explored, and the moves from them.

use crate::state::State;
use alloc::{collections::BinaryHeap, vec, vec::Vec};
use tetro_core::{Piece, Placement, Rotation, Spin};

#[derive(Default)]
pub struct Layer {
    pub explored: Vec<Explored>,
    /// An open-addressed set of the explored states' fingerprints, with what each had earned.
    seen: Vec<(u64, i32)>,
    pub waiting: BinaryHeap<Candidate>,
    pub best: Option<Candidate>,
}

impl Layer {
    /// Notes a state, unless another order of moves has reached it and earned as much.
    pub fn is_new(&mut self, fingerprint: u64, earned: i32, width: u16) -> bool {
        if self.seen.is_empty() {
            self.seen = vec![(0, i32::MIN); 2 * usize::from(width)];
        }
        let mut slot = (fingerprint.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize;
        loop {
            slot %= self.seen.len();
            let (known, most) = self.seen[slot];
            if known == fingerprint || most == i32::MIN {
                self.seen[slot] = (fingerprint, most.max(earned));
                return earned > most;
            }
            slot += 1;
        }
    }
}

#[derive(Clone, Copy)]
pub struct Explored {
    pub state: State,
    pub earned: i32,
    /// The move that led here, from the layer before.
    pub source: Candidate,
}

/// A move from an explored state, packed so that comparing two compares their values first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate(i64);

impl Candidate {
    #[inline(always)]
    pub fn new(value: i32, parent: usize, place: Placement, spin: Spin) -> Self {
        // The fields are inverted so that a tie goes to the state explored first, then the lowest place.
        let (x, y) = (i64::from(place.x + 2), i64::from(place.y + 2));
        let turn = (place.piece as i64) << 4 | (place.rotation as i64) << 2 | spin as i64;
        let fields = (parent as i64) << 17 | y << 11 | x << 7 | turn;
        Self(i64::from(value) << 33 | !fields & ((1 << 33) - 1))
    }

    pub fn value(self) -> i32 {
        (self.0 >> 33) as i32
    }

    pub fn parent(self) -> usize {
        self.field(17, 16)
    }

    pub fn placement(self) -> (Placement, Spin) {
        let (piece, rotation) = (Piece::ALL[self.field(4, 3)], Rotation::ALL[self.field(2, 2)]);
        let (x, y) = (self.field(7, 4) as i8 - 2, self.field(11, 6) as i8 - 2);
        let spin = [Spin::None, Spin::Mini, Spin::Full][self.field(0, 2)];
        (Placement { piece, rotation, x, y }, spin)
    }

    fn field(self, shift: u32, bits: u32) -> usize {
        (!self.0 >> shift & ((1 << bits) - 1)) as usize
    }
}
