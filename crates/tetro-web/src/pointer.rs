//! Fingers on the play screen, and on the optional buttons.

use crate::dom::{self, window};
use crate::{js, shell};
use tetro_play::{Message, Phase, Pointer, Zone};
use web_sys::Event;

const SURFACE: &str = "[data-gestures]:not([data-coached=review])";
const CONTROLS: &str = "button:not([data-gestures]), input, .card";

pub fn attach() {
    for name in &["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        dom::listen(&window(), name, on_pointer);
    }
    // iOS zooms on a double tap and shows its magnifier on a long press, whatever `touch-action` says.
    for name in &["contextmenu", "touchstart"] {
        dom::listen(&window(), name, |event| {
            let is_button = dom::closest(&event, "[data-control]").is_some();
            if js::is_set(&event, "cancelable")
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
    let number = |name| js::number(&event, name);
    let is_mouse = js::text(&event, "pointerType") == "mouse";
    let phase = match js::text(&event, "type").as_str() {
        "pointerdown" if number("button") != 0.0 => return,
        "pointerdown" => Phase::Down(zone(&event)),
        "pointermove" if number("buttons") == 0.0 && is_mouse => return,
        "pointermove" => Phase::Move,
        "pointerup" => Phase::Up,
        _ => Phase::Cancel,
    };
    let down = matches!(phase, Phase::Down(_));
    if down && !is_mouse {
        shell::send_at(&event, Message::Touched);
    }
    let button = dom::closest(&event, "[data-control]");
    let surface = dom::closest(&event, SURFACE).filter(|_| is_gesture(&event));
    if let Some(element) = button.as_ref().or(surface.as_ref()).filter(|_| down) {
        js::call(element, "setPointerCapture", &[number("pointerId").into()]);
    }
    if let Some(control) = button.and_then(|button| button.get_attribute("data-control")) {
        if phase != Phase::Move {
            shell::send_at(&event, Message::Button { control, down });
        }
    } else if surface.is_some() {
        let (id, x, y) =
            (number("pointerId") as i32, number("clientX") as f32, number("clientY") as f32);
        shell::send_at(&event, Message::Pointer(Pointer { id, phase, x, y }));
    }
}

fn zone(event: &Event) -> Zone {
    if dom::closest(event, ".hold").is_some() {
        Zone::HoldBox
    } else if js::number(event, "clientX") * 2.0 < js::number(&window(), "innerWidth") {
        Zone::LeftHalf
    } else {
        Zone::RightHalf
    }
}
