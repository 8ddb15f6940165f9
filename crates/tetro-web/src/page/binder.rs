//! Puts the app's named values where `data-bind="target:name …"` asks for them.
//!
//! | Target | Gets |
//! |---|---|
//! | `text` | the value as text, never as markup |
//! | `date` | milliseconds since 1970, as a date |
//! | `if`, `unless` | shown only if the value is not empty, or is |
//! | `on` | shown only if the value is one of the words in `data-on` |
//! | `value` | a form control's value and limits, or an option's value |
//! | `list` | a copy of its `<template>` for each row, or of the one that its `data-template` selects |
//! | any other | that attribute, removed when the value is empty |

use crate::dom::{self, OrLog};
use crate::fields;
use tetro_play::{DatePart, Page, Value};
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, HtmlInputElement, HtmlProgressElement, HtmlSelectElement, HtmlTemplateElement,
    HtmlTextAreaElement,
};

pub struct Binder(Vec<Binding>);

struct Binding {
    element: Element,
    name: String,
    target: Target,
    /// What it was last given.
    shown: Option<Value>,
}

enum Target {
    Text,
    Date,
    If,
    Unless,
    /// What is inside is bound only once it is shown, since most screens never are.
    On {
        is_on: bool,
        contents: Option<Binder>,
    },
    Value,
    List(Vec<(Element, Binder)>),
    Attribute(String),
}

impl Binder {
    pub fn new(root: &Element) -> Self {
        let mut binder = Self::within(root);
        binder.0.extend(Binding::all_of(root));
        binder
    }

    fn within(root: &Element) -> Self {
        let elements = dom::all(root, "[data-bind]:not(:scope [data-on] *)");
        Self(elements.iter().flat_map(Binding::all_of).collect())
    }

    /// Has everything shown afresh, and every row copied again from its template.
    pub fn forget(&mut self) {
        for binding in &mut self.0 {
            binding.shown = None;
            match &mut binding.target {
                Target::List(rows) => rows.drain(..).for_each(|(row, _)| row.remove()),
                Target::On { contents: Some(contents), .. } => contents.forget(),
                _ => {}
            }
        }
    }

    /// Touches only the elements whose values have changed. True if a canvas has been given its slot.
    pub fn show(&mut self, page: &Page) -> bool {
        let mut has_new_slot = false;
        let empty = Value::Text(String::new());
        for binding in &mut self.0 {
            let value = page.get(&binding.name).unwrap_or(&empty);
            if binding.shown.as_ref() != Some(value) {
                has_new_slot |= binding.show(value).or_log() == Some(true);
                binding.shown = Some(value.clone());
            }
            if let Target::On { is_on: true, contents } = &mut binding.target {
                has_new_slot |=
                    contents.get_or_insert_with(|| Self::within(&binding.element)).show(page);
            }
        }
        has_new_slot
    }
}

impl Binding {
    fn all_of(element: &Element) -> Vec<Self> {
        let binding = |(target, name): (&str, &str)| {
            let target = match target {
                "text" => Target::Text,
                "date" => Target::Date,
                "if" => Target::If,
                "unless" => Target::Unless,
                "on" => Target::On { is_on: false, contents: None },
                "value" => Target::Value,
                "list" => Target::List(Vec::new()),
                attribute => Target::Attribute(attribute.into()),
            };
            Self { element: element.clone(), name: name.into(), target, shown: None }
        };
        let pairs = dom::attribute(element, "data-bind");
        pairs.split(' ').filter_map(|pair| pair.split_once(':')).map(binding).collect()
    }

    fn show(&mut self, value: &Value) -> Result<bool, JsValue> {
        let element = &self.element;
        let (text, rows) = match value {
            Value::Text(text) => (text.clone(), &[][..]),
            Value::Number(number, _) => (number.to_string(), &[][..]),
            Value::List(rows) => (String::new(), &rows[..]),
        };
        // A reused row that now stands for something else does not stay unfolded.
        if matches!(&self.target, Target::Attribute(name) if name == "data-id") {
            element.remove_attribute("open")?;
        }
        let hide = |hidden| element.toggle_attribute_with_force("hidden", hidden).map(drop);
        match &mut self.target {
            Target::Text => element.set_text_content(Some(&text)),
            Target::Date => element.set_text_content(
                text.parse().ok().map(|ms| dom::date(ms, DatePart::Whole, None)).as_deref(),
            ),
            Target::If => hide(text.is_empty())?,
            Target::Unless => hide(!text.is_empty())?,
            Target::On { is_on, .. } => {
                *is_on = dom::attribute(element, "data-on").split(' ').any(|word| word == text);
                hide(!*is_on)?;
            }
            // With no value, a progress bar shows only that something is going on.
            Target::Value if element.has_type::<HtmlProgressElement>() && text.is_empty() => {
                element.remove_attribute("value")?
            }
            Target::Value => set_value(element, value, &text),
            Target::List(shown) => return show_rows(element, shown, rows),
            Target::Attribute(name) if text.is_empty() => element.remove_attribute(name)?,
            Target::Attribute(name) => element.set_attribute(name, &text)?,
        }
        Ok(matches!(&self.target, Target::Attribute(name) if name == "data-slot"))
    }
}

fn set_value(control: &Element, value: &Value, text: &str) {
    if let Some(select) = control.dyn_ref::<HtmlSelectElement>() {
        select.set_value(text);
    } else if let Some(area) = control.dyn_ref::<HtmlTextAreaElement>() {
        fields::show_area(area, text);
    } else if let (Some(bar), Value::Number(number, range)) =
        (control.dyn_ref::<HtmlProgressElement>(), value)
    {
        bar.set_max((*range.end()).into());
        bar.set_value((*number).into());
    } else if let (Some(input), Value::Number(number, range)) =
        (control.dyn_ref::<HtmlInputElement>(), value)
    {
        input.set_min(&range.start().to_string());
        input.set_max(&range.end().to_string());
        input.set_checked(*number == 1);
        input.set_value(text);
    } else if let Some(input) = control.dyn_ref::<HtmlInputElement>() {
        fields::show(input, text);
    } else {
        control.set_attribute("value", text).or_log();
    }
}

/// Rows are reused, so that one with the focus keeps it.
fn show_rows(
    list: &Element,
    shown: &mut Vec<(Element, Binder)>,
    rows: &[Page],
) -> Result<bool, JsValue> {
    for (element, _) in shown.drain(rows.len().min(shown.len())..) {
        element.remove();
    }
    while shown.len() < rows.len() {
        let template = match list.get_attribute("data-template") {
            Some(selector) => dom::first(&selector),
            None => list.first_element_child(),
        };
        let template: HtmlTemplateElement = template.ok_or("no template")?.dyn_into()?;
        let row = template.content().first_element_child().ok_or("an empty template")?;
        let row: Element = list.append_child(&row.clone_node_with_deep(true)?)?.unchecked_into();
        shown.push((row.clone(), Binder::new(&row)));
    }
    Ok(shown
        .iter_mut()
        .zip(rows)
        .filter_map(|((_, binder), row)| binder.show(row).then_some(()))
        .count()
        > 0)
}
