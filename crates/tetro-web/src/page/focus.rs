//! Where the focus goes: on a new screen, and when arrow keys or a gamepad move it.

use crate::dom::{self, OrLog, announce_input, matches};
use std::cell::RefCell;
use std::collections::BTreeMap;
use tetro_play::Navigation;
use wasm_bindgen::JsCast;
use web_sys::{
    DomRect, Element, FocusOptions, HtmlElement, HtmlInputElement, HtmlSelectElement,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};

const FOCUSABLE: &str = "button:not([tabindex]), input, select, summary, textarea";

#[derive(Default)]
pub struct Focus {
    /// What opened another screen from each, to return to when that closes.
    openers: RefCell<BTreeMap<&'static str, Opener>>,
}

struct Opener {
    button: Element,
    top: f64,
}

impl Opener {
    /// A menu can grow while it is hidden, and then the browser does not keep its place.
    fn put_back(self) -> Element {
        if let Ok(Some(menu)) = self.button.closest(".menu") {
            menu.scroll_by_with_x_and_y(
                0.0,
                self.button.get_bounding_client_rect().top() - self.top,
            );
        }
        self.button
    }
}

impl Focus {
    /// The screen must still be shown, so that the opener can be measured.
    pub fn leave(&self, screen: &'static str) {
        let opens_menu =
            |element: &Element| matches(element, "[data-do^=show], .games button, .tiles button");
        if let Some(button) = dom::document().active_element().filter(opens_menu) {
            let top = button.get_bounding_client_rect().top();
            self.openers.borrow_mut().insert(screen, Opener { button, top });
        }
    }

    pub fn enter(&self, screen: &'static str) {
        let opener = self.openers.borrow_mut().remove(screen).filter(|it| is_shown(&it.button));
        let first = || dom::all(&dom::root(), "[data-first]").into_iter().rfind(is_shown);
        if let Some(element) = opener.map(Opener::put_back).or_else(first) {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            element.unchecked_ref::<HtmlElement>().focus_with_options(&options).or_log();
            if element.has_attribute("data-centred") {
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Center);
                element.scroll_into_view_with_scroll_into_view_options(&options);
            }
        }
    }
}

pub fn navigate(way: Navigation) {
    let Some(current) = dom::document().active_element() else { return };
    let slider = current.dyn_ref::<HtmlInputElement>().filter(|input| input.type_() == "range");
    match (way, slider, current.dyn_ref::<HtmlSelectElement>()) {
        (Navigation::Left, Some(slider), _) => nudge(slider, -1.0),
        (Navigation::Right | Navigation::Press, Some(slider), _) => nudge(slider, 1.0),
        (Navigation::Press, _, Some(select)) => choose_next(select),
        (Navigation::Press, ..) => current.unchecked_ref::<HtmlElement>().click(),
        (Navigation::Left, ..) => move_focus(&current, (-1.0, 0.0)),
        (Navigation::Right, ..) => move_focus(&current, (1.0, 0.0)),
        (Navigation::Up, ..) => move_focus(&current, (0.0, -1.0)),
        (Navigation::Down, ..) => move_focus(&current, (0.0, 1.0)),
    }
}

/// To the nearest control that way, or from anything else to the first.
fn move_focus(current: &Element, way: (f64, f64)) {
    let (from, is_on_control) = (current.get_bounding_client_rect(), matches(current, FOCUSABLE));
    let with_cost = |control: Element| {
        let to = control.get_bounding_client_rect();
        Some((if is_on_control { distance(&from, &to, way)? } else { 0 }, control))
    };
    let controls = dom::all(&dom::root(), FOCUSABLE).into_iter().filter(is_shown);
    if let Some((_, nearest)) = controls.filter_map(with_cost).min_by_key(|&(cost, _)| cost) {
        nearest.unchecked_ref::<HtmlElement>().focus().or_log();
    }
}

/// Straying to the side counts for more than going along. `None` if it does not lie that way.
fn distance(from: &DomRect, to: &DomRect, (dx, dy): (f64, f64)) -> Option<u32> {
    let centre = |rect: &DomRect| (rect.x() + rect.width() / 2.0, rect.y() + rect.height() / 2.0);
    let along = (centre(to).0 - centre(from).0) * dx + (centre(to).1 - centre(from).1) * dy;
    let aside = match dx == 0.0 {
        true => (from.left() - to.right()).max(to.left() - from.right()),
        false => (from.top() - to.bottom()).max(to.top() - from.bottom()),
    };
    // Sideways, a control in the same row always wins.
    let other_row = if dy == 0.0 && aside >= 0.0 { 1000.0 } else { 0.0 };
    (along > 4.0).then_some((along + aside.max(0.0) * 2.0 + other_row) as u32)
}

/// Moves a slider by a twentieth, as a pad cannot do natively.
fn nudge(slider: &HtmlInputElement, by: f64) {
    let [least, most] = [slider.min(), slider.max()].map(|it| it.parse::<u32>().unwrap_or(0));
    let step = (f64::from(most - least) / 20.0).max(1.0);
    slider.set_value_as_number(slider.value_as_number() + by * step);
    announce_input(slider);
}

fn choose_next(select: &HtmlSelectElement) {
    select.set_selected_index((select.selected_index() + 1) % select.length() as i32);
    announce_input(select);
}

fn is_shown(element: &Element) -> bool {
    element.get_bounding_client_rect().width() > 0.0 && !matches(element, "[inert] *")
}
