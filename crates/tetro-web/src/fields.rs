//! Text fields. While one has the focus its text is the player's, so the app's value waits in its
//! default value until the focus leaves.

use crate::dom::{self, OrLog, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement, HtmlTextAreaElement};

pub const TEXT: &str = "textarea, input[type=text]";

pub fn listen() {
    dom::listen(&window(), "focusout", |event: Event| {
        if let Some(field) = input_of(&event, "input[type=text]") {
            field.set_value(&field.default_value());
        }
        if let Some(area) = dom::closest(&event, "textarea[data-do]") {
            let area: HtmlTextAreaElement = area.unchecked_into();
            area.set_value(&area.default_value().unwrap_or_default());
        }
    });
    // A number is nearly always replaced whole.
    dom::listen(&window(), "mousedown", |event: Event| {
        if let Some(field) = input_of(&event, "[inputmode=decimal]:not(:focus)") {
            event.prevent_default();
            field.focus().or_log();
            field.select();
        }
    });
    // A touch on a canvas does not take the focus by itself.
    dom::listen(&window(), "pointerdown", |event: Event| {
        if dom::closest(&event, "[data-gestures]").is_some() {
            leave();
        }
    });
    // A form is only there so that Enter presses its button.
    dom::listen(&window(), "submit", |event: Event| event.prevent_default());
}

pub fn show(field: &HtmlInputElement, text: &str) {
    field.set_default_value(text);
    if dom::document().active_element().as_ref() != Some(field) {
        field.set_value(text);
    }
}

/// Writing the same text again would break off a word that is being composed.
pub fn show_area(area: &HtmlTextAreaElement, text: &str) {
    area.set_default_value(text).or_log();
    if area.value() != text {
        area.set_value(text);
    }
}

/// Takes the focus from any text field, which then reports what was typed in it.
pub fn leave() {
    if let Some(field) = dom::document().active_element().filter(|it| dom::matches(it, TEXT)) {
        field.unchecked_ref::<HtmlElement>().blur().or_log();
    }
}

fn input_of(event: &Event, selector: &str) -> Option<HtmlInputElement> {
    dom::closest(event, selector).map(JsCast::unchecked_into)
}
