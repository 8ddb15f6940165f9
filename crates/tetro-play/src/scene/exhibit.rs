//! The picture of a judged placement: the board as it stood, the piece, and the better place.

use super::well::at_rest;
use super::{Appearance, BACK, Block, DANGER, Figure, Glow, Picture, Rect, Style};
use tetro_bot::Verdict;
use tetro_core::Game;

pub fn exhibit(
    game: &Game,
    verdict: Option<&Verdict>,
    follow_up: bool,
    appearance: &Appearance,
) -> Picture {
    let mut picture = at_rest(game, appearance);
    let Some(verdict) = verdict else { return picture };
    // The stack is shaded, so that the piece in question stands out.
    for (y, row) in game.stack().rows().iter().enumerate() {
        for x in (0..row.len()).filter(|&x| row[x].is_some()) {
            let rect = Rect::new(x as f32, y as f32, 1.0, 1.0);
            picture.glows.push(Glow { rect, color: BACK, bottom_alpha: 0.42, top_alpha: 0.42 });
        }
    }
    let is_error = verdict.grade.is_error();
    if !(is_error && follow_up) {
        picture.figures.push(Figure::new(verdict.played.placement, Style::Filled(0.0)));
        for &(x, y) in &verdict.marked {
            let (x, y) = (f32::from(x) + 0.5, f32::from(y) + 0.5);
            picture.blocks.push(Block { x, y, z: 0.0, size: 0.42, tilt: 0.785, color: DANGER });
        }
    }
    if is_error {
        picture.figures.push(Figure::new(verdict.best.placement, Style::Suggested));
    }
    // Each later piece is drawn smaller, which shows their order.
    let later = if follow_up { &verdict.follow_up[..] } else { &[] };
    for (outline, &size) in later.iter().zip(&[0.86, 0.72, 0.58, 0.46, 0.36]) {
        for &(x, y) in &outline.cells {
            let (x, y, color) =
                (f32::from(x) + 0.5, f32::from(y) + 0.5, appearance.color(Some(outline.piece)));
            picture.blocks.push(Block { x, y, z: 0.0, size, tilt: 0.0, color });
        }
    }
    picture
}
