//! TETR.IO's kicks, with y upward. They are Tetro's but for the I piece.

use tetro_core::{Piece, Rotation, Turn};

/// SRS+ orders the I piece's tests alike to the left and to the right. By the starting rotation.
const CLOCKWISE_I: [[(i8, i8); 5]; 4] = [
    [(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const ANTICLOCKWISE_I: [[(i8, i8); 5]; 4] = [
    [(0, 0), (-1, 0), (2, 0), (2, -1), (-1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)],
    [(0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)],
];

/// The offsets that a turn tries, in order.
pub fn kicks(piece: Piece, from: Rotation, turn: Turn, srs_plus: bool) -> &'static [(i8, i8)] {
    match (piece, turn, srs_plus) {
        (Piece::I, Turn::Clockwise, true) => &CLOCKWISE_I[from as usize],
        (Piece::I, Turn::Anticlockwise, true) => &ANTICLOCKWISE_I[from as usize],
        (Piece::I, Turn::Half, false) => &[(0, 0)],
        _ => piece.kicks(from, turn),
    }
}
