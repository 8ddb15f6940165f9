//! Fingers on the play screen, and on the optional buttons.

use crate::dom::{self, window};
use crate::shell;
use tetro_play::{Message, Phase, Pointer, Zone};
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

const SURFACE: &str = "[data-gestures]:not([data-coached=review])";
const CONTROLS: &str = "button:not([data-gestures]), input, .card";

pub fn attach() {
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        dom::listen(&window(), name, on_pointer);
    }
    // iOS zooms on a double tap and shows its magnifier on a long press, whatever `touch-action` says.
    for name in ["contextmenu", "touchstart"] {
        dom::listen(&window(), name, |event| {
            let is_button = dom::closest(&event, "[data-control]").is_some();
            if event.cancelable()
                && (is_button || (is_gesture(&event) && dom::closest(&event, "button").is_none()))
            {
                event.prevent_default();
            }
        });
    }
}

fn is_gesture(event: &Event) -> bool {
    dom::closest(event, SURFACE).is_some() && dom::closest(event, CONTROLS).is_none()
}

fn on_pointer(event: Event) {
    let event: PointerEvent = event.unchecked_into();
    let phase = match event.type_().as_str() {
        "pointerdown" if event.button() != 0 => return,
        "pointerdown" => Phase::Down(zone(&event)),
        "pointermove" if event.buttons() == 0 && event.pointer_type() == "mouse" => return,
        "pointermove" => Phase::Move,
        "pointerup" => Phase::Up,
        _ => Phase::Cancel,
    };
    let down = matches!(phase, Phase::Down(_));
    if down && event.pointer_type() != "mouse" {
        shell::send_at(&event, Message::Touched);
    }
    let button = dom::closest(&event, "[data-control]");
    let surface = dom::closest(&event, SURFACE).filter(|_| is_gesture(&event));
    if let Some(element) = button.as_ref().or(surface.as_ref()).filter(|_| down) {
        let _ = element.set_pointer_capture(event.pointer_id());
    }
    if let Some(control) = button.and_then(|button| button.get_attribute("data-control")) {
        if phase != Phase::Move {
            shell::send_at(&event, Message::Button { control, down });
        }
    } else if surface.is_some() {
        let (x, y) = (event.client_x() as f32, event.client_y() as f32);
        shell::send_at(&event, Message::Pointer(Pointer { id: event.pointer_id(), phase, x, y }));
    }
}

fn zone(event: &PointerEvent) -> Zone {
    if dom::closest(event, ".hold").is_some() {
        Zone::HoldBox
    } else if event.client_x() * 2 < dom::root().client_width() {
        Zone::LeftHalf
    } else {
        Zone::RightHalf
    }
}
