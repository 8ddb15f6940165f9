//! Where the focus goes: on a new screen, and when arrow keys or a gamepad move it.

use crate::prelude::*;
use crate::runtime::Global;
use crate::{dom, js};
use core::cell::RefCell;
use tetro_play::Navigation;
use web_sys::Element;

const FOCUSABLE: &str = "button:not([tabindex]), input, select, textarea";

/// What opened each menu, to return to when it closes.
static OPENERS: Global<RefCell<Vec<(&'static str, Element)>>> = Global(RefCell::new(Vec::new()));

pub fn enter(before: &'static str, screen: &'static str) {
    let mut openers = OPENERS.take();
    let opener = openers.iter().find(|(of, _)| *of == screen).map(|(_, element)| element.clone());
    openers.discard(|(of, _)| *of == screen || *of == before);
    let opens_menu = |element: &Element| is(element, "[data-do^=show]");
    if let Some(element) = dom::document().active_element().filter(opens_menu) {
        openers.push((before, element));
    }
    OPENERS.replace(openers);
    let first = || dom::all(&dom::root(), "[data-first]").into_iter().rfind(is_shown);
    if let Some(element) = opener.filter(is_shown).or_else(first) {
        js::call(&element, "focus", &[js::object(&[("preventScroll", true.into())])]);
    }
}

pub fn navigate(way: Navigation) -> Option<()> {
    let current = dom::document().active_element()?;
    let adjustable = is(&current, "select, input[type=range]");
    let (dx, dy) = match way {
        Navigation::Press if !adjustable => {
            return js::call(&current, "click", &[]).map(drop);
        }
        Navigation::Press => return adjust(&current, 1.0, true),
        Navigation::Left => (-1.0, 0.0),
        Navigation::Right => (1.0, 0.0),
        Navigation::Up => (0.0, -1.0),
        Navigation::Down => (0.0, 1.0),
    };
    if dx != 0.0 && is(&current, "input[type=range]") {
        return adjust(&current, dx, false);
    }
    let from = current.get_bounding_client_rect();
    let on_a_control = is(&current, FOCUSABLE);
    // The nearest control that way, where straying to the side counts for more than distance.
    let cost = |element: &Element| {
        let to = element.get_bounding_client_rect();
        let (x, y) = (to.x() + to.width() / 2.0, to.y() + to.height() / 2.0);
        let along =
            (x - from.x() - from.width() / 2.0) * dx + (y - from.y() - from.height() / 2.0) * dy;
        let apart = |a: f64, a_size: f64, b: f64, b_size: f64| {
            (a - b - b_size).max(b - a - a_size).max(0.0)
        };
        let aside = match dx == 0.0 {
            true => apart(from.x(), from.width(), to.x(), to.width()),
            false => apart(from.y(), from.height(), to.y(), to.height()),
        };
        if on_a_control { (along > 4.0).then_some((along + aside * 2.0) as u32) } else { Some(0) }
    };
    let (mut nearest, mut least) = (None, u32::MAX);
    let controls = dom::all(&dom::root(), FOCUSABLE);
    for element in controls.iter().filter(|element| is_shown(element)) {
        if let Some(cost) = cost(element).filter(|&cost| cost < least) {
            (nearest, least) = (Some(element), cost);
        }
    }
    js::call(nearest?, "focus", &[]).map(drop)
}

/// Moves a slider by a twentieth, or a list to its next choice, as a pad cannot do natively.
fn adjust(control: &Element, by: f64, wraps: bool) -> Option<()> {
    let number = |name| js::get(control, name).map(|value| value.unchecked_into_f64());
    if let (Some(index), Some(length), true) = (number("selectedIndex"), number("length"), wraps) {
        js::set(control, "selectedIndex", &((index as u32 + 1) % length as u32).into());
    } else {
        let step = ((number("max")? - number("min")?) / 20.0).max(1.0);
        js::set(control, "value", &(number("value")? + by * step).into());
    }
    let event = js::construct("Event", &["input".into(), js::object(&[("bubbles", true.into())])])?;
    js::call(control, "dispatchEvent", &[event]).map(drop)
}

fn is_shown(element: &Element) -> bool {
    element.get_bounding_client_rect().width() > 0.0 && !is(element, "[inert] *")
}

fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}
