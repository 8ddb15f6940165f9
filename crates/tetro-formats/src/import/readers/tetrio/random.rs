//! TETR.IO's randomness: the Park-Miller generator, and bags shuffled by it.

use tetro_core::Piece::{self, I, J, L, O, S, T, Z};

const MODULUS: i64 = 2_147_483_647;

pub struct Random(i64);

impl Random {
    pub fn new(seed: f64) -> Self {
        let state = seed as i64 % MODULUS;
        Self(if state > 0 { state } else { (state + MODULUS - 1).max(1) })
    }

    /// At least 0, and less than 1.
    pub fn fraction(&mut self) -> f64 {
        self.0 = self.0 * 16_807 % MODULUS;
        (self.0 - 1) as f64 / (MODULUS - 1) as f64
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.fraction() * limit as f64) as usize
    }
}

/// With `easy_start`, any S, Z or O at the front of the first bag goes to its back.
pub fn bags(seed: f64, copies: usize, mut easy_start: bool) -> impl FnMut() -> Vec<Piece> {
    let mut random = Random::new(seed);
    move || {
        let mut bag = [Z, L, O, S, I, J, T].repeat(copies);
        for last in (1..bag.len()).rev() {
            bag.swap(last, random.below(last + 1));
        }
        if std::mem::take(&mut easy_start) {
            let awkward = bag.iter().take_while(|piece| matches!(piece, S | Z | O)).count();
            bag.rotate_left(awkward);
        }
        bag
    }
}
