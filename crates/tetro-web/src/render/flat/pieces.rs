//! Pieces as joined, bevelled shapes.

use super::outline::{Corner, cells, outlines};
use super::pen::Pen;
use tetro_core::{Piece, Stack};
use tetro_play::{Appearance, Color, Figure, INK, Rect, STONE, Style};

/// All the tiles of one kind in a stack.
pub struct Shapes<'a> {
    pen: &'a Pen,
    stack: &'a Stack,
    piece: Option<Piece>,
    lifts: &'a [f32],
    outlines: Vec<Vec<Corner>>,
}

impl<'a> Shapes<'a> {
    pub fn new(pen: &'a Pen, stack: &'a Stack, piece: Option<Piece>, lifts: &'a [f32]) -> Self {
        Self { pen, stack, piece, lifts, outlines: outlines(stack, piece) }
    }

    /// A dark underside, a lit top edge, the face between them, and a facet or a pattern on each cell.
    pub fn filled(&self, color: Color, appearance: &Appearance) {
        let pen = self.pen;
        let (gap, edge, underside) = (pen.snap(0.035), pen.snap(0.045), pen.snap(0.11));
        for (top, bottom, shade) in [
            (gap, gap, Appearance::mix(color, 0x0a0c11, 0.36)),
            (gap, gap + underside, Appearance::mix(color, 0xffffff, 0.42)),
            (gap + edge, gap + underside, color),
        ] {
            self.trace([top, gap, bottom, gap]);
            pen.fill(shade, 1.0);
        }
        let pattern = self.piece.filter(|_| appearance.patterns).map(Appearance::pattern);
        for (x, y) in cells(self.stack, self.piece) {
            let (x, y) = (f32::from(x), f32::from(y) + self.lift(y as usize) + 0.03);
            for mark in pattern.unwrap_or(&[Rect::new(0.26, 0.26, 0.48, 0.48)]) {
                pen.rounded(
                    Rect { x: x + mark.x, y: y + mark.y, ..*mark },
                    mark.width.min(mark.height) / 5.0,
                );
            }
        }
        if pattern.is_some() { pen.fill(0x0a0c11, 0.7) } else { pen.fill(0xffffff, 0.13) }
    }

    fn hollow(&self, color: Color, strength: f32, width: f32) {
        let width = self.pen.snap(width);
        self.trace([self.pen.snap(0.035) + width / 2.0; 4]);
        self.pen.stroke(color, strength, width);
        self.pen.fill(color, strength * 0.16);
    }

    fn trace(&self, insets: [f32; 4]) {
        let point = |corner: &Corner| {
            let (x, y) = corner.inset(insets);
            (x, y + self.lift(corner.row), if corner.is_convex() { 0.17 } else { 0.07 })
        };
        for outline in &self.outlines {
            self.pen.polygon(&outline.iter().map(point).collect::<Vec<_>>());
        }
    }

    fn lift(&self, row: usize) -> f32 {
        self.lifts.get(row).copied().unwrap_or(0.0)
    }
}

pub fn figure(pen: &Pen, figure: &Figure, appearance: &Appearance) {
    let mut stack = Stack::default();
    stack.place(figure.placement);
    let piece = Some(figure.placement.piece);
    let (shapes, color) = (Shapes::new(pen, &stack, piece, &[]), appearance.color(piece));
    pen.transformed(figure.offset, figure.scale, 0.0, || match figure.style {
        Style::Filled(spent) => {
            shapes.filled(Appearance::mix(color, 0xffffff, 0.05 + spent * 0.5), appearance)
        }
        Style::Spent => shapes.filled(STONE, appearance),
        Style::Ghost if appearance.contrast => {
            shapes.hollow(0xffffff, appearance.ghost * 1.4, 0.09)
        }
        Style::Ghost => shapes.hollow(color, appearance.ghost * 1.2, 0.06),
        Style::Suggested => shapes.hollow(INK, 1.0, 0.09),
    });
}
