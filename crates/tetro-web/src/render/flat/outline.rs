//! Traces joined tiles as one shape, by walking clockwise with a hand on the edge.

use tetro_core::{HEIGHT, Piece, Stack, WIDTH};

/// Outward from a cell's top, right, bottom and left side.
const OUTWARD: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// Where an outline turns from one side to another.
#[derive(Clone, Copy)]
pub struct Corner {
    pub row: usize,
    x: f32,
    y: f32,
    sides: [usize; 2],
}

impl Corner {
    /// The corner once the top, right, bottom and left sides are moved in by `insets`.
    pub fn inset(self, insets: [f32; 4]) -> (f32, f32) {
        self.sides.iter().fold((self.x, self.y), |(x, y), &side| {
            (
                x - f32::from(OUTWARD[side].0) * insets[side],
                y - f32::from(OUTWARD[side].1) * insets[side],
            )
        })
    }

    pub fn is_convex(self) -> bool {
        self.sides[1] == (self.sides[0] + 1) % 4
    }
}

/// The cells of one kind of piece, or of garbage.
pub fn cells(stack: &Stack, piece: Option<Piece>) -> Vec<(i8, i8)> {
    let all = (0..stack.rows().len() * WIDTH).map(|i| ((i % WIDTH) as i8, (i / WIDTH) as i8));
    all.filter(|&(x, y)| stack.tile(x, y).is_some_and(|tile| tile.piece == piece))
        .collect::<Vec<_>>()
}

/// The outlines of every shape of that kind. A hole's runs the other way, so it stays unfilled.
pub fn outlines(stack: &Stack, piece: Option<Piece>) -> Vec<Vec<Corner>> {
    let mut walked = [[false; WIDTH]; HEIGHT];
    let mut outlines = Vec::new();
    for &start in cells(stack, piece).iter().filter(|&&cell| !is_joined(stack, cell, 0)) {
        let (mut cell, mut side, mut corners) = (start, 0, Vec::new());
        while side != 0 || !std::mem::replace(&mut walked[cell.1 as usize][cell.0 as usize], true) {
            let (from, mut next) = (cell, (side + 1) % 4);
            let ahead = (OUTWARD[side].0 + OUTWARD[next].0, OUTWARD[side].1 + OUTWARD[next].1);
            while is_joined(stack, cell, next) {
                (cell, next) =
                    ((cell.0 + OUTWARD[next].0, cell.1 + OUTWARD[next].1), (next + 3) % 4);
            }
            if next != side {
                let (x, y) = (from.0 + (ahead.0 + 1) / 2, from.1 + (ahead.1 + 1) / 2);
                corners.push(Corner {
                    row: from.1 as usize,
                    x: x.into(),
                    y: y.into(),
                    sides: [side, next],
                });
            }
            side = next;
        }
        outlines.push(corners);
    }
    outlines
}

fn is_joined(stack: &Stack, (x, y): (i8, i8), side: usize) -> bool {
    let (dx, dy) = OUTWARD[side];
    let lower_left = stack.tile(x + dx.min(0), y + dy.min(0));
    lower_left.is_some_and(|tile| if dx == 0 { tile.joins_up } else { tile.joins_right })
}
