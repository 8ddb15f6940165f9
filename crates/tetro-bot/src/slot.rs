//! Places where a T would spin in, told by their shape alone. They only guide the evaluation: the
//! move generator decides what can really be played.

use crate::band::{self, BANDS};
use tetro_core::{Board, Piece, Placement, Rotation};

/// The lowest slot. Each has a mouth: a covered cell with open sky beside it.
pub fn find_slot(board: &Board, shade: &[u64; BANDS]) -> Option<Placement> {
    for (i, &shade) in shade.iter().take_while(|&&shade| shade != 0).enumerate() {
        let (holes, sky) = (shade ^ board.band(i), shade ^ band::FULL);
        // Either kind of slot has room for a flat T across its mouth.
        let free = holes | sky;
        let opens_right = holes & band::left(sky & band::left(free));
        let opens_left = holes & band::right(sky & band::right(free));
        let mut mouths = opens_right | opens_left;
        while mouths != 0 {
            let side = if mouths & mouths.wrapping_neg() & opens_right != 0 { 1 } else { -1 };
            if let slot @ Some(_) = slot_at(board, band::pop(&mut mouths, i)?, side) {
                return slot;
            }
        }
    }
    None
}

/// With the mouth at `m` and the sky on its right, `side` 1, the two shapes are:
///
/// ```text
///  #..      #..
///  m..     #m..
///  #.#     #.#
///          #..
///          #.#
/// ```
fn slot_at(board: &Board, (x, y): (i8, i8), side: i8) -> Option<Placement> {
    let solid = |dx: i8, dy: i8| board.is_solid(x + side * dx, y + dy);
    let t = |rotation, x: i8, y: i8| Placement { piece: Piece::T, rotation, x: x - 1, y: y - 1 };
    if !solid(0, 1) || solid(2, 1) {
        return None;
    }
    if solid(0, -1) {
        return (!solid(1, -1) && solid(2, -1)).then(|| t(Rotation::South, x + side, y));
    }
    let is_slot = solid(1, -1)
        && !(solid(0, -2) || solid(1, -2) || solid(0, -3))
        && (solid(-1, 0) && solid(-1, -1) && solid(-1, -3) && solid(1, -3));
    is_slot.then(|| t(if side > 0 { Rotation::East } else { Rotation::West }, x, y - 2))
}
