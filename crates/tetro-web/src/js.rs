//! Reaching JavaScript by name: for features that a browser may lack, and for those used in one
//! place, where a typed binding would be a function in both the wasm and the script.

use crate::prelude::*;
use alloc::rc::Rc;
use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::prelude::*;

type Outcome = Result<JsValue, JsValue>;

/// `target[name]`, unless it is missing.
pub fn get(target: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(target, &name.into())
        .ok()
        .filter(|value| !value.is_undefined() && !value.is_null())
}

pub fn text(target: &JsValue, name: &str) -> String {
    get(target, name).and_then(|value| value.as_string()).unwrap_or_default()
}

pub fn number(target: &JsValue, name: &str) -> f64 {
    get(target, name).and_then(|value| value.as_f64()).unwrap_or(0.0)
}

pub fn is_set(target: &JsValue, name: &str) -> bool {
    get(target, name).is_some_and(|value| value.is_truthy())
}

/// The items of an array, or of a list like one.
pub fn items(list: &JsValue) -> impl Iterator<Item = JsValue> + use<> {
    let list = list.clone();
    (0..number(&list, "length") as u32).map(move |i| Reflect::get_u32(&list, i).unwrap_or_default())
}

pub fn set(target: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(target, &name.into(), value);
}

/// `target.name(...arguments)`, unless that is missing or throws.
pub fn call(target: &JsValue, name: &str, arguments: &[JsValue]) -> Option<JsValue> {
    let function: Function = get(target, name)?.unchecked_into();
    function.apply(target, &array(arguments)).ok()
}

/// `new class(...arguments)`, unless that is missing or throws.
pub fn construct(class: &str, arguments: &[JsValue]) -> Option<JsValue> {
    let class: Function = get(&crate::dom::window(), class)?.unchecked_into();
    Reflect::construct(&class, &array(arguments)).ok()
}

pub fn array(items: &[JsValue]) -> Array {
    items.iter().collect()
}

pub fn object(entries: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    entries.iter().for_each(|(name, value)| set(&object, name, value));
    object
}

/// A function that lives as long as the page.
pub fn function(body: impl Fn(JsValue) + 'static) -> Function {
    boxed_function(Box::new(move |argument| {
        body(argument);
        JsValue::UNDEFINED
    }))
}

/// Such a function that returns a value.
pub fn getter(body: impl Fn() -> JsValue + 'static) -> JsValue {
    boxed_function(Box::new(move |_| body())).into()
}

/// Waits for a promise. A call that gave none counts as rejected.
pub fn then(promise: Option<JsValue>, body: impl Fn(Outcome) + 'static) {
    shared_then(promise, Rc::new(body));
}

/// Lets a promise fail quietly, where nothing depends on it.
pub fn ignore(promise: Option<JsValue>) {
    then(promise, drop);
}

// These two are not generic, so that the page has one copy of each.

fn boxed_function(body: Box<dyn Fn(JsValue) -> JsValue>) -> Function {
    Closure::wrap(body).into_js_value().unchecked_into()
}

fn shared_then(promise: Option<JsValue>, body: Rc<dyn Fn(Outcome)>) {
    let Some(promise) = promise else { return body(Err(JsValue::UNDEFINED)) };
    let handler = |outcome: fn(JsValue) -> Outcome| {
        let body = body.clone();
        function(move |value| body(outcome(value))).into()
    };
    call(&promise, "then", &[handler(Ok), handler(Err)]);
}
