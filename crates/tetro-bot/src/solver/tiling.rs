//! Whether some pieces could fill some gaps at all, in any order and by any route.
//!
//! This is far cheaper than playing them, since each filling is tried once and not in every order.

use super::memo::Memo;
use super::queue::Counts;
use crate::band::{self, FULL_ROW, LEFT, ROWS};
use crate::flood::{at_corner, silhouettes};
use alloc::vec::Vec;
use tetro_core::{Piece, WIDTH};

/// Cells that a piece could end up as, against the left wall.
type Shape = (Piece, u64);

#[derive(Default)]
pub struct Tiler {
    /// By the row of the lowest cell in their first column.
    shapes: [Vec<Shape>; ROWS],
    /// The height that the shapes reach.
    rows: usize,
    known: Memo<(u64, Counts), bool>,
}

impl Tiler {
    /// The gaps are those of the lowest `rows` rows, which fit in one band.
    pub fn can_fill(&mut self, gaps: u64, rows: usize, pieces: Counts) -> bool {
        if rows > self.rows {
            (self.shapes, self.rows) = (shapes(rows), rows);
        }
        fill(&self.shapes, &mut self.known, gaps, pieces)
    }
}

/// Covers the lowest gap of the leftmost column in each possible way.
fn fill(
    shapes: &[Vec<Shape>; ROWS],
    known: &mut Memo<(u64, Counts), bool>,
    gaps: u64,
    pieces: Counts,
) -> bool {
    if gaps == 0 {
        return true;
    }
    if let Some(&answer) = known.get(&(gaps, pieces)) {
        return answer;
    }
    let x = (band::shade(gaps, 0) & FULL_ROW).trailing_zeros();
    let y = (gaps >> x & LEFT).trailing_zeros() as usize / WIDTH;
    // A shape that passes the right wall wraps into the columns on the left, which have no gaps.
    let answer = shapes[y].iter().any(|&(piece, cells)| {
        cells << x & !gaps == 0
            && pieces.of(piece) > 0
            && fill(shapes, known, gaps ^ cells << x, pieces.without(piece))
    });
    known.insert((gaps, pieces), answer);
    answer
}

/// A piece's rows may lie on any of the well's, since those between may be cleared before it comes.
fn shapes(rows: usize) -> [Vec<Shape>; ROWS] {
    let mut shapes: [Vec<Shape>; ROWS] = Default::default();
    for piece in Piece::ALL {
        for rotation in 0..silhouettes(piece) {
            let cells = at_corner(piece, rotation, (0, 0)).cells();
            let height = cells.iter().fold(0, |height, &(_, y)| height.max(y as u32 + 1));
            for chosen in (0..1u32 << rows).filter(|chosen| chosen.count_ones() == height) {
                let row = |y| (0..y).fold(chosen, |left, _| left & (left - 1)).trailing_zeros();
                let bit = |&(x, y): &(i8, i8)| 1 << (row(y) as usize * WIDTH + x as usize);
                let shape: u64 = cells.iter().map(bit).sum();
                shapes[(shape & LEFT).trailing_zeros() as usize / WIDTH].push((piece, shape));
            }
        }
    }
    // Shapes that keep low and left tend to leave gaps that can be filled.
    shapes.iter_mut().for_each(|list| list.sort_by_key(|&(_, cells)| spread(cells)));
    shapes
}

fn spread(cells: u64) -> u32 {
    let rows = (cells.ilog2() / 10 - cells.trailing_zeros() / 10) + 1;
    let skipped = rows - band::rows(cells).count_ones();
    skipped * 100 + (0..4).map(|x| x * (cells >> x & LEFT).count_ones()).sum::<u32>()
}
