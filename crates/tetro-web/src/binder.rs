//! Puts the app's named values where `data-bind="target:name …"` asks for them.
//!
//! | Target | Gets |
//! |---|---|
//! | `text` | the value as text, never as markup |
//! | `date` | milliseconds since 1970, in the player's format |
//! | `if`, `unless` | shown only if the value is not empty, or is |
//! | `on` | shown only if the value is one of the words in `data-on` |
//! | `value` | a form control's value and limits |
//! | `list` | a copy of its `<template>` for each row |
//! | any other | that attribute, removed when the value is empty |

use crate::prelude::*;
use crate::{dom, js};
use tetro_play::{Page, Value};
use wasm_bindgen::prelude::*;
use web_sys::Element;

pub struct Binder(Vec<Binding>);

struct Binding {
    element: Element,
    target: String,
    name: String,
    /// The text that it was last given, and the upper limit of a number.
    shown: Option<(String, u32)>,
    rows: Vec<(Element, Binder)>,
    /// For `on`: whether the element is shown, and its contents once it has been.
    is_on: bool,
    contents: Option<Binder>,
}

impl Binder {
    pub fn new(root: &Element) -> Self {
        let mut binder = Self::within(root);
        binder.add(root);
        binder
    }

    /// What is inside an `on` element waits until that is shown, since most screens never are.
    fn within(root: &Element) -> Self {
        let mut binder = Self(Vec::new());
        for element in &dom::all(root, "[data-bind]:not(:scope [data-on] *)") {
            binder.add(element);
        }
        binder
    }

    fn add(&mut self, element: &Element) {
        let text = dom::attribute(element, "data-bind");
        for (target, name) in text.split(' ').filter_map(|pair| pair.split_once(':')) {
            self.0.push(Binding {
                element: element.clone(),
                target: target.into(),
                name: name.into(),
                shown: None,
                rows: Vec::new(),
                is_on: false,
                contents: None,
            });
        }
    }

    /// Touches only the elements whose values have changed.
    pub fn show(&mut self, page: &Page) {
        for binding in &mut self.0 {
            match page.get(&binding.name) {
                Some(Value::Text(text)) => binding.show(text, 0, 0),
                Some(&Value::Number { value, least, most }) => {
                    binding.show(&value.to_string(), least, most);
                }
                Some(Value::List(rows)) => binding.show_rows(rows),
                None if binding.target == "list" => binding.show_rows(&[]),
                None => binding.show("", 0, 0),
            }
            if binding.is_on {
                binding.contents.get_or_insert_with(|| Self::within(&binding.element)).show(page);
            }
        }
    }
}

impl Binding {
    fn show(&mut self, text: &str, least: u32, most: u32) {
        if self.shown.as_ref().is_some_and(|shown| shown.0 == text && shown.1 == most) {
            return;
        }
        self.shown = Some((text.into(), most));
        let element = &self.element;
        let show =
            |shown: bool| dom::set_attribute(element, "hidden", if shown { "" } else { "hidden" });
        match self.target.as_str() {
            "text" => js::set(element, "textContent", &text.into()),
            "date" => js::set(element, "textContent", &date(text).unwrap_or_default()),
            "if" => show(!text.is_empty()),
            "unless" => show(text.is_empty()),
            "on" => {
                self.is_on = dom::attribute(element, "data-on").split(' ').any(|word| word == text);
                show(self.is_on);
            }
            "value" => {
                js::set(element, "min", &least.into());
                js::set(element, "max", &most.into());
                js::set(element, "checked", &(text == "1").into());
                js::set(element, "value", &text.into());
            }
            attribute => dom::set_attribute(element, attribute, text),
        }
    }

    /// Rows are reused, so that one with the focus keeps it.
    fn show_rows(&mut self, rows: &[Page]) {
        while self.rows.len() > rows.len()
            && let Some((element, _)) = self.rows.pop()
        {
            element.remove();
        }
        for (i, row) in rows.iter().enumerate() {
            if i == self.rows.len() {
                let element = self.new_row().unwrap_throw();
                self.rows.push((element.clone(), Binder::new(&element)));
            }
            self.rows[i].1.show(row);
        }
    }

    fn new_row(&self) -> Option<Element> {
        let content = js::get(&js::get(&self.element, "firstElementChild")?, "content")?;
        let row = js::call(&js::get(&content, "firstElementChild")?, "cloneNode", &[true.into()])?;
        Some(js::call(&self.element, "appendChild", &[row])?.unchecked_into())
    }
}

fn date(unix_ms: &str) -> Option<JsValue> {
    let date = js::construct("Date", &[JsValue::from(unix_ms).unchecked_into_f64().into()])?;
    let options = js::object(&[("dateStyle", "medium".into())]);
    js::call(&date, "toLocaleString", &[JsValue::UNDEFINED, options])
}
