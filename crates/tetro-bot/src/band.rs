//! Sets of cells within one of the board's bands: six rows of ten bits, the lowest first.

use tetro_core::{HEIGHT, WIDTH};

pub const ROWS: usize = 6;
pub const BITS: usize = ROWS * WIDTH;
/// How many bands the well has.
pub const BANDS: usize = HEIGHT.div_ceil(ROWS);
pub const FULL_ROW: u64 = (1 << WIDTH) - 1;
pub const FULL: u64 = (1 << BITS) - 1;
/// The leftmost column. Multiplying a row by it repeats the row through the band.
pub const LEFT: u64 = FULL / FULL_ROW;
pub const RIGHT: u64 = LEFT << (WIDTH - 1);

#[inline(always)]
pub fn left(cells: u64) -> u64 {
    (cells & !LEFT) >> 1
}

#[inline(always)]
pub fn right(cells: u64) -> u64 {
    (cells & !RIGHT) << 1
}

/// The cells moved up a row, with the top row of the band below coming in.
#[inline(always)]
pub fn up(cells: u64, below: u64) -> u64 {
    (cells << WIDTH | below >> (BITS - WIDTH)) & FULL
}

/// These cells and all that are under them, or under the shade of the band above.
#[inline(always)]
pub fn shade(mut cells: u64, above: u64) -> u64 {
    cells |= cells >> WIDTH;
    cells |= cells >> (2 * WIDTH);
    cells | cells >> (4 * WIDTH) | ((above & FULL_ROW) * LEFT)
}

/// These cells and all that are over them, or over the pillars of the band below.
#[inline(always)]
pub fn pillars(mut cells: u64, below: u64) -> u64 {
    cells |= cells << WIDTH;
    cells |= cells << (2 * WIDTH);
    (cells | cells << (4 * WIDTH)) & FULL | ((below >> (BITS - WIDTH)) * LEFT)
}

/// The rightmost cell of each row that holds any. The other nine carry into it unless all are empty.
#[inline(always)]
pub fn rows(cells: u64) -> u64 {
    (((cells & !RIGHT) + (FULL ^ RIGHT)) | cells) & RIGHT
}

/// These cells and all of `room` that steps left, right and down lead to.
#[inline(always)]
pub fn spread(mut cells: u64, room: u64) -> u64 {
    while let new @ 1.. = (left(cells) | right(cells) | cells >> WIDTH) & room & !cells {
        cells |= new;
    }
    cells
}

/// Takes the leftmost of the lowest cells out of the band at `index`.
#[inline(always)]
pub fn pop(cells: &mut u64, index: usize) -> Option<(i8, i8)> {
    let bit = core::num::NonZero::new(*cells)?.trailing_zeros() as u8;
    *cells &= *cells - 1;
    Some(((bit % WIDTH as u8) as i8, (index * ROWS) as i8 + (bit / WIDTH as u8) as i8))
}
