//! The cells that a piece can end up as in one band, once cleared rows are put back. Its rows may
//! lie on any of the band's, since those between may be cleared before it comes.

use crate::band::{self, FULL_ROW, LEFT, ROWS};
use crate::flood::silhouettes;
use tetro_core::{Piece, Rotation, WIDTH};

/// The ways that the four columns a shape can reach may be filled in one row.
const WINDOWS: usize = 1 << 4;

/// The shapes against the left wall whose first column starts at one row.
#[derive(Clone, Copy)]
struct Shapes {
    list: [(Piece, u64); 96],
    len: usize,
    /// By row and by the gaps there, a bit for each shape that needs no others.
    fitting: [[u128; WINDOWS]; ROWS],
}

/// By that row. The lowest shapes come first.
static SHAPES: [Shapes; ROWS] = {
    let none = Shapes { list: [(Piece::I, 0); _], len: 0, fitting: [[0; WINDOWS]; ROWS] };
    let (mut table, mut i) = ([none; ROWS], 0);
    while i < (7 * 4) << ROWS {
        let (rows, piece, rotation) = (i / (7 * 4), Piece::ALL[i / 4 % 7], i % 4);
        if rotation < silhouettes(piece)
            && let Some(shape) = laid_on(rows, piece.cells(Rotation::ALL[rotation]))
        {
            table[(shape & LEFT).trailing_zeros() as usize / WIDTH].push(piece, shape);
        }
        i += 1;
    }
    table
};

/// Every way to cover the lowest gap of the leftmost column, and nothing but gaps.
#[inline]
pub fn over_first_gap(gaps: u64) -> impl Iterator<Item = (Piece, u64)> {
    let x = (band::shade(gaps, 0) & FULL_ROW).trailing_zeros();
    let shapes = &SHAPES[(gaps >> x & LEFT).trailing_zeros() as usize / WIDTH];
    // A window that passes the right wall wraps into the columns on the left, which have no gaps.
    let in_row = |y: usize| shapes.fitting[y][(gaps >> x >> (y * WIDTH)) as usize % WINDOWS];
    let mut fitting = (0..ROWS).fold(u128::MAX, |fitting, y| fitting & in_row(y));
    core::iter::from_fn(move || {
        let &(piece, shape) = shapes.list.get(fitting.trailing_zeros() as usize)?;
        fitting &= fitting - 1;
        Some((piece, shape << x))
    })
}

impl Shapes {
    const fn push(&mut self, piece: Piece, shape: u64) {
        let mut i = 0;
        while i < ROWS * WINDOWS {
            let (y, gaps) = (i / WINDOWS, i % WINDOWS);
            if shape >> (y * WIDTH) & FULL_ROW & !(gaps as u64) == 0 {
                self.fitting[y][gaps] |= 1 << self.len;
            }
            i += 1;
        }
        self.list[self.len] = (piece, shape);
        self.len += 1;
    }
}

/// The cells with their rows laid on a set of rows. `None` unless there are as many of each.
const fn laid_on(mut rows: usize, cells: [(i8, i8); 4]) -> Option<u64> {
    let (mut lines, mut columns, mut i) = ([0u64; 4], 0u64, 0);
    while i < 4 {
        lines[cells[i].1 as usize] |= 1 << cells[i].0;
        columns |= 1 << cells[i].0;
        i += 1;
    }
    let (mut shape, mut y) = (0, 0);
    while y < 4 {
        if lines[y] != 0 {
            if rows == 0 {
                return None;
            }
            shape |=
                lines[y] >> columns.trailing_zeros() << (rows.trailing_zeros() as usize * WIDTH);
            rows &= rows - 1;
        }
        y += 1;
    }
    if rows == 0 { Some(shape) } else { None }
}
