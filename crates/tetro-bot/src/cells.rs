//! Sets of cells that span the well.

use crate::band::{BANDS, BITS, FULL, FULL_ROW, LEFT};
use tetro_core::WIDTH;

/// A set of cells, by band. It starts with a band under the floor and ends with two of open air,
/// so that looking past an edge is no special case.
#[derive(Clone, Copy)]
pub struct Cells([u64; BANDS + 3]);

impl Cells {
    pub const NONE: Self = Self([0; BANDS + 3]);
    pub const FLOOR: Self = {
        let mut floor = Self::NONE;
        floor.0[0] = FULL;
        floor
    };

    /// The cells of a band for which the cell `dx` right and `dy` up is in this set, or in a wall.
    #[inline(always)]
    pub fn at(&self, band: usize, dx: i8, dy: i8) -> u64 {
        let (low, shift) = Self::offset(band, dx, dy);
        let inside = if dx < 0 { FULL_ROW << -dx } else { FULL_ROW >> dx };
        (self.0[low] >> shift | self.0[low + 1] << (BITS - shift)) & FULL
            | ((!inside & FULL_ROW) * LEFT)
    }

    /// Adds cells of a band, moved right by `dx` and up by `dy`. None may cross a wall.
    #[inline(always)]
    pub fn add(&mut self, cells: u64, band: usize, dx: i8, dy: i8) {
        let (low, shift) = Self::offset(band, dx, dy);
        self.0[low] |= cells << shift & FULL;
        self.0[low + 1] |= cells >> (BITS - shift);
    }

    #[inline(always)]
    fn offset(band: usize, dx: i8, dy: i8) -> (usize, usize) {
        let by = isize::from(dy) * WIDTH as isize + isize::from(dx);
        if by < 0 { (band, (by + BITS as isize) as usize) } else { (band + 1, by as usize) }
    }

    #[inline(always)]
    pub fn band(&mut self, band: usize) -> &mut u64 {
        &mut self.0[band + 1]
    }
}
