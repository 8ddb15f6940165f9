//! Which cells are solid.

use crate::{Piece, Placement, Rotation};

/// The number of columns.
pub const WIDTH: usize = 10;
/// The number of rows, those above the visible well included.
pub const HEIGHT: usize = 40;
/// The number of rows in the visible well.
pub const VISIBLE_HEIGHT: usize = 20;

const FULL_ROW: u16 = (1 << WIDTH) - 1;
const BAND_ROWS: usize = 6;
const BAND_BITS: usize = BAND_ROWS * WIDTH;
const BANDS: usize = HEIGHT.div_ceil(BAND_ROWS);
const FULL_BAND: u64 = (1 << BAND_BITS) - 1;
const LEFT_COLUMN: u64 = FULL_BAND / FULL_ROW as u64;

/// The well as a bitboard.
///
/// ```
/// # use tetro_core::Board;
/// let board = Board::from_rows([0b11, 0b01]);
/// assert!(board.is_solid(1, 0) && !board.is_solid(1, 1));
/// assert!(board.is_solid(-1, 5), "walls are solid");
/// assert_eq!(board.height(), 2);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "Rows", into = "Rows"))]
pub struct Board {
    bands: [u64; BANDS],
}

impl Board {
    /// A board from its rows, floor first, with bit x for column x. What does not fit is dropped.
    pub fn from_rows(rows: impl IntoIterator<Item = u16>) -> Self {
        let mut board = Self::default();
        for (y, bits) in (0..HEIGHT).zip(rows) {
            board.bands[y / BAND_ROWS] |= u64::from(bits & FULL_ROW) << (y % BAND_ROWS * WIDTH);
        }
        board
    }

    /// Row `y`, with bit x for column x. Rows above the well are empty.
    #[inline]
    pub fn row(&self, y: usize) -> u16 {
        (self.band(y / BAND_ROWS) >> (y % BAND_ROWS * WIDTH)) as u16 & FULL_ROW
    }

    /// The six rows from `6 * index` up, ten bits each, for engines that test many cells at once.
    ///
    /// ```
    /// # use tetro_core::Board;
    /// assert_eq!(Board::from_rows([0b11, 0b01]).band(0), 0b01 << 10 | 0b11);
    /// ```
    #[inline]
    pub fn band(&self, index: usize) -> u64 {
        if index < BANDS { self.bands[index] } else { 0 }
    }

    /// The number of rows up to and including the highest filled cell.
    #[inline]
    pub fn height(&self) -> usize {
        let top = self.bands.iter().rposition(|&band| band != 0);
        top.map_or(0, |i| i * BAND_ROWS + self.bands[i].ilog2() as usize / WIDTH + 1)
    }

    /// Whether a cell is filled or outside the well.
    #[inline]
    pub fn is_solid(&self, x: i8, y: i8) -> bool {
        let (x, y) = (x as usize, y as usize);
        x >= WIDTH || y >= HEIGHT || self.row(y) >> x & 1 == 1
    }

    /// Whether a piece is inside the well and overlaps nothing.
    #[inline]
    pub fn fits(&self, placement: Placement) -> bool {
        Shape::locate(placement)
            .is_some_and(|(i, low, high)| self.band(i) & low | self.band(i + 1) & high == 0)
    }

    /// Fills a piece's cells and removes the rows that it completes. Returns how many.
    /// A piece that is not wholly inside the well fills nothing.
    #[inline]
    pub(crate) fn place(&mut self, placement: Placement) -> u8 {
        let Some((i, low, high)) = Shape::locate(placement) else { return 0 };
        let (low, high) = (self.bands[i] | low, self.band(i + 1) | high);
        self.bands[i] = low;
        if i + 1 < BANDS {
            self.bands[i + 1] = high;
        }
        if full_rows(low) | full_rows(high) == 0 { 0 } else { self.remove_full_rows() }
    }

    fn remove_full_rows(&mut self) -> u8 {
        let mut removed = 0;
        for i in 0..BANDS {
            while let full @ 1.. = full_rows(self.bands[i]) {
                let mut below = (1 << full.trailing_zeros()) - 1;
                for j in i..BANDS {
                    let above = self.bands[j] >> WIDTH | self.band(j + 1) << (BAND_BITS - WIDTH);
                    self.bands[j] = self.bands[j] & below | above & !below & FULL_BAND;
                    below = 0;
                }
                removed += 1;
            }
        }
        removed
    }
}

/// A board as it is serialised, so that no data can put a cell outside the well.
#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
struct Rows(alloc::vec::Vec<u16>);

#[cfg(feature = "serde")]
impl From<Board> for Rows {
    fn from(board: Board) -> Self {
        Self((0..board.height()).map(|y| board.row(y)).collect())
    }
}

#[cfg(feature = "serde")]
impl From<Rows> for Board {
    fn from(rows: Rows) -> Self {
        Self::from_rows(rows.0)
    }
}

/// The leftmost cell of each full row. Adding one carries across nine cells only if all are filled.
#[inline]
fn full_rows(band: u64) -> u64 {
    const RIGHT_COLUMN: u64 = LEFT_COLUMN << (WIDTH - 1);
    (((band & !RIGHT_COLUMN) + LEFT_COLUMN) & band & RIGHT_COLUMN) >> (WIDTH - 1)
}

/// A piece's cells as the bits of a band, and the part of its box that they span.
#[derive(Clone, Copy)]
struct Shape {
    bits: u64,
    left: i8,
    right: i8,
    bottom: i8,
    top: i8,
}

static SHAPES: [Shape; 7 * 4] = {
    let mut table = [Shape { bits: 0, left: 3, right: 0, bottom: 3, top: 0 }; 7 * 4];
    let mut i = 0;
    while i < 7 * 4 * 4 {
        let (x, y) = Piece::ALL[i / 16].cells(Rotation::ALL[i / 4 % 4])[i % 4];
        let shape = &mut table[i / 4];
        shape.bits |= 1 << (y * WIDTH as i8 + x);
        shape.left = if x < shape.left { x } else { shape.left };
        shape.right = if x > shape.right { x } else { shape.right };
        shape.bottom = if y < shape.bottom { y } else { shape.bottom };
        shape.top = if y > shape.top { y } else { shape.top };
        if i % 4 == 3 {
            shape.bits >>= shape.bottom * WIDTH as i8 + shape.left;
        }
        i += 1;
    }
    table
};

impl Shape {
    /// The lowest band that a piece touches, and its cells there and in the next.
    /// `None` if it is not wholly inside the well.
    #[inline]
    fn locate(placement: Placement) -> Option<(usize, u64, u64)> {
        let shape = &SHAPES[placement.piece as usize * 4 + placement.rotation as usize];
        let x = placement.x.wrapping_add(shape.left) as u8 as usize;
        let y = placement.y.wrapping_add(shape.bottom) as u8 as usize;
        let (right, top) = ((shape.right - shape.left) as u8, (shape.top - shape.bottom) as u8);
        if x + right as usize >= WIDTH || y + top as usize >= HEIGHT {
            return None;
        }
        let shift = y % BAND_ROWS * WIDTH + x;
        Some((y / BAND_ROWS, shape.bits << shift & FULL_BAND, shape.bits >> (BAND_BITS - shift)))
    }
}
