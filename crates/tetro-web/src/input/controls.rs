//! Buttons and form controls. Each names its command in `data-do`.

use crate::dom::{self, window};
use crate::mailbox::Mailbox;
use tetro_play::Message;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement, console};

pub fn listen(mailbox: &Mailbox) {
    for (name, selector) in [("click", "button[data-do]"), ("input", ":is(input, select)[data-do]")]
    {
        let mailbox = mailbox.clone();
        dom::listen(&window(), name, move |event: Event| {
            let Some(control) = dom::closest(&event, selector) else { return };
            let mut command = dom::attribute(&control, "data-do");
            if let Some(argument) = argument(&control) {
                command = format!("{command} {argument}");
            }
            match command.parse() {
                Ok(command) => _ = mailbox.send_at(&event, Message::Command(command)),
                Err(_) => console::error_2(&"No such command:".into(), &command.into()),
            }
        });
    }
}

/// A form control's value. A button gives its `data-id`, or the value of the field in `data-with`.
fn argument(control: &Element) -> Option<String> {
    if let Some(input) = control.dyn_ref::<HtmlInputElement>() {
        let is_switch = input.type_() == "checkbox";
        Some(if is_switch { u8::from(input.checked()).to_string() } else { input.value() })
    } else if let Some(select) = control.dyn_ref::<HtmlSelectElement>() {
        Some(select.value())
    } else if let Some(field) = control.get_attribute("data-with") {
        Some(dom::first(&field)?.dyn_ref::<HtmlTextAreaElement>()?.value())
    } else {
        control.get_attribute("data-id")
    }
}
