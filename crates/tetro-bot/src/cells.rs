//! Sets of cells, packed as the board's bands are, so that one operation works on sixty at once.

use core::ops::{BitAnd, BitOr, BitXor, Not};
use tetro_core::{Board, WIDTH};

pub const BAND_ROWS: usize = 6;
const BAND_BITS: u32 = (BAND_ROWS * WIDTH) as u32;
const FULL_ROW: u64 = (1 << WIDTH) - 1;
const FULL_BAND: u64 = (1 << BAND_BITS) - 1;
/// Multiplying a row by this repeats it through a band.
const EVERY_ROW: u64 = FULL_BAND / FULL_ROW;

/// A set of cells in the lowest `6 * N` rows.
#[derive(Clone, Copy)]
pub struct Cells<const N: usize>(pub [u64; N]);

impl<const N: usize> Cells<N> {
    pub const NONE: Self = Self([0; N]);

    #[inline(always)]
    fn by_band(band: impl Fn(usize) -> u64) -> Self {
        let (mut bands, mut i) = ([0; N], 0);
        while i < N {
            bands[i] = band(i);
            i += 1;
        }
        Self(bands)
    }

    /// The filled cells of a board.
    #[inline(always)]
    pub fn of(board: &Board) -> Self {
        Self::by_band(|i| board.band(i))
    }

    /// The same row, with bit x for column x, at every height.
    #[inline(always)]
    pub fn columns(row: u64) -> Self {
        Self([(row & FULL_ROW) * EVERY_ROW; N])
    }

    /// One cell, or none if it is out of range.
    pub fn one(x: i8, y: i8) -> Self {
        let (x, y) = (x as u8 as usize, y as u8 as usize);
        let bit = if x < WIDTH { 1 << (y % BAND_ROWS * WIDTH + x) } else { 0 };
        Self::by_band(|i| if i == y / BAND_ROWS { bit } else { 0 })
    }

    /// Every cell in the rows below `y`.
    #[inline(always)]
    pub fn below(y: usize) -> Self {
        Self::by_band(|i| (1 << (y.saturating_sub(i * BAND_ROWS).min(BAND_ROWS) * WIDTH)) - 1)
    }

    /// Moves every cell right by `dx` and up by `dy`, five at most. Those that leave are lost.
    #[inline(always)]
    pub fn shifted(self, dx: i8, dy: i8) -> Self {
        let staying = if dx < 0 { FULL_ROW << -dx } else { FULL_ROW >> dx };
        let Self(bands) = self & Self::columns(staying);
        let by = dy * WIDTH as i8 + dx;
        let far = u32::from(by.unsigned_abs());
        Self::by_band(|i| {
            if by >= 0 {
                let carried = if dy != 0 && i > 0 { bands[i - 1] >> (BAND_BITS - far) } else { 0 };
                (bands[i] << far | carried) & FULL_BAND
            } else {
                let above = if dy != 0 && i + 1 < N { bands[i + 1] } else { 0 };
                (bands[i] >> far | above << (BAND_BITS - far)) & FULL_BAND
            }
        })
    }

    /// These cells and all that are under them.
    #[inline(always)]
    pub fn shade(self) -> Self {
        let (mut bands, mut above, mut i) = (self.0, 0, N);
        while i > 0 {
            i -= 1;
            let mut band = bands[i];
            band |= band >> WIDTH;
            band |= band >> (2 * WIDTH);
            band |= band >> (4 * WIDTH);
            bands[i] = band | (above * EVERY_ROW);
            above |= band & FULL_ROW;
        }
        Self(bands)
    }

    /// These cells and all that are over them.
    #[inline(always)]
    pub fn pillars(self) -> Self {
        let (mut bands, mut below, mut i) = (self.0, 0, 0);
        while i < N {
            let mut band = bands[i];
            band |= band << WIDTH;
            band |= band << (2 * WIDTH);
            band |= band << (4 * WIDTH);
            bands[i] = band & FULL_BAND | (below * EVERY_ROW);
            below |= band >> (BAND_BITS - WIDTH as u32) & FULL_ROW;
            i += 1;
        }
        Self(bands)
    }

    /// The rightmost cell of each row that holds any. Nine cells carry into it unless all are empty.
    #[inline(always)]
    pub fn rows(self) -> Self {
        const RIGHT: u64 = EVERY_ROW << (WIDTH - 1);
        const REST: u64 = FULL_BAND ^ RIGHT;
        Self::by_band(|i| (((self.0[i] & REST) + REST) | self.0[i]) & RIGHT)
    }

    #[inline(always)]
    pub fn count(self) -> i32 {
        let (mut count, mut i) = (0, 0);
        while i < N {
            count += self.0[i].count_ones() as i32;
            i += 1;
        }
        count
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let (mut any, mut i) = (0, 0);
        while i < N {
            any |= self.0[i];
            i += 1;
        }
        any == 0
    }

    /// Takes out the leftmost of the lowest cells.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(i8, i8)> {
        let mut i = 0;
        while i < N {
            if self.0[i] != 0 {
                return Some(pop_cell(&mut self.0[i], i));
            }
            i += 1;
        }
        None
    }
}

/// Takes the first cell out of the band at `index`, which holds one.
#[inline(always)]
pub fn pop_cell(band: &mut u64, index: usize) -> (i8, i8) {
    let bit = band.trailing_zeros() as u8;
    *band &= *band - 1;
    ((bit % WIDTH as u8) as i8, (index * BAND_ROWS) as i8 + (bit / WIDTH as u8) as i8)
}

macro_rules! band_by_band {
    ($($name:ident $method:ident)*) => {$(
        impl<const N: usize> $name for Cells<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::by_band(|i| self.0[i].$method(other.0[i]))
            }
        }
    )*};
}
band_by_band!(BitAnd bitand BitOr bitor BitXor bitxor);

impl<const N: usize> Not for Cells<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::by_band(|i| self.0[i] ^ FULL_BAND)
    }
}
