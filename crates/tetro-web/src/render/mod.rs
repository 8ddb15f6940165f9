//! The canvases. CSS lays out each `<canvas data-slot>`, and it is redrawn only when its picture changes.

mod fit;
mod flat;
mod poster;
mod three_d;

pub use poster::draw_poster;
pub use three_d::{MakeThreeD, make_three_d};

use crate::dom::{self, window};
use fit::Fit;
use flat::Flat;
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

pub type OnChange = Rc<dyn Fn(Change)>;

pub struct Canvases {
    all: Vec<Canvas>,
    /// Made when the 3D view is first chosen.
    three_d: Option<Box<dyn View>>,
    /// Until this has been loaded, the flat view stands in.
    pub make_three_d: Option<MakeThreeD>,
    pub on_change: OnChange,
    observer: ResizeObserver,
}

struct Canvas {
    element: HtmlCanvasElement,
    slot: Slot,
    /// In device pixels. A hidden canvas has none.
    size: (u32, u32),
    /// Made when the canvas is first shown.
    flat: Option<Flat>,
    shown: Option<(Picture, Appearance)>,
}

impl Canvases {
    pub fn new(on_change: OnChange) -> Self {
        let laid_out = reporter(&on_change, Change::Layout);
        let callback = Closure::<dyn Fn()>::new(laid_out.clone()).into_js_value();
        let observer =
            ResizeObserver::new(callback.unchecked_ref()).expect("it was given a function");
        dom::listen(&window(), "resize", move |_: Event| laid_out());
        let mut canvases =
            Self { all: Vec::new(), three_d: None, make_three_d: None, on_change, observer };
        canvases.find_new();
        canvases
    }

    /// Takes on the canvases that have come into the page, and lets go of those that have left it.
    pub fn find_new(&mut self) {
        for gone in self.all.extract_if(.., |canvas| !canvas.element.is_connected()) {
            self.observer.unobserve(&gone.element);
        }
        for element in dom::all(&dom::root(), "canvas[data-slot]") {
            if self.all.iter().all(|known| **known.element != element) {
                self.observer.observe(&element);
                self.all.push(Canvas::new(element));
            }
        }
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
            let next = (app.picture(canvas.slot, aspect), appearance);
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
                if let Some(flat) = &mut canvas.flat {
                    flat.forget();
                }
            }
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
        let frame = app.picture(Slot::Well, size.0 as f32 / size.1 as f32).frame;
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
            "rival-hold" => Slot::RivalHold,
            "rival-next" => Slot::RivalNext,
            "sign" => Slot::Sign,
            other => {
                let (kind, number) = other.split_once(' ').unwrap_or_default();
                let slot = if kind == "seat" { Slot::Seat } else { Slot::Example };
                slot(number.parse().expect("a canvas names a slot"))
            }
        };
        let element = element.unchecked_into();
        Self { element, slot, size: (0, 0), flat: None, shown: None }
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

/// Moving to another monitor changes the ratio with no resize.
pub fn watch_pixel_ratio(on_change: OnChange) {
    let ratio = window().device_pixel_ratio();
    let Some(query) = dom::media(&format!("(resolution: {ratio}dppx)")) else { return };
    let watched = query.clone();
    let changed = Closure::once_into_js(move || {
        watched.set_onchange(None);
        on_change(Change::Layout);
        watch_pixel_ratio(on_change);
    });
    query.set_onchange(Some(changed.unchecked_ref()));
}
