//! How a picture lies on a canvas, in either view.

use tetro_play::Rect;

/// Where a picture's origin is on its canvas, and the device pixels to a cell.
#[derive(Clone, Copy, PartialEq)]
pub struct Fit {
    pub x: f32,
    pub y: f32,
    pub scale: f32,
}

impl Fit {
    /// Whole pixels, so that every edge is sharp.
    pub fn new(frame: Rect, (width, height): (u32, u32)) -> Self {
        let (width, height) = (width as f32, height as f32);
        let exact = (width / frame.width).min(height / frame.height);
        // The margin forgives a canvas that layout has rounded down by a pixel.
        let scale = if exact < 3.0 { exact } else { (exact - 0.4).round() };
        let x = width / 2.0 - (frame.x + frame.width / 2.0) * scale;
        let y = height / 2.0 + (frame.y + frame.height / 2.0) * scale;
        Self { x: x.round(), y: y.round(), scale }
    }
}
