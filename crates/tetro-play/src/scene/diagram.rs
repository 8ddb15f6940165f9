//! The picture of a page of a fumen or a study.

use super::{Appearance, BACK, Block, Color, Figure, Picture, Rect, Style, Well};
use std::f32::consts::FRAC_PI_4;
use tetro_core::{Piece, Placement, Stack};
use tetro_formats::fumen::{Cell, ROWS};
use tetro_study::{Mark, Node};

/// Green, red, blue and yellow.
pub const MARKS: [Color; Mark::COLOURS as usize] = [0x2fe36b, 0xff3b4e, 0x3f9bff, 0xffe53d];

/// Room above the highest cell, to paint in.
const HEADROOM: usize = 2;
const WIDTH: f32 = 10.6;
/// For the floor, and the garbage row under it.
const BELOW: f32 = 0.8;

/// A page of the board screen, for `window.tetro`.
#[allow(missing_docs)]
pub struct Diagram {
    /// From 1.
    pub number: usize,
    pub pages: usize,
    pub stack: Stack,
    pub piece: Option<Placement>,
    pub hold: Option<Piece>,
    pub queue: Vec<Piece>,
}

/// The rows that a page takes up.
pub fn diagram_height(Node { page, details }: &Node) -> usize {
    let top = page.field.rows.iter().rposition(|row| row.iter().any(|&cell| cell != Cell::Empty));
    let piece =
        page.piece.into_iter().flat_map(Placement::cells).filter_map(|(_, y)| y.try_into().ok());
    piece
        .chain(top)
        .chain(details.marks.iter().map(|mark| mark.y.into()))
        .max()
        .map_or(0, |top| top + 1)
}

/// Empty rows above `height` are cut off where that makes the cells larger.
pub fn cropped_frame(height: usize, aspect: f32) -> Rect {
    let least = (height + HEADROOM).clamp(8, ROWS) as f32 + BELOW;
    Rect::new(-0.3, -BELOW, WIDTH, (WIDTH / aspect).clamp(least, ROWS as f32 + BELOW))
}

/// The frame changes with the height only every few rows, so that it seldom does from page to page.
pub fn diagram(node: &Node, aspect: f32, appearance: &Appearance) -> Picture {
    let (Node { page, details }, height) = (node, (diagram_height(node) + 2).next_multiple_of(4));
    let marks = details.marks.iter().flat_map(|mark| {
        let (x, y) = (f32::from(mark.x) + 0.5, f32::from(mark.y) + 0.5);
        let diamond = |(size, color)| Block { x, y, z: 0.7 - size, size, tilt: FRAC_PI_4, color };
        [(0.66, BACK), (0.5, MARKS[usize::from(mark.colour)])].map(diamond)
    });
    let rising = (0..).zip(page.field.below).filter_map(|(x, cell): (u8, _)| {
        let color = appearance.color(match cell {
            Cell::Empty => return None,
            Cell::Piece(piece) => Some(piece),
            Cell::Garbage => None,
        });
        Some(Block { x: f32::from(x) + 0.5, y: -0.5, z: 0.0, size: 0.55, tilt: 0.0, color })
    });
    Picture {
        frame: cropped_frame(height, aspect),
        well: Some(Well {
            stack: page.field.to_stack(),
            incoming: details.incoming.into(),
            ..Well::default()
        }),
        figures: page
            .piece
            .map(|piece| Figure::new(piece, Style::Filled(0.35)))
            .into_iter()
            .collect(),
        blocks: rising.chain(marks).collect(),
        ..Picture::default()
    }
}
