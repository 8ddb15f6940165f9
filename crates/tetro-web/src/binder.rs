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
use web_sys::{Element, HtmlTemplateElement};

pub struct Binder {
    bindings: Vec<Binding>,
    shown: Option<Page>,
}

struct Binding {
    element: Element,
    target: String,
    name: String,
    rows: Vec<(Element, Binder)>,
}

impl Binder {
    pub fn new(root: &Element) -> Self {
        let mut bindings = Vec::new();
        for element in [root.clone()].into_iter().chain(dom::all(root, "[data-bind]")) {
            let text = element.get_attribute("data-bind").unwrap_or_default();
            for (target, name) in text.split(' ').filter_map(|pair| pair.split_once(':')) {
                let (element, target, name) = (element.clone(), target.into(), name.into());
                bindings.push(Binding { element, target, name, rows: Vec::new() });
            }
        }
        Self { bindings, shown: None }
    }

    /// Touches only the elements whose values have changed.
    pub fn show(&mut self, page: Page) {
        let changed = self.shown.as_ref().map(|shown| page.changes_from(shown));
        for binding in &mut self.bindings {
            if changed.as_ref().is_none_or(|names| names.contains(&binding.name.as_str())) {
                binding.show(page.get(&binding.name));
            }
        }
        self.shown = Some(page);
    }
}

impl Binding {
    fn show(&mut self, value: Option<&Value>) {
        let element = &self.element;
        let text = match value {
            Some(Value::Text(text)) => text.clone(),
            Some(Value::Number { value, .. }) => value.to_string(),
            Some(Value::List(rows)) => return self.show_rows(rows),
            None => String::new(),
        };
        let show =
            |shown: bool| dom::set_attribute(element, "hidden", if shown { "" } else { "hidden" });
        match self.target.as_str() {
            "text" => element.set_text_content(Some(&text)),
            "date" => element.set_text_content(date(&text).as_deref()),
            "if" => show(!text.is_empty()),
            "unless" => show(text.is_empty()),
            "on" => show(
                element
                    .get_attribute("data-on")
                    .is_some_and(|on| on.split(' ').any(|word| word == text)),
            ),
            "list" => self.show_rows(&[]),
            "value" => {
                if let Some(&Value::Number { value, least, most }) = value {
                    js::set(element, "min", &least.into());
                    js::set(element, "max", &most.into());
                    js::set(element, "checked", &(value != 0).into());
                }
                js::set(element, "value", &text.into());
            }
            attribute => dom::set_attribute(element, attribute, &text),
        }
    }

    /// Rows are reused, so that one with the focus keeps it.
    fn show_rows(&mut self, rows: &[Page]) {
        for (element, _) in self.rows.drain(rows.len().min(self.rows.len())..) {
            element.remove();
        }
        for (i, row) in rows.iter().enumerate() {
            if i == self.rows.len() {
                let element = self.new_row().unwrap_throw();
                self.rows.push((element.clone(), Binder::new(&element)));
            }
            self.rows[i].1.show(row.clone());
        }
    }

    fn new_row(&self) -> Option<Element> {
        let template: HtmlTemplateElement = self.element.first_element_child()?.unchecked_into();
        let row = template.content().first_element_child()?.clone_node_with_deep(true).ok()?;
        Some(self.element.append_child(&row).ok()?.unchecked_into())
    }
}

fn date(unix_ms: &str) -> Option<String> {
    let date = js_sys::Date::new(&(unix_ms.parse::<u64>().ok()? as f64).into());
    let options = js::object(&[("dateStyle", "medium".into())]);
    js::call(&date, "toLocaleString", &[JsValue::UNDEFINED, options])?.as_string()
}
