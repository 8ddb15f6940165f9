//! Short ways to the page.

use crate::js;
use crate::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, Window};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Window;
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn root() -> Element {
    document().document_element().unwrap_throw()
}

/// Milliseconds on the clock that events are stamped with.
pub fn now() -> u64 {
    window().performance().map_or(0, |performance| performance.now() as u64)
}

pub fn set_timeout(function: &js_sys::Function, ms: u64) -> Option<i32> {
    window().set_timeout_with_callback_and_timeout_and_arguments_0(function, ms as i32).ok()
}

pub fn clear_timeout(timer: Option<i32>) {
    if let Some(timer) = timer {
        window().clear_timeout_with_handle(timer);
    }
}

pub fn all(within: &Element, selector: &str) -> Vec<Element> {
    let nodes = js::call(within, "querySelectorAll", &[selector.into()]).unwrap_or_default();
    js::items(&nodes).map(JsCast::unchecked_into).into_vec()
}

pub fn first(selector: &str) -> Option<Element> {
    all(&root(), selector).into_iter().next()
}

/// The event's target, or the nearest element around it, that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    let found = js::call(&js::get(event, "target")?, "closest", &[selector.into()]);
    found.filter(JsValue::is_truthy).map(JsCast::unchecked_into)
}

/// Never passive, since several listeners must prevent the default.
pub fn listen(target: &JsValue, name: &str, listener: fn(Event)) {
    let listener = js::function(move |event| listener(event.unchecked_into()));
    let options = js::object(&[("passive", false.into())]);
    js::call(target, "addEventListener", &[name.into(), listener.into(), options]);
}

/// Empty where there is none.
pub fn attribute(element: &Element, name: &str) -> String {
    element.get_attribute(name).unwrap_or_default()
}

/// Sets an attribute, or removes it for empty text.
pub fn set_attribute(element: &Element, name: &str, text: &str) {
    let _ = if text.is_empty() {
        element.remove_attribute(name)
    } else {
        element.set_attribute(name, text)
    };
}
