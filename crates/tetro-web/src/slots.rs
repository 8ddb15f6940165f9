//! The canvases. CSS lays out each `<canvas data-slot>`, and it is redrawn only when its picture changes.

use crate::dom::{self, window};
use crate::flat::{Fit, Flat};
use crate::prelude::*;
use crate::runtime::{Global, round};
use crate::solid::Solid;
use crate::{device, js, shell};
use core::cell::RefCell;
use tetro_play::{App, Look, Message, Picture, Rect, Slot};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlCanvasElement, ResizeObserver};

struct Canvas {
    element: HtmlCanvasElement,
    slot: Slot,
    /// In device pixels. A hidden canvas has none.
    size: (u32, u32),
    align: f32,
    /// Made when the canvas is first shown.
    flat: Option<Flat>,
    shown: Option<(Picture, Look)>,
}

static CANVASES: Global<RefCell<Vec<Canvas>>> = Global(RefCell::new(Vec::new()));
/// Made when the 3D view is first chosen.
static SOLID: Global<RefCell<Option<Solid>>> = Global(RefCell::new(None));

pub fn attach() {
    let observer = ResizeObserver::new(&js::function(|_| refit())).unwrap_throw();
    for element in dom::all(&dom::root(), "canvas[data-slot]") {
        observer.observe(&element);
        let slot = match dom::attribute(&element, "data-slot").as_str() {
            "well" => Slot::Well,
            "rival" => Slot::Rival,
            "hold" => Slot::Hold,
            "next" => Slot::Next,
            "headline" => Slot::Headline,
            _ => Slot::Sign,
        };
        let element: HtmlCanvasElement = element.unchecked_into();
        let canvas = Canvas { element, slot, size: (0, 0), align: 0.5, flat: None, shown: None };
        CANVASES.borrow_mut().push(canvas);
    }
    dom::listen(&window(), "resize", |_| refit());
    watch_pixel_ratio();
}

/// False if the 3D view is chosen and the browser does not offer it.
pub fn draw(app: &App) -> bool {
    let (mut look, mut solid) = (app.look(), SOLID.take());
    if look.solid && solid.is_none() {
        solid = Solid::new(|_| refit());
    }
    let offered = !look.solid || solid.is_some();
    // While the context is lost, the flat view stands in.
    look.solid &= solid.as_mut().is_some_and(Solid::prepare);
    for canvas in
        CANVASES.borrow_mut().iter_mut().filter(|canvas| canvas.size.0 > 0 && canvas.size.1 > 0)
    {
        let aspect = canvas.size.0 as f32 / canvas.size.1 as f32;
        let next = (app.picture(canvas.slot, aspect, canvas.align), look);
        if canvas.shown.as_ref() != Some(&next) {
            let solid = solid.as_ref().filter(|_| look.solid);
            let flat = canvas.flat.get_or_insert_with(|| Flat::new(&canvas.element, start_afresh));
            match solid.and_then(|solid| solid.draw(&next.0, &look, canvas.size)) {
                Some(drawn) => flat.copy(drawn, canvas.size),
                None => flat.draw(&next.0, &look, canvas.size),
            }
            canvas.shown = Some(next);
        }
    }
    SOLID.replace(solid);
    offered
}

/// The visible 10 × 20 cells, in CSS pixels from the top left of the window.
pub fn well_on_page(app: &App) -> Rect {
    let ratio = window().device_pixel_ratio() as f32;
    let frame = app.picture(Slot::Well, 1.0, 0.5).frame;
    let canvases = CANVASES.borrow();
    let wells = canvases.iter().filter(|canvas| canvas.slot == Slot::Well && frame.width > 0.0);
    let Some(((left, top), size)) = wells.map(Canvas::measure).find(|(_, size)| size.0 > 0) else {
        return Rect::default();
    };
    let Fit { x, y, scale } = Fit::new(frame, size);
    let cell = scale / ratio;
    Rect::new((left + x) / ratio, (top + y) / ratio - 20.0 * cell, 10.0 * cell, 20.0 * cell)
}

/// A canvas comes back blank after the browser's graphics have been reset.
fn start_afresh(_: Event) {
    for canvas in CANVASES.borrow_mut().iter_mut() {
        canvas.shown = None;
        canvas.flat.iter_mut().for_each(Flat::forget);
    }
    refit();
}

fn refit() {
    for canvas in CANVASES.borrow_mut().iter_mut() {
        let style = js::call(&window(), "getComputedStyle", &[canvas.element.clone().into()]);
        canvas.align = match js::text(&style.unwrap_or_default(), "textAlign").as_str() {
            "left" => 0.0,
            "right" => 1.0,
            _ => 0.5,
        };
        let (_, size) = canvas.measure();
        if size != canvas.size {
            (canvas.size, canvas.shown) = (size, None);
        }
    }
    let cell = shell::with_app(|app| {
        // Now rather than in a later frame, which would show the old picture stretched.
        draw(app);
        well_on_page(app).width / 10.0
    });
    shell::send(Message::Cell(cell));
}

/// Moving to another monitor changes the ratio with no resize.
fn watch_pixel_ratio() {
    // JavaScript writes the number, since formatting a float in Rust takes kilobytes.
    let query = JsValue::from("(resolution: ")
        + JsValue::from(window().device_pixel_ratio())
        + JsValue::from("dppx)");
    if let Some(list) = device::media_query(&query) {
        let once = js::object(&[("once", true.into())]);
        let again = js::function(|_| {
            refit();
            watch_pixel_ratio();
        });
        js::call(&list, "addEventListener", &["change".into(), again.into(), once]);
    }
}

impl Canvas {
    /// Its corner and size in whole device pixels, rounded as the browser rounds them.
    fn measure(&self) -> ((f32, f32), (u32, u32)) {
        let (rect, ratio) =
            (self.element.get_bounding_client_rect(), window().device_pixel_ratio());
        let [left, top, right, bottom] = ["left", "top", "right", "bottom"]
            .map(|edge| round((js::number(&rect, edge) * ratio) as f32));
        ((left, top), ((right - left) as u32, (bottom - top) as u32))
    }
}
