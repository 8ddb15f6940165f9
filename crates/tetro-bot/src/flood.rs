//! Floods the well with every position of a piece at once.
//!
//! A position is known by its corner, the bottom left of the rectangle around its cells. So every
//! corner is inside the well, and two rotations with one silhouette have the same corners.

use crate::cells::{BAND_ROWS, Cells};
use tetro_core::{Piece, Placement, Rotation, Turn, WIDTH};

/// A loop that is sure to be unrolled, so that its shifts are constants. The page loops, for size.
macro_rules! each_rotation {
    ($r:ident => $body:block) => {
        if cfg!(target_family = "wasm") {
            for $r in 0..4 $body
        } else {
            each_rotation!($r => $body 0 1 2 3);
        }
    };
    ($r:ident => $body:block $($value:literal)+) => {$({
        let $r: usize = $value;
        $body
    })+};
}

/// Where each rotation's corner is in the piece's box.
const CORNERS: [[(i8, i8); 4]; 7] = {
    let mut table = [[(3, 3); 4]; 7];
    let mut i = 0;
    while i < 7 * 4 * 4 {
        let (x, y) = Piece::ALL[i / 16].cells(Rotation::ALL[i / 4 % 4])[i % 4];
        let (left, bottom) = &mut table[i / 16][i / 4 % 4];
        *left = if x < *left { x } else { *left };
        *bottom = if y < *bottom { y } else { *bottom };
        i += 1;
    }
    table
};

/// Corners, by rotation.
pub struct Flood<const N: usize> {
    piece: Piece,
    fits: [Cells<N>; 4],
    pub resting: [Cells<N>; 4],
    pub reached: [Cells<N>; 4],
}

impl<const N: usize> Flood<N> {
    #[inline(always)]
    pub fn new(solid: Cells<N>, piece: Piece, start: Option<Placement>) -> Self {
        let none = [Cells::NONE; 4];
        let mut flood = Self { piece, fits: none, resting: none, reached: none };
        each_rotation!(r => {
            let shape = r % silhouettes(piece);
            let (left, bottom) = CORNERS[piece as usize][shape];
            let mut blocked = Cells::NONE;
            for (x, y) in piece.cells(Rotation::ALL[shape]) {
                let wall = Cells::columns(!0 << (WIDTH as i8 - (x - left)));
                blocked = blocked | solid.shifted(left - x, bottom - y) | wall;
            }
            flood.fits[r] = !blocked;
            flood.resting[r] = !blocked & !(!blocked).shifted(0, 1);
            if start.is_none() {
                flood.reached[r] = !blocked.shade();
            }
        });
        if let Some(start) = start {
            flood.reached[start.rotation as usize] = corner_of(start);
        }
        flood
    }

    /// The corners reached in any rotation that has this silhouette.
    #[inline(always)]
    pub fn reached_as(&self, r: usize) -> Cells<N> {
        self.reached[r] | self.reached[(r + silhouettes(self.piece)) % 4]
    }

    #[inline(always)]
    pub fn is_complete(&self) -> bool {
        let mut missing = Cells::NONE;
        for r in 0..silhouettes(self.piece) {
            missing = missing | self.resting[r] & !self.reached_as(r);
        }
        missing.is_empty()
    }

    /// Adds all that steps left, right and down lead to.
    #[inline(always)]
    pub fn slide(&mut self) {
        loop {
            let mut added = Cells::NONE;
            each_rotation!(r => {
                let reached = self.reached[r];
                let near = reached.shifted(-1, 0) | reached.shifted(1, 0) | reached.shifted(0, -1);
                let new = near & self.fits[r] & !reached;
                self.reached[r] = reached | new;
                added = added | new;
            });
            if added.is_empty() {
                return;
            }
        }
    }

    /// Adds all that one turn leads to, and says whether there was any.
    #[inline(always)]
    pub fn turn(&mut self) -> bool {
        let mut added = Cells::NONE;
        each_rotation!(r => {
            added = added | self.kick(r, Turn::Clockwise) | self.kick(r, Turn::Anticlockwise);
        });
        !added.is_empty()
    }

    #[inline(always)]
    fn kick(&mut self, from: usize, turn: Turn) -> Cells<N> {
        let to = Rotation::ALL[from].turned(turn) as usize;
        let corners = &CORNERS[self.piece as usize];
        let (mut waiting, mut arrived) = (self.reached[from], Cells::NONE);
        for &(x, y) in self.piece.kicks(Rotation::ALL[from], turn) {
            let dx = x + corners[to].0 - corners[from].0;
            let dy = y + corners[to].1 - corners[from].1;
            arrived = arrived | waiting.shifted(dx, dy);
            // A test that leaves by the top of the bands has met only open air, or a wall.
            let top = if dy > 0 { !Cells::below(N * BAND_ROWS - dy as usize) } else { Cells::NONE };
            let air = top & Cells([self.fits[to].0[N - 1] >> 50; N]).pillars().shifted(-dx, 0);
            waiting = waiting & !(self.fits[to].shifted(-dx, -dy) | air);
        }
        let new = arrived & self.fits[to] & !self.reached[to];
        self.reached[to] = self.reached[to] | new;
        new
    }

    /// The resting places of a T that have enough solid corners to be worth asking about a spin.
    #[inline(always)]
    pub fn cornered(&self, solid: Cells<N>) -> [Cells<N>; 4] {
        let open = !Cells::below(N * BAND_ROWS - 1);
        let [a, b, c, d] = [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(dx, dy)| {
            let above = if dy < 0 { open } else { Cells::NONE };
            !((!solid).shifted(dx, dy) | above)
        });
        let centres = a & b & (c | d) | c & d & (a | b);
        let mut cornered = self.resting;
        each_rotation!(r => {
            let (left, bottom) = CORNERS[Piece::T as usize][r];
            cornered[r] = cornered[r] & centres.shifted(left - 1, bottom - 1);
        });
        cornered
    }
}

/// How many of a piece's rotations look different.
#[inline(always)]
pub fn silhouettes(piece: Piece) -> usize {
    match piece {
        Piece::O => 1,
        Piece::I | Piece::S | Piece::Z => 2,
        Piece::T | Piece::J | Piece::L => 4,
    }
}

#[inline(always)]
pub fn at_corner(piece: Piece, r: usize, (x, y): (i8, i8)) -> Placement {
    let (left, bottom) = CORNERS[piece as usize][r];
    Placement { piece, rotation: Rotation::ALL[r], x: x - left, y: y - bottom }
}

pub fn corner_of<const N: usize>(placement: Placement) -> Cells<N> {
    let (left, bottom) = CORNERS[placement.piece as usize][placement.rotation as usize];
    Cells::one(placement.x + left, placement.y + bottom)
}
