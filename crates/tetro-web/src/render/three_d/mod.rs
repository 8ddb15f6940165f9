//! The 3D view. One WebGL2 canvas, off the page, draws each picture, which is then copied to its slot.

mod bricks;
mod camera;
mod gpu;

use crate::dom::{self, OrLog};
use gpu::Gpu;
use std::rc::Rc;
use tetro_play::{Appearance, Picture};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlCanvasElement, WebGl2RenderingContext as Gl};

/// The canvases know the view only by these two, so that its code can be loaded later.
pub type MakeThreeD = fn(Rc<dyn Fn()>) -> Option<Box<dyn View>>;

pub trait View {
    /// False while the context is lost.
    fn prepare(&mut self) -> bool;

    /// Returns the canvas that has the picture in its top left corner.
    fn draw(
        &self,
        picture: &Picture,
        appearance: &Appearance,
        size: (u32, u32),
    ) -> Option<&HtmlCanvasElement>;
}

struct ThreeD {
    canvas: HtmlCanvasElement,
    gl: Gl,
    /// `None` from the loss of the context until it has been rebuilt.
    gpu: Option<Gpu>,
}

/// `None` without WebGL2. `redraw` is called when the context is lost and when it is restored.
pub fn make_three_d(redraw: Rc<dyn Fn()>) -> Option<Box<dyn View>> {
    let canvas = dom::new_canvas();
    let gl: Gl = canvas.get_context("webgl2").or_log()??.unchecked_into();
    // Unless this is prevented, the browser never restores the context.
    dom::listen(&canvas, "webglcontextlost", |event: Event| event.prevent_default());
    for name in ["webglcontextlost", "webglcontextrestored"] {
        let redraw = redraw.clone();
        dom::listen(&canvas, name, move |_: Event| redraw());
    }
    Some(Box::new(ThreeD { gpu: Some(Gpu::new(&gl)?), canvas, gl }))
}

impl View for ThreeD {
    fn prepare(&mut self) -> bool {
        if self.gl.is_context_lost() {
            self.gpu = None;
        } else if self.gpu.is_none() {
            self.gpu = Gpu::new(&self.gl);
        }
        self.gpu.is_some()
    }

    fn draw(
        &self,
        picture: &Picture,
        appearance: &Appearance,
        (width, height): (u32, u32),
    ) -> Option<&HtmlCanvasElement> {
        // It only grows, since resizing makes new buffers.
        if width > self.canvas.width() {
            self.canvas.set_width(width);
        }
        if height > self.canvas.height() {
            self.canvas.set_height(height);
        }
        self.gl.viewport(0, (self.canvas.height() - height) as i32, width as i32, height as i32);
        let camera = camera::camera(picture, appearance, (width, height));
        self.gpu.as_ref()?.draw(
            &self.gl,
            camera.as_flattened(),
            &bricks::bricks(picture, appearance),
        );
        Some(&self.canvas)
    }
}
