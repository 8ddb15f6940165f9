//! Which cells are solid.

use crate::Placement;

/// The number of columns.
pub const WIDTH: usize = 10;
/// The number of rows, those above the visible well included.
pub const HEIGHT: usize = 40;
/// The number of rows in the visible well.
pub const VISIBLE_HEIGHT: usize = 20;

const FULL_ROW: u16 = (1 << WIDTH) - 1;

/// The well as a bitboard.
///
/// ```
/// # use tetro_core::Board;
/// let board = Board::from_rows([0b11, 0b01]);
/// assert!(board.is_solid(1, 0) && !board.is_solid(1, 1));
/// assert!(board.is_solid(-1, 5), "walls are solid");
/// assert_eq!(board.height(), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: [u16; HEIGHT],
}

impl Default for Board {
    fn default() -> Self {
        Self { rows: [0; HEIGHT] }
    }
}

impl Board {
    /// A board from its rows, floor first, with bit x for column x. What does not fit is dropped.
    pub fn from_rows(rows: impl IntoIterator<Item = u16>) -> Self {
        let mut board = Self::default();
        for (row, bits) in board.rows.iter_mut().zip(rows) {
            *row = bits & FULL_ROW;
        }
        board
    }

    /// Row `y`, with bit x for column x. Rows above the well are empty.
    #[inline]
    pub fn row(&self, y: usize) -> u16 {
        self.rows.get(y).copied().unwrap_or(0)
    }

    /// The number of rows up to and including the highest filled cell.
    pub fn height(&self) -> usize {
        self.rows.iter().rposition(|&row| row != 0).map_or(0, |y| y + 1)
    }

    /// Whether a cell is filled or outside the well.
    #[inline]
    pub fn is_solid(&self, x: i8, y: i8) -> bool {
        let (x, y) = (x as usize, y as usize);
        x >= WIDTH || y >= HEIGHT || self.rows[y] >> x & 1 == 1
    }

    /// Whether a piece is inside the well and overlaps nothing.
    #[inline]
    pub fn fits(&self, placement: Placement) -> bool {
        placement.cells().into_iter().all(|(x, y)| !self.is_solid(x, y))
    }

    /// Fills a piece's cells and removes the rows that it completes. Returns how many.
    #[inline]
    pub(crate) fn place(&mut self, placement: Placement) -> u8 {
        let mut completed = 0;
        for (x, y) in placement.cells() {
            if !self.is_solid(x, y) {
                self.rows[y as usize] |= 1 << x;
                completed += u8::from(self.rows[y as usize] == FULL_ROW);
            }
        }
        if completed > 0 {
            *self = Self::from_rows(self.rows.into_iter().filter(|&row| row != FULL_ROW));
        }
        completed
    }
}
