//! The Super Rotation System's tests, with y upward, and Tetro's own for half turns.

use crate::{Piece, Rotation, Turn};

/// By the rotation that a clockwise turn starts from. Turning back tests the negated offsets.
const CLOCKWISE: [[(i8, i8); 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const CLOCKWISE_I: [[(i8, i8); 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const ANTICLOCKWISE: [[(i8, i8); 5]; 4] = reversed(CLOCKWISE);
const ANTICLOCKWISE_I: [[(i8, i8); 5]; 4] = reversed(CLOCKWISE_I);
const HALF: [[(i8, i8); 6]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

const fn reversed(clockwise: [[(i8, i8); 5]; 4]) -> [[(i8, i8); 5]; 4] {
    let mut table = clockwise;
    let mut i = 0;
    while i < 4 * 5 {
        let (x, y) = clockwise[i / 5][i % 5];
        table[(i / 5 + 1) % 4][i % 5] = (-x, -y);
        i += 1;
    }
    table
}

impl Piece {
    /// The offsets that a turn tries, in order. The first that fits wins.
    ///
    /// ```
    /// # use tetro_core::{Piece, Rotation, Turn};
    /// assert_eq!(Piece::T.kicks(Rotation::North, Turn::Clockwise)[..2], [(0, 0), (-1, 0)]);
    /// ```
    pub const fn kicks(self, from: Rotation, turn: Turn) -> &'static [(i8, i8)] {
        let from = from as usize;
        match (self, turn) {
            (Self::O, _) => &[(0, 0)],
            (Self::I, Turn::Clockwise) => &CLOCKWISE_I[from],
            (Self::I, Turn::Anticlockwise) => &ANTICLOCKWISE_I[from],
            (Self::I, Turn::Half) => HALF[from].split_at(2).0,
            (_, Turn::Clockwise) => &CLOCKWISE[from],
            (_, Turn::Anticlockwise) => &ANTICLOCKWISE[from],
            (_, Turn::Half) => &HALF[from],
        }
    }
}
