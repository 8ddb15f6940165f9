//! Where a picture is seen from.

use crate::render::fit::Fit;
use tetro_play::{Appearance, Picture, Style};

/// The shaders' `camera`, four numbers to a row:
///
/// 0. the scale and offset from the plane z = 0 to clip space;
/// 1. the eye, and how far the picture has backed away from it;
/// 2. the point that the picture turns about, its yaw and its pitch;
/// 3. the place and colour of the falling piece's glow.
pub fn camera(picture: &Picture, appearance: &Appearance, size: (u32, u32)) -> [[f32; 4]; 4] {
    // The flat view's fit, so that both views put a cell under the same finger.
    let (frame, fit) = (picture.frame, Fit::new(picture.frame, size));
    let (across, up) = (2.0 / size.0 as f32, 2.0 / size.1 as f32);
    let (x, y) = (frame.x + frame.width / 2.0, frame.y + frame.height / 2.0);
    // Level with the top of the well, the eye sees the top of every cell in it.
    let (eye, entrance, jolt) = match &picture.well {
        Some(well) => ([x, y + 10.5, 32.0, well.entrance * 18.0], well.entrance, well.jolt),
        None => ([x + 8.0, y + 24.0, 60.0, 0.0], 0.0, 0.0),
    };
    let falling = picture.figures.iter().find(|figure| matches!(figure.style, Style::Filled(_)));
    let glow = falling.filter(|_| !appearance.contrast).map_or([0.0; 4], |figure| {
        let it = figure.placement;
        [f32::from(it.x) + 1.5, f32::from(it.y) + 1.5, appearance.color(Some(it.piece)) as f32, 0.0]
    });
    [
        [
            fit.scale * across,
            fit.scale * up,
            fit.x * across - 1.0,
            1.0 - (fit.y + jolt * fit.scale) * up,
        ],
        eye,
        [x, y, entrance * 0.9, entrance * 0.5 - jolt * 0.2],
        glow,
    ]
}
