//! A board, and the rows of it that a perfect clear must fill.

use super::Solver;
use crate::band::{self, FULL, FULL_ROW, LEFT, ROWS};
use tetro_core::{Board, Placement, Position, Spin, VISIBLE_HEIGHT, WIDTH};

/// A well's empty cells, by band. No row is full, so they tell one well from another.
pub type Gaps = [u64; VISIBLE_HEIGHT.div_ceil(ROWS)];

#[derive(Clone, Copy)]
pub struct Well {
    pub board: Board,
    pub rows: usize,
}

impl Well {
    /// Each height whose gaps come to a whole number of pieces, the lowest first.
    pub fn all(board: Board, most_rows: u8, most_pieces: usize) -> impl Iterator<Item = Self> {
        // Within the visible well nothing can stop a piece from appearing.
        (board.height().max(1)..=VISIBLE_HEIGHT.min(most_rows.into()))
            .map(move |rows| Self { board, rows })
            .take_while(move |well| well.gap_count() <= 4 * most_pieces.min(Solver::MOST_PIECES))
            .filter(|well| well.gap_count().is_multiple_of(4) && well.pieces() > 0)
    }

    /// How many pieces would fill it.
    pub fn pieces(&self) -> usize {
        self.gap_count() / 4
    }

    pub fn contains(&self, placement: Placement) -> bool {
        placement.cells().iter().all(|&(_, y)| (y as usize) < self.rows)
    }

    /// The well after a piece locks within its rows.
    #[inline]
    pub fn after(&self, placement: Placement) -> Self {
        let mut position = Position::new(self.board);
        let clear = position.lock(placement, Spin::None);
        Self { board: position.board, rows: self.rows - usize::from(clear.rows) }
    }

    pub fn gaps(&self) -> Gaps {
        let mut bands = self.bands();
        core::array::from_fn(|_| bands.next().unwrap_or(0))
    }

    /// The gaps, without the bands above the rows.
    #[inline]
    fn bands(&self) -> impl Iterator<Item = u64> {
        (0..self.rows.div_ceil(ROWS)).map(|i| {
            let above = ((i + 1) * ROWS).saturating_sub(self.rows);
            !self.board.band(i) & FULL >> (above * WIDTH)
        })
    }

    /// Whether some part that no piece can leave has gaps for no whole number of pieces. Clears join
    /// rows but never columns, so no piece crosses a line unless one row has gaps on both sides.
    pub fn is_split_unevenly(&self) -> bool {
        let crossings = self.bands().fold(0, |all, gaps| all | gaps & band::left(gaps));
        let mut walls = !band::shade(crossings, 0) & FULL_ROW >> 1;
        while let Some((x, _)) = band::pop(&mut walls, 0) {
            let left = ((2 << x) - 1) * LEFT;
            if !self.bands().map(|gaps| (gaps & left).count_ones()).sum::<u32>().is_multiple_of(4) {
                return true;
            }
        }
        false
    }

    /// How awkward the gaps look: their runs along the rows, their ledges, and most of all their roofs.
    pub fn roughness(&self) -> u16 {
        let runs = |cells: u64| (cells & !band::left(cells)).count_ones();
        let mut below = 0;
        let in_band = |(i, gaps)| {
            let over_gaps = band::up(gaps, core::mem::replace(&mut below, gaps));
            runs(gaps) + runs(gaps & !over_gaps) + 3 * (over_gaps & self.board.band(i)).count_ones()
        };
        self.bands().enumerate().map(in_band).sum::<u32>() as u16
    }

    fn gap_count(&self) -> usize {
        self.bands().map(|gaps| gaps.count_ones() as usize).sum()
    }
}
