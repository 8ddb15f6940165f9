//! Jstris's randomness: Baagøe's Alea generator, and bags drawn from by it.

use super::settings::Opening;
use tetro_core::Piece::{self, I, J, L, O, S, T, Z};

const TWO_TO_32: f64 = 4_294_967_296.0;

struct Alea {
    state: [f64; 3],
    carry: f64,
}

impl Alea {
    fn new(seed: &str) -> Self {
        let mut hash = f64::from(0xefc8_249d_u32);
        let blank = [(); 3].map(|()| mash(&mut hash, " "));
        Self { state: blank.map(|it| (it - mash(&mut hash, seed)).rem_euclid(1.0)), carry: 1.0 }
    }

    /// At least 0, and less than 1.
    fn fraction(&mut self) -> f64 {
        let [first, second, third] = self.state;
        let sum = 2_091_639.0 * first + self.carry / TWO_TO_32;
        (self.state, self.carry) = ([second, third, sum.fract()], sum.trunc());
        sum.fract()
    }
}

/// Stirs text into a hash, and gives that as a fraction.
fn mash(hash: &mut f64, text: &str) -> f64 {
    for unit in text.encode_utf16() {
        let scaled = 0.025_196_032_824_169_38 * (*hash + f64::from(unit));
        let mixed = scaled.fract() * scaled.trunc();
        *hash = mixed.trunc() + mixed.fract() * TWO_TO_32;
    }
    hash.trunc() % TWO_TO_32 / TWO_TO_32
}

pub fn bags(seed: &str, mut opening: Opening) -> impl FnMut() -> Vec<Piece> + use<> {
    let mut random = Alea::new(seed);
    move || {
        let mut left = vec![I, O, T, L, J, S, Z];
        let mut draw = |_| left.remove((random.fraction() * left.len() as f64) as usize);
        let mut bag: Vec<Piece> = (0..7).map(&mut draw).collect();
        let awkward = bag.iter().take_while(|piece| matches!(piece, S | Z)).count();
        match (std::mem::replace(&mut opening, Opening::AsDealt), awkward) {
            (Opening::NoSOrZFirst, _) | (Opening::NotBothSAndZFirst, 2) => bag.swap(0, awkward),
            _ => {}
        }
        bag
    }
}
