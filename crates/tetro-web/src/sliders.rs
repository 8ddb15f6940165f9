//! A thumb that lands on a slider may only mean to scroll. Browsers move the slider at once, so its
//! value is held back until the thumb lifts or moves sideways, and put back if the page scrolls.

use crate::dom::{self, window};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, PointerEvent};

/// In CSS pixels. By then a browser has begun any scroll.
const SIDEWAYS: i32 = 16;

struct Touch {
    slider: HtmlInputElement,
    value: String,
    x: i32,
    has_scrolled: bool,
}

pub fn listen() {
    let touch = Rc::new(RefCell::new(None::<Touch>));
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        let touch = touch.clone();
        dom::listen(&window(), name, move |event| follow(&touch, &event));
    }
    let typed = touch.clone();
    dom::listen(&window(), "keydown", move |_: Event| _ = typed.take());
    // The document hears an event before the window does, where the controls listen.
    dom::listen(&dom::document(), "input", move |event: Event| {
        let touch = touch.borrow();
        // A gamepad's events are our own, and so not trusted.
        let Some(touch) = touch.as_ref().filter(|_| event.is_trusted()) else { return };
        event.stop_immediate_propagation();
        if touch.has_scrolled {
            touch.slider.set_value(&touch.value);
        }
    });
}

fn follow(touch: &RefCell<Option<Touch>>, event: &PointerEvent) {
    let is_meant = |touch: &mut Touch| {
        event.type_() == "pointerup" || (event.client_x() - touch.x).abs() > SIDEWAYS
    };
    match event.type_().as_str() {
        "pointerdown" => {
            let slider = dom::closest(event, ".menu input[type=range]")
                .filter(|_| event.pointer_type() == "touch");
            let slider = slider.map(JsCast::unchecked_into::<HtmlInputElement>);
            touch.replace(slider.map(|slider| Touch {
                value: slider.value(),
                slider,
                x: event.client_x(),
                has_scrolled: false,
            }));
        }
        "pointercancel" => {
            if let Some(touch) = &mut *touch.borrow_mut() {
                touch.has_scrolled = true;
                touch.slider.set_value(&touch.value);
            }
        }
        _ => {
            let meant = touch.borrow_mut().take_if(|touch| !touch.has_scrolled && is_meant(touch));
            meant.inspect(|touch| dom::announce_input(&touch.slider));
        }
    }
}
