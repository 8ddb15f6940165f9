//! The well: its back, its walls, the bands under its floor, and the stack.

use super::pen::Pen;
use super::pieces::Shapes;
use tetro_core::Piece;
use tetro_play::{ACCENT, Appearance, BACK, Color, DANGER, Glow, INK, Rect, STONE, Stratum, Well};

const WIDTH: f32 = 10.0;
const HEIGHT: f32 = 20.0;

pub fn draw(pen: &Pen, well: &Well, appearance: &Appearance) {
    let back = appearance.back();
    walls(pen, well, appearance, back);
    // The mouth is open: the back fades out through the headroom.
    pen.glow(&Glow {
        rect: Rect::new(0.0, HEIGHT, WIDTH, 1.2),
        color: back,
        bottom_alpha: 0.55,
        top_alpha: 0.0,
    });
    if well.danger > 0.0 {
        let rect = Rect::new(0.0, HEIGHT - 7.0, WIDTH, 7.0);
        pen.glow(&Glow { rect, color: DANGER, bottom_alpha: 0.0, top_alpha: 0.3 * well.danger });
    }
    if let Some(stratum) = appearance.stratum.filter(|_| !appearance.contrast) {
        seams(pen, stratum);
    }
    grid(pen, appearance);
    for (i, &color) in well.bands.iter().enumerate() {
        let (thickness, pitch) = (pen.snap(0.065), pen.snap(0.115));
        let rect = Rect::new(0.0, -pen.snap(0.14) - pitch * (i + 1) as f32, WIDTH, thickness);
        pen.fill_rounded(rect, 0.0, color, 0.85 - 0.15 * i as f32);
    }
    let stone = well.stone_rows as f32;
    stack(pen, well, appearance, Rect::new(0.0, stone, WIDTH, 40.0), None);
    if stone > 0.0 {
        stack(pen, well, appearance, Rect::new(0.0, 0.0, WIDTH, stone), Some(STONE));
    }
}

fn walls(pen: &Pen, well: &Well, appearance: &Appearance, back: Color) {
    let thickness = pen.snap(0.14);
    let cup = |out: f32, height: f32, color| {
        let (right, radius) = (WIDTH + out, 0.12 + out);
        pen.polygon(&[
            (-out, height, 0.0),
            (right, height, 0.0),
            (right, -out, radius),
            (-out, -out, radius),
        ]);
        pen.fill(color, 1.0);
    };
    cup(thickness, HEIGHT, Appearance::mix(appearance.wall(), DANGER, well.danger * 0.7));
    cup(
        thickness,
        (HEIGHT * well.progress).max(0.3),
        Appearance::mix(ACCENT, back, if appearance.contrast { 0.0 } else { 0.22 }),
    );
    cup(0.0, HEIGHT, back);
    for row in 0..well.incoming.min(HEIGHT as u32) {
        pen.rounded(Rect::new(-0.3, row as f32 + 0.05, 0.3, 0.9), 0.08);
    }
    pen.fill(DANGER, 1.0);
}

/// Faint layers of rock in the back. Each stratum's lie their own way.
fn seams(pen: &Pen, stratum: Stratum) {
    for (left, right, thickness) in stratum.seams() {
        pen.polygon(&[
            (0.0, left, 0.0),
            (WIDTH, right, 0.0),
            (WIDTH, right + thickness, 0.0),
            (0.0, left + thickness * 0.6, 0.0),
        ]);
    }
    pen.fill(stratum.wall(), 0.09);
}

/// Dots where the cells meet, which grow into lines as the grid is turned up.
fn grid(pen: &Pen, appearance: &Appearance) {
    let (dot, line) = (pen.snap(0.06), pen.snap(0.02));
    for x in 1..WIDTH as u8 {
        for y in 1..HEIGHT as u8 {
            pen.rounded(Rect::new(f32::from(x) - line, f32::from(y) - line, dot, dot), 0.0);
        }
    }
    pen.fill(INK, appearance.grid * 0.5);
    (1..WIDTH as u8).for_each(|x| pen.rounded(Rect::new(x.into(), 0.0, line, HEIGHT), 0.0));
    (1..HEIGHT as u8).for_each(|y| pen.rounded(Rect::new(0.0, y.into(), WIDTH, line), 0.0));
    pen.fill(INK, (appearance.grid - 0.4) * 0.35);
}

fn stack(pen: &Pen, well: &Well, appearance: &Appearance, within: Rect, color: Option<Color>) {
    // The stack is a little duller than the falling piece, which so stands out.
    let dull = if appearance.contrast { 0.0 } else { 0.1 };
    pen.clipped(within, || {
        // Each kind of piece, and then garbage.
        for piece in Piece::ALL.map(Some).into_iter().chain([None]) {
            let color = color.unwrap_or(Appearance::mix(appearance.color(piece), BACK, dull));
            Shapes::new(pen, &well.stack, piece, &well.lifts).filled(color, appearance);
        }
    });
}
