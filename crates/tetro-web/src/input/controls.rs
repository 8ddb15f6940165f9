//! Buttons and form controls. Each names its command in `data-do`.

use crate::dom::{self, window};
use crate::fields;
use crate::mailbox::Mailbox;
use std::cell::Cell;
use tetro_play::Message;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement, MouseEvent,
};

/// A double click counts as one press, but on a button that has `data-repeats`.
const DOUBLE_MS: f64 = 500.0;

pub fn listen(mailbox: &Mailbox) {
    for (name, selector) in [
        ("click", "button[data-do]"),
        ("input", ":is(input, select, textarea)[data-do]:not([inputmode=decimal])"),
        // A number means nothing until all of it has been typed.
        ("change", "[inputmode=decimal][data-do]"),
    ] {
        let (mailbox, clicked_at) = (mailbox.clone(), Cell::new(f64::MIN));
        dom::listen(&window(), name, move |event: Event| {
            let Some(control) = dom::closest(&event, selector) else { return };
            if let Some(click) = event.dyn_ref::<MouseEvent>() {
                let is_double =
                    click.detail() > 1 && click.time_stamp() < clicked_at.get() + DOUBLE_MS;
                if is_double && !control.has_attribute("data-repeats") {
                    return;
                }
                clicked_at.set(click.time_stamp());
                // Safari gives a button no focus, so a field would keep it.
                fields::leave();
            }
            let mut command = dom::attribute(&control, "data-do");
            for argument in control.get_attribute("data-id").into_iter().chain(value(&control)) {
                command = format!("{command} {argument}");
            }
            mailbox.send_at(&event, Message::Command(command));
            // What was typed may have been refused, or have changed nothing.
            if let Some(input) = control.dyn_ref::<HtmlInputElement>().filter(|_| name == "change")
            {
                input.set_value(&input.default_value());
            }
        });
    }
}

/// A form control's value. A button may give that of the field in its `data-with`.
fn value(control: &Element) -> Option<String> {
    if let Some(input) = control.dyn_ref::<HtmlInputElement>() {
        let is_switch = input.type_() == "checkbox";
        Some(if is_switch { u8::from(input.checked()).to_string() } else { input.value() })
    } else if let Some(select) = control.dyn_ref::<HtmlSelectElement>() {
        Some(select.value())
    } else {
        let with = control.get_attribute("data-with");
        let field = with.map_or(Some(control.clone()), |selector| dom::first(&selector))?;
        Some(field.dyn_ref::<HtmlTextAreaElement>()?.value())
    }
}
