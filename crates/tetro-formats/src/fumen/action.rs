//! A page's piece and flags, which are one number: 8 kinds × 4 rotations × a cell, then a bit a
//! flag.

use super::field::{Cell, ROWS, cell_count};
use super::page::Page;
use tetro_core::{Piece, Placement, Rotation, WIDTH};

const ROTATIONS: [Rotation; 4] = [Rotation::South, Rotation::East, Rotation::North, Rotation::West];

const RISE: u32 = 1;
const MIRROR: u32 = 2;
const USUAL_COLOURS: u32 = 4;
const NEW_COMMENT: u32 = 8;
const NO_LOCK: u32 = 16;

/// Sets a page's piece and flags, and says whether a comment follows.
pub fn read(number: u32, rows: usize, page: &mut Page) -> bool {
    let (place, flags) = (number / 32 % cell_count(rows), number / 32 / cell_count(rows));
    page.piece = None;
    if let Cell::Piece(piece) = Cell::ALL[number as usize % 8] {
        let rotation = ROTATIONS[number as usize / 8 % 4];
        let (x, y) = (place as usize % WIDTH, rows as i8 - 1 - (place as usize / WIDTH) as i8);
        let (right, up) = anchor(piece, rotation);
        page.piece = Some(Placement { piece, rotation, x: x as i8 - right, y: y - up });
    }
    page.rise = flags & RISE != 0;
    page.mirror = flags & MIRROR != 0;
    page.usual_colours = flags & USUAL_COLOURS != 0;
    page.lock = flags & NO_LOCK == 0;
    flags & NEW_COMMENT != 0
}

/// `None` if the piece is too far outside the field to have a number.
pub fn write(page: &Page, new_comment: bool) -> Option<u32> {
    let flags = u32::from(page.rise) * RISE
        + u32::from(page.mirror) * MIRROR
        + u32::from(page.usual_colours) * USUAL_COLOURS
        + u32::from(new_comment) * NEW_COMMENT
        + u32::from(!page.lock) * NO_LOCK;
    Some(flags * cell_count(ROWS) * 32 + page.piece.map_or(Some(0), piece_number)?)
}

fn piece_number(Placement { piece, rotation, x, y }: Placement) -> Option<u32> {
    let (right, up) = anchor(piece, rotation);
    let column = u32::try_from(i32::from(x) + i32::from(right)).ok()?;
    let row = u32::try_from(ROWS as i32 - 1 - i32::from(y) - i32::from(up)).ok()?;
    let rotation = ROTATIONS.iter().position(|&other| other == rotation)? as u32;
    let number = (row * WIDTH as u32 + column) * 32 + rotation * 8 + Cell::Piece(piece).number();
    (column < WIDTH as u32 && row <= ROWS as u32).then_some(number)
}

/// The cell of its box by which a code places a piece. Rotations that look alike share that cell.
fn anchor(piece: Piece, rotation: Rotation) -> (i8, i8) {
    match (piece, rotation) {
        (Piece::O, _) => (0, 1),
        (Piece::I, Rotation::North | Rotation::West) => (1, 2),
        (Piece::I, Rotation::East) => (2, 2),
        (Piece::S | Piece::Z, Rotation::North) => (1, 2),
        (Piece::S, Rotation::East) => (2, 1),
        (Piece::Z, Rotation::West) => (0, 1),
        _ => (1, 1),
    }
}
