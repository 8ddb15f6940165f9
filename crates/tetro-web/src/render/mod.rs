//! The canvases. CSS lays out each `<canvas data-slot>`, and it is redrawn only when its picture changes.

mod fit;
mod flat;
mod three_d;

pub use three_d::{MakeThreeD, make_three_d};

use crate::dom::{self, OrLog, window};
use fit::Fit;
use flat::Flat;
use js_sys::JsString;
use std::rc::Rc;
use tetro_play::{App, Appearance, Picture, Rect, Slot};
use three_d::View;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlCanvasElement, ResizeObserver};

/// Why the canvases need [`Canvases::refit`].
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Layout,
    /// The browser's graphics have been reset, and what was drawn is gone.
    Wiped,
}

type OnChange = Rc<dyn Fn(Change)>;

pub struct Canvases {
    all: Vec<Canvas>,
    /// Made when the 3D view is first chosen.
    three_d: Option<Box<dyn View>>,
    /// Until this has been loaded, the flat view stands in.
    pub make_three_d: Option<MakeThreeD>,
    on_change: OnChange,
}

struct Canvas {
    element: HtmlCanvasElement,
    slot: Slot,
    /// In device pixels. A hidden canvas has none.
    size: (u32, u32),
    align: f32,
    /// Made when the canvas is first shown.
    flat: Option<Flat>,
    shown: Option<(Picture, Appearance)>,
}

impl Canvases {
    pub fn new(on_change: OnChange) -> Self {
        let elements = dom::all(&dom::root(), "canvas[data-slot]");
        let laid_out = reporter(&on_change, Change::Layout);
        let callback = Closure::<dyn Fn()>::new(laid_out.clone()).into_js_value();
        let observer =
            ResizeObserver::new(callback.unchecked_ref()).expect("it was given a function");
        elements.iter().for_each(|element| observer.observe(element));
        watch_pixel_ratio(on_change.clone());
        dom::listen(&window(), "resize", move |_: Event| laid_out());
        let all = elements.into_iter().map(Canvas::new).collect();
        Self { all, three_d: None, make_three_d: None, on_change }
    }

    /// False if the 3D view is chosen and the browser does not offer it.
    pub fn draw(&mut self, app: &App) -> bool {
        let mut appearance = app.appearance();
        let mut is_offered = true;
        if let Some(make) =
            self.make_three_d.filter(|_| appearance.three_d && self.three_d.is_none())
        {
            self.three_d = make(Rc::new(reporter(&self.on_change, Change::Layout)));
            is_offered = self.three_d.is_some();
        }
        // While the context is lost, the flat view stands in.
        appearance.three_d &= self.three_d.as_mut().is_some_and(|view| view.prepare());
        let three_d = self.three_d.as_ref().filter(|_| appearance.three_d);
        for canvas in self.all.iter_mut().filter(|canvas| canvas.size.0 > 0 && canvas.size.1 > 0) {
            let aspect = canvas.size.0 as f32 / canvas.size.1 as f32;
            let next = (app.picture(canvas.slot, aspect, canvas.align), appearance);
            if canvas.shown.as_ref() != Some(&next) {
                let wiped = || reporter(&self.on_change, Change::Wiped);
                let flat = canvas.flat.get_or_insert_with(|| Flat::new(&canvas.element, wiped()));
                match three_d.and_then(|it| it.draw(&next.0, &appearance, canvas.size)) {
                    Some(drawn) => flat.copy(drawn, canvas.size),
                    None => flat.draw(&next.0, &appearance, canvas.size),
                }
                canvas.shown = Some(next);
            }
        }
        is_offered
    }

    /// Measures and draws at once, since a later frame would show the old picture stretched.
    /// Returns the width of a cell of the well, in CSS pixels.
    pub fn refit(&mut self, change: Change, app: &App) -> f32 {
        for canvas in &mut self.all {
            let (_, size) = canvas.measure();
            if size != canvas.size || change == Change::Wiped {
                (canvas.size, canvas.shown) = (size, None);
                canvas.flat.iter_mut().for_each(Flat::forget);
            }
            canvas.align = alignment(&canvas.element).unwrap_or(0.5);
        }
        self.draw(app);
        self.well_on_page(app).width / 10.0
    }

    /// The visible 10 × 20 cells, in CSS pixels from the top left of the window.
    pub fn well_on_page(&self, app: &App) -> Rect {
        let ratio = window().device_pixel_ratio() as f32;
        let wells = self.all.iter().filter(|canvas| canvas.slot == Slot::Well);
        let Some(((left, top), size)) = wells.map(Canvas::measure).find(|(_, size)| size.0 > 0)
        else {
            return Rect::default();
        };
        let frame = app.picture(Slot::Well, size.0 as f32 / size.1 as f32, 0.5).frame;
        let Fit { x, y, scale } = Fit::new(frame, size);
        let cell = scale / ratio;
        Rect::new((left + x) / ratio, (top + y) / ratio - 20.0 * cell, 10.0 * cell, 20.0 * cell)
    }
}

impl Canvas {
    fn new(element: Element) -> Self {
        let slot = match dom::attribute(&element, "data-slot").as_str() {
            "well" => Slot::Well,
            "rival" => Slot::Rival,
            "hand" => Slot::Hand,
            "hold" => Slot::Hold,
            "next" => Slot::Next,
            "headline" => Slot::Headline,
            "sign" => Slot::Sign,
            other => panic!("there is no slot called {other}"),
        };
        let element = element.unchecked_into();
        Self { element, slot, size: (0, 0), align: 0.5, flat: None, shown: None }
    }

    /// Its corner and size in whole device pixels, rounded as the browser rounds them.
    fn measure(&self) -> ((f32, f32), (u32, u32)) {
        let (rect, ratio) =
            (self.element.get_bounding_client_rect(), window().device_pixel_ratio());
        let [left, top, right, bottom] = [rect.left(), rect.top(), rect.right(), rect.bottom()]
            .map(|edge| (edge * ratio).round() as f32);
        ((left, top), ((right - left) as u32, (bottom - top) as u32))
    }
}

fn reporter(on_change: &OnChange, change: Change) -> impl Fn() + Clone + use<> {
    let on_change = on_change.clone();
    move || on_change(change)
}

/// A canvas's `text-align`, from its left (0) to its right (1).
fn alignment(canvas: &Element) -> Option<f32> {
    let style = window().get_computed_style(canvas).or_log()??;
    match style.get_property_value("text-align").or_log()?.as_str() {
        "left" => Some(0.0),
        "right" => Some(1.0),
        _ => None,
    }
}

/// Moving to another monitor changes the ratio with no resize.
fn watch_pixel_ratio(on_change: OnChange) {
    let ratio = JsString::from("(resolution: ").concat(&window().device_pixel_ratio().into());
    let Some(query) = dom::media(&format!("{}dppx)", String::from(ratio))) else { return };
    let watched = query.clone();
    let changed = Closure::once_into_js(move || {
        watched.set_onchange(None);
        on_change(Change::Layout);
        watch_pixel_ratio(on_change);
    });
    query.set_onchange(Some(changed.unchecked_ref()));
}
