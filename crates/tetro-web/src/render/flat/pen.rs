//! A 2D context that takes a picture's units and colours.

use crate::dom::OrLog;
use crate::render::fit::Fit;
use tetro_play::{Color, Glow, Rect};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

pub struct Pen {
    pub canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    scale: f32,
}

impl Pen {
    pub fn new(canvas: HtmlCanvasElement) -> Self {
        let context = canvas.get_context("2d").or_log().flatten();
        let context = context.expect("the browser gave a canvas no 2D context").unchecked_into();
        Self { canvas, context, scale: 1.0 }
    }

    /// Leaves the canvas empty, at this size, and measuring in device pixels.
    pub fn clear(&self, (width, height): (u32, u32)) {
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        self.context.reset_transform().or_log();
        self.context.clear_rect(0.0, 0.0, width.into(), height.into());
    }

    pub fn copy(&self, other: &HtmlCanvasElement, down: f32) {
        self.context.draw_image_with_html_canvas_element(other, 0.0, down.into()).or_log();
    }

    pub fn fit(&mut self, Fit { x, y, scale }: Fit) {
        self.scale = scale;
        self.context
            .set_transform(scale.into(), 0.0, 0.0, (-scale).into(), x.into(), y.into())
            .or_log();
    }

    /// The nearest length that is a whole number of device pixels, and at least one.
    pub fn snap(&self, length: f32) -> f32 {
        (length * self.scale).round().max(1.0) / self.scale
    }

    pub fn transformed(&self, (x, y): (f32, f32), scale: f32, tilt: f32, draw: impl FnOnce()) {
        self.context.save();
        self.context.translate(x.into(), y.into()).or_log();
        self.context.scale(scale.into(), scale.into()).or_log();
        self.context.rotate(tilt.into()).or_log();
        draw();
        self.context.restore();
    }

    pub fn clipped(&self, rect: Rect, draw: impl FnOnce()) {
        self.context.save();
        self.rounded(rect, 0.0);
        self.context.clip();
        self.context.begin_path();
        draw();
        self.context.restore();
    }

    /// Adds a closed shape to the path. Each corner is a point and a radius.
    pub fn polygon(&self, corners: &[(f32, f32, f32)]) {
        let (Some(first), Some(last)) = (corners.first(), corners.last()) else { return };
        self.context.move_to(f64::from(first.0 + last.0) / 2.0, f64::from(first.1 + last.1) / 2.0);
        for (i, &(x, y, radius)) in corners.iter().enumerate() {
            let next = corners.get(i + 1).unwrap_or(first);
            self.context
                .arc_to(x.into(), y.into(), next.0.into(), next.1.into(), radius.into())
                .or_log();
        }
        self.context.close_path();
    }

    pub fn rounded(&self, Rect { x, y, width, height }: Rect, radius: f32) {
        if radius == 0.0 {
            return self.context.rect(x.into(), y.into(), width.into(), height.into());
        }
        let (right, top) = (x + width, y + height);
        self.polygon(&[(x, y, radius), (x, top, radius), (right, top, radius), (right, y, radius)]);
    }

    /// Fills the path, and starts a new one.
    pub fn fill(&self, color: Color, alpha: f32) {
        self.context.set_fill_style_str(&css(color, alpha));
        self.context.fill();
        self.context.begin_path();
    }

    /// Strokes the path, and keeps it for a fill.
    pub fn stroke(&self, color: Color, alpha: f32, width: f32) {
        self.context.set_stroke_style_str(&css(color, alpha));
        self.context.set_line_width(width.into());
        self.context.stroke();
    }

    pub fn fill_rounded(&self, rect: Rect, radius: f32, color: Color, alpha: f32) {
        self.rounded(rect, radius);
        self.fill(color, alpha);
    }

    pub fn glow(&self, &Glow { rect, color, bottom_alpha, top_alpha }: &Glow) {
        let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(f64::from);
        if bottom_alpha == top_alpha {
            return self.fill_rounded(rect, 0.0, color, top_alpha);
        }
        let gradient = self.context.create_linear_gradient(0.0, y, 0.0, y + height);
        gradient.add_color_stop(0.0, &css(color, bottom_alpha)).or_log();
        gradient.add_color_stop(1.0, &css(color, top_alpha)).or_log();
        self.context.set_fill_style_canvas_gradient(&gradient);
        self.context.fill_rect(x, y, width, height);
    }
}

fn css(color: Color, alpha: f32) -> String {
    format!("#{color:06x}{:02x}", (alpha * 255.0) as u8)
}
