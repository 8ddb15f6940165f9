//! Floods the well with every position of a piece at once.
//!
//! A position is known by its corner, the bottom left of the rectangle around its cells. So every
//! corner is inside the well, and two rotations with one silhouette have the same corners.

use crate::band::{self, BANDS, BITS, FULL, ROWS};
use crate::cells::Cells;
use tetro_core::{Board, HEIGHT, Piece, Placement, Placing, Rotation, Turn, WIDTH};

/// `for index in 0..count`, but written out if the count is at most `most`. Left to itself, the
/// compiler keeps a loop with a long body, and then nothing in it is constant.
macro_rules! unrolled {
    ($index:ident in $count:expr, [$($value:literal)+], $body:block) => {
        if $count <= [$($value),+].len() {
            $(if $value < $count {
                let $index: usize = $value;
                $body
            })+
        } else {
            #[allow(clippy::needless_range_loop)]
            for $index in 0..$count $body
        }
    };
}
pub(crate) use unrolled;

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

/// What a flood works on. But for `solid`, the sets hold corners, by rotation.
pub struct Sets {
    solid: Cells,
    blocked: [Cells; 4],
    reached: [Cells; 4],
    /// Those from which turns have been tried.
    turned: [Cells; 4],
}

impl Sets {
    #[inline(always)]
    pub fn new() -> Self {
        let (floor, none) = (Cells::FLOOR, [Cells::NONE; 4]);
        Self { solid: floor, blocked: [floor; 4], reached: none, turned: none }
    }
}

/// A flood in progress. It borrows its sets so that the compiler can see the rest is constant.
pub struct Flood<'a> {
    piece: Piece,
    /// Only the kicks matter.
    rules: Placing,
    /// How many bands are flooded.
    bands: usize,
    sets: &'a mut Sets,
}

impl<'a> Flood<'a> {
    /// With no `start`, the piece comes from anywhere above, and above `bands` there is only air.
    #[inline(always)]
    pub fn new(
        sets: &'a mut Sets,
        board: &Board,
        bands: usize,
        piece: Piece,
        rules: Placing,
        start: Option<Placement>,
    ) -> Self {
        for i in 0..bands {
            *sets.solid.band(i) = board.band(i);
        }
        if bands == BANDS {
            *sets.solid.band(BANDS - 1) |= FULL << (HEIGHT % ROWS * WIDTH) & FULL;
        }
        unrolled!(r in 4, [0 1 2 3], {
            let shape = r % silhouettes(piece);
            let (left, bottom) = CORNERS[piece as usize][shape];
            let mut shade = 0;
            for i in (0..bands + 1).rev() {
                let mut blocked = 0;
                unrolled!(cell in 4, [0 1 2 3], {
                    let (x, y) = piece.cells(Rotation::ALL[shape])[cell];
                    blocked |= sets.solid.at(i, x - left, y - bottom);
                });
                *sets.blocked[r].band(i) = blocked;
                if start.is_none() && i < bands {
                    shade = band::shade(blocked, shade);
                    *sets.reached[r].band(i) = shade ^ FULL;
                }
            }
        });
        if let Some(start) = start {
            let (i, bit) = corner_of(start);
            *sets.reached[start.rotation as usize].band(i) = bit;
        }
        Self { piece, rules, bands, sets }
    }

    /// Floods until every resting place is reached or nothing more can be. With `thorough` it goes
    /// on to the end in any case.
    #[inline(always)]
    pub fn run(&mut self, thorough: bool) {
        // Most boards need only drops, and most of the rest only a slide of each silhouette.
        if !thorough && self.is_complete() {
            return;
        }
        self.slide(silhouettes(self.piece));
        while thorough || !self.is_complete() {
            self.slide(4);
            if !self.turn() {
                break;
            }
        }
    }

    /// The resting places in a band that have been reached, in any rotation that looks like `r`.
    #[inline(always)]
    pub fn found(&self, r: usize, i: usize) -> u64 {
        let twin = (r + silhouettes(self.piece)) % 4;
        self.resting(r, i)
            & (self.sets.reached[r].at(i, 0, 0) | self.sets.reached[twin].at(i, 0, 0))
    }

    /// The resting places of a T that have enough solid corners to be worth asking about a spin.
    #[inline(always)]
    pub fn cornered(&self, r: usize, i: usize) -> u64 {
        let (left, bottom) = CORNERS[Piece::T as usize][r];
        let solid = |x: i8, y: i8| self.sets.solid.at(i, x - left, y - bottom);
        let (a, b, c, d) = (solid(0, 0), solid(2, 0), solid(0, 2), solid(2, 2));
        self.resting(r, i) & (a & b & (c | d) | c & d & (a | b))
    }

    /// The resting places from which the piece cannot move.
    #[inline(always)]
    pub fn stuck(&self, r: usize, i: usize) -> u64 {
        let blocked = |dx, dy| self.sets.blocked[r].at(i, dx, dy);
        self.resting(r, i) & blocked(0, 1) & blocked(-1, 0) & blocked(1, 0)
    }

    /// Whether any rotation and band has some of these places.
    #[inline(always)]
    pub fn has_any(&self, places: impl Fn(&Self, usize, usize) -> u64) -> bool {
        let mut any = 0;
        unrolled!(r in silhouettes(self.piece), [0 1 2 3], {
            for i in 0..self.bands {
                any |= places(self, r, i);
            }
        });
        any != 0
    }

    /// Whether a piece that is inside the well has been reached.
    pub fn has_reached(&self, placement: Placement) -> bool {
        let (i, bit) = corner_of(placement);
        self.sets.reached[placement.rotation as usize].at(i, 0, 0) & bit != 0
    }

    #[inline(always)]
    fn resting(&self, r: usize, i: usize) -> u64 {
        self.sets.blocked[r].at(i, 0, -1) & !self.sets.blocked[r].at(i, 0, 0)
    }

    #[inline(always)]
    fn is_complete(&self) -> bool {
        let mut missing = 0;
        for r in 0..silhouettes(self.piece) {
            for i in 0..self.bands {
                missing |= self.resting(r, i) & !self.found(r, i);
            }
        }
        missing == 0
    }

    /// Adds all that steps left, right and down lead to. No step goes up, so each band is finished
    /// before the one below is begun.
    #[inline(always)]
    fn slide(&mut self, rotations: usize) {
        unrolled!(r in rotations, [0 1 2 3], {
            let mut above = 0;
            for i in (0..self.bands).rev() {
                let (room, reached) = (*self.sets.blocked[r].band(i) ^ FULL, self.sets.reached[r].band(i));
                above = band::spread(*reached | above << (BITS - WIDTH) & room, room);
                *reached = above;
            }
        });
    }

    /// Adds all that one turn leads to, and says whether there was any.
    #[inline(always)]
    fn turn(&mut self) -> bool {
        let unreached = self.count_unreached();
        unrolled!(r in 4, [0 1 2 3], {
            unrolled!(i in self.bands, [0 1], {
                let fresh = *self.sets.reached[r].band(i) & !*self.sets.turned[r].band(i);
                if fresh != 0 {
                    *self.sets.turned[r].band(i) |= fresh;
                    if unreached[(r + 1) % 4] != 0 {
                        self.kick(fresh, r, i, Turn::Clockwise);
                    }
                    if unreached[(r + 3) % 4] != 0 {
                        self.kick(fresh, r, i, Turn::Anticlockwise);
                    }
                    if unreached[(r + 2) % 4] != 0 {
                        self.kick(fresh, r, i, Turn::Half);
                    }
                }
            });
        });
        self.count_unreached() != unreached
    }

    #[inline(always)]
    fn count_unreached(&self) -> [u32; 4] {
        let mut unreached = [0; 4];
        unrolled!(r in 4, [0 1 2 3], {
            for i in 0..self.bands {
                let known = self.sets.blocked[r].at(i, 0, 0) | self.sets.reached[r].at(i, 0, 0);
                unreached[r] += (known ^ FULL).count_ones();
            }
        });
        unreached
    }

    /// Each test moves all the corners that it suits, and leaves the rest for the next.
    #[inline(always)]
    #[allow(unused_assignments, reason = "written out, the last test leaves corners for no other")]
    fn kick(&mut self, mut waiting: u64, from: usize, i: usize, turn: Turn) {
        let to = Rotation::ALL[from].turned(turn) as usize;
        let corners = &CORNERS[self.piece as usize];
        let kicks = self.rules.kicks(self.piece, Rotation::ALL[from], turn);
        unrolled!(test in kicks.len(), [0 1 2 3 4 5], {
            let (x, y) = kicks[test];
            let dx = x + corners[to].0 - corners[from].0;
            let dy = y + corners[to].1 - corners[from].1;
            let moved = waiting & !self.sets.blocked[to].at(i, dx, dy);
            self.sets.reached[to].add(moved, i, dx, dy);
            waiting ^= moved;
        });
    }
}

/// How many of a piece's rotations look different.
#[inline(always)]
pub const fn silhouettes(piece: Piece) -> usize {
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

/// The band and the bit of the corner of a piece that is inside the well.
fn corner_of(placement: Placement) -> (usize, u64) {
    let (left, bottom) = CORNERS[placement.piece as usize][placement.rotation as usize];
    let (x, y) = ((placement.x + left) as usize, (placement.y + bottom) as usize);
    (y / ROWS, 1 << (y % ROWS * WIDTH + x))
}
