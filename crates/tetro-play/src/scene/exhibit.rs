//! Pictures of a judged placement: the board as it stood, the pieceand the better place.

use super::well::at_rest;
use super::{ACCENT, Appearance, BACK, Block, DANGER, Figure, Glow, Picture, Rect, Style};
use tetro_coach::{Outline, Verdict};
use tetro_core::{Game, Placement};

/// What was played and what was better, in one well.
pub fn exhibit(game: &Game, verdict: Option<&Verdict>, appearance: &Appearance) -> Picture {
    let Some(verdict) = verdict else { return at_rest(game, appearance) };
    let mut picture = played(game, verdict, appearance);
    picture.figures.extend(
        verdict.grade.is_error().then(|| Figure::new(verdict.best.placement, Style::Suggested)),
    );
    picture
}

/// With a mark on each cell that the coach speaks of.
pub fn played(game: &Game, verdict: &Verdict, appearance: &Appearance) -> Picture {
    let mark = |&(x, y): &(i8, i8)| Block { size: 0.42, tilt: 0.785, ..block_in(x, y, DANGER) };
    Picture {
        figures: vec![Figure::new(verdict.played.placement, Style::Filled(0.0))],
        blocks: verdict.marked.iter().map(mark).collect(),
        ..shaded(game, appearance)
    }
}

pub fn better(game: &Game, verdict: &Verdict, appearance: &Appearance) -> Picture {
    let figures =
        [Style::Filled(0.0), Style::Suggested].map(|it| Figure::new(verdict.best.placement, it));
    Picture { figures: figures.into(), ..shaded(game, appearance) }
}

/// The pieces that follow a hint. Each is drawn smaller than the one before, which shows their order.
pub fn later_pieces(line: &[Outline], appearance: &Appearance) -> Vec<Block> {
    let blocks = |(outline, size): (&Outline, f32)| {
        outline
            .cells
            .map(|(x, y)| Block { size, ..block_in(x, y, appearance.color(Some(outline.piece))) })
    };
    line.iter().zip([0.62, 0.54, 0.46, 0.38, 0.31, 0.25]).flat_map(blocks).collect()
}

/// A dot in each of a piece's cells, which leaves what is under them in view.
pub fn dots(placement: Placement, appearance: &Appearance) -> [Block; 4] {
    let color = appearance.color(Some(placement.piece));
    placement.cells().map(|(x, y)| Block { size: 0.24, ..block_in(x, y, color) })
}

/// Where the pieces of an opener go, each as one faint shape.
pub fn places(outlines: &[Outline], appearance: &Appearance) -> Vec<Glow> {
    let shape = |&Outline { piece, cells }: &Outline| {
        cells.map(|(x, y)| {
            let gap = |dx, dy| if cells.contains(&(x + dx, y + dy)) { 0.0 } else { 0.08 };
            let (left, bottom) = (gap(-1, 0), gap(0, -1));
            let (width, height) = (1.0 - left - gap(1, 0), 1.0 - bottom - gap(0, 1));
            let rect = Rect::new(f32::from(x) + left, f32::from(y) + bottom, width, height);
            Glow { rect, ..wash(0.0, 0.0, appearance.color(Some(piece)), 0.42) }
        })
    };
    outlines.iter().flat_map(shape).collect()
}

/// A line across the well, which a stack must stay under.
pub fn ceiling(height: u8) -> Glow {
    Glow {
        rect: Rect::new(0.0, f32::from(height) - 0.06, 10.0, 0.12),
        ..wash(0.0, 0.0, ACCENT, 1.0)
    }
}

/// The stack is shaded, so that the piece in question stands out.
fn shaded(game: &Game, appearance: &Appearance) -> Picture {
    let mut picture = at_rest(game, appearance);
    for (y, row) in game.stack().rows().iter().enumerate() {
        let filled = (0..row.len()).filter(|&x| row[x].is_some());
        picture.glows.extend(filled.map(|x| wash(x as f32, y as f32, BACK, 0.42)));
    }
    picture
}

fn wash(x: f32, y: f32, color: u32, alpha: f32) -> Glow {
    Glow { rect: Rect::new(x, y, 1.0, 1.0), color, bottom_alpha: alpha, top_alpha: alpha }
}

fn block_in(x: i8, y: i8, color: u32) -> Block {
    Block { x: f32::from(x) + 0.5, y: f32::from(y) + 0.5, z: 0.0, size: 1.0, tilt: 0.0, color }
}
