//! Short ways to the page.

use js_sys::{Date, Function, JsString, Object, Promise};
use tetro_play::DatePart;
use wasm_bindgen::prelude::*;
use web_sys::{
    AddEventListenerOptions, Clipboard, Document, Element, Event, EventInit, EventTarget,
    HtmlCanvasElement, MediaQueryList, StorageManager, UserActivation, Window, console,
};

// What web-sys lacks, or takes for granted though some browsers leave it out.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = web_sys::Navigator)]
    pub type Navigator;
    #[wasm_bindgen(method, getter)]
    pub fn clipboard(this: &Navigator) -> Option<Clipboard>;
    #[wasm_bindgen(method, getter)]
    pub fn keyboard(this: &Navigator) -> Option<Keyboard>;
    #[wasm_bindgen(method, getter)]
    pub fn storage(this: &Navigator) -> Option<StorageManager>;
    #[wasm_bindgen(method, getter, js_name = userActivation)]
    pub fn user_activation(this: &Navigator) -> Option<UserActivation>;
    #[wasm_bindgen(method, getter, js_name = wakeLock)]
    pub fn wake_lock(this: &Navigator) -> Option<WakeLock>;
    #[wasm_bindgen(method, getter, js_name = share)]
    pub fn share_method(this: &Navigator) -> Option<Function>;
    #[wasm_bindgen(method, getter, js_name = canShare)]
    pub fn can_share_method(this: &Navigator) -> Option<Function>;
    #[wasm_bindgen(method, getter, js_name = vibrate)]
    pub fn vibrate_method(this: &Navigator) -> Option<Function>;

    /// Web-sys cuts a pointer's place to whole pixels, which would make a slow drag jerk.
    pub type ExactPointer;
    #[wasm_bindgen(method, getter, js_name = clientX)]
    pub fn client_x(this: &ExactPointer) -> f32;
    #[wasm_bindgen(method, getter, js_name = clientY)]
    pub fn client_y(this: &ExactPointer) -> f32;

    /// Web-sys copies this text into the wasm, however long it is.
    pub type Pasted;
    #[wasm_bindgen(method, js_name = getData)]
    pub fn get_data(this: &Pasted, kind: &str) -> JsString;

    /// Web-sys drops this promise, whose rejection would go unhandled.
    pub type Enlargeable;
    #[wasm_bindgen(method, catch, js_name = requestFullscreen)]
    pub fn request_fullscreen(this: &Enlargeable) -> Result<Promise, JsValue>;

    type DateOptions;
    #[wasm_bindgen(method, setter, js_name = dateStyle)]
    fn set_date_style(this: &DateOptions, style: &str);
    #[wasm_bindgen(method, setter)]
    fn set_year(this: &DateOptions, style: &str);
    #[wasm_bindgen(method, setter)]
    fn set_month(this: &DateOptions, style: &str);
    #[wasm_bindgen(method, setter)]
    fn set_weekday(this: &DateOptions, style: &str);
    #[wasm_bindgen(method, setter, js_name = timeZone)]
    fn set_time_zone(this: &DateOptions, zone: Option<&str>);

    pub type Keyboard;
    #[wasm_bindgen(method, js_name = getLayoutMap)]
    pub fn layout_map(this: &Keyboard) -> Promise;

    pub type WakeLock;
    #[wasm_bindgen(method)]
    pub fn request(this: &WakeLock, kind: &str) -> Promise;

    pub type WakeLockSentinel;
    #[wasm_bindgen(method)]
    pub fn release(this: &WakeLockSentinel) -> Promise;
}

/// For an error from the browser that the game can carry on after.
pub trait OrLog<T> {
    fn or_log(self) -> Option<T>;
}

impl<T> OrLog<T> for Result<T, JsValue> {
    fn or_log(self) -> Option<T> {
        self.inspect_err(console::warn_1).ok()
    }
}

/// Lets a promise run, where nothing depends on it.
pub fn log_if_rejected(promise: Promise) {
    wasm_bindgen_futures::spawn_local(async {
        promise.await.or_log();
    });
}

pub fn window() -> Window {
    web_sys::window().expect("the game runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

pub fn root() -> Element {
    document().document_element().expect("the page has a root")
}

pub fn navigator() -> Navigator {
    window().navigator().unchecked_into()
}

/// Milliseconds on the clock that events are stamped with.
pub fn now() -> u64 {
    window().performance().expect("a window has a clock").now() as u64
}

pub fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).or_log()?
}

pub fn matches_media(query: &str) -> bool {
    media(query).is_some_and(|list| list.matches())
}

/// Until the first tap or key, browsers refuse sound and vibration, and log an error.
pub fn has_been_used() -> bool {
    navigator().user_activation().is_some_and(|activation| activation.has_been_active())
}

/// The page is a board in another site's, and so stores nothing. `www/loader.js` has decided that.
pub fn is_embedded() -> bool {
    root().has_attribute("data-embedded")
}

pub fn new_canvas() -> HtmlCanvasElement {
    document().create_element("canvas").expect("canvas is an element").unchecked_into()
}

pub fn all(within: &Element, selector: &str) -> Vec<Element> {
    let nodes = within.query_selector_all(selector).expect("the selector is well formed");
    (0..nodes.length()).filter_map(|i| nodes.item(i)).map(JsCast::unchecked_into).collect()
}

pub fn first(selector: &str) -> Option<Element> {
    document().query_selector(selector).or_log()?
}

pub fn matches(element: &Element, selector: &str) -> bool {
    element.matches(selector).expect("the selector is well formed")
}

/// The event's target, or the nearest element around it, that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).or_log()?
}

/// Empty where there is none.
pub fn attribute(element: &Element, name: &str) -> String {
    element.get_attribute(name).unwrap_or_default()
}

/// The content of a `<meta>`.
pub fn meta(name: &str) -> String {
    first(&format!("meta[name={name}]")).map(|it| attribute(&it, "content")).unwrap_or_default()
}

/// Says that a control's value has changed, as the browser does when the player changes it.
pub fn announce_input(control: &Element) {
    let options = EventInit::new();
    options.set_bubbles(true);
    Event::new_with_event_init_dict("input", &options)
        .and_then(|it| control.dispatch_event(&it))
        .or_log();
}

/// Whether the page is inside a frame.
pub fn is_framed() -> bool {
    window().top().or_log().flatten().is_some_and(|top| !Object::is(&top, &window()))
}

/// A time as a date in the page's language, in a time zone or else in theirs.
pub fn date(unix_ms: u64, part: DatePart, time_zone: Option<&str>) -> String {
    let options: DateOptions = Object::new().unchecked_into();
    match part {
        DatePart::Whole => options.set_date_style("medium"),
        DatePart::Month => {
            options.set_year("numeric");
            options.set_month("long");
        }
        DatePart::Weekday => options.set_weekday("narrow"),
    }
    options.set_time_zone(time_zone);
    Date::new(&(unix_ms as f64).into())
        .to_locale_string(&attribute(&root(), "lang"), &options)
        .into()
}

/// Listens for as long as the page lives. Events of another type than `E` are passed over, such as
/// the key events without a key that autofill sends.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, listener: impl Fn(E) + 'static) {
    let listener = move |event: Event| {
        if let Ok(event) = event.dyn_into() {
            listener(event);
        }
    };
    add_listener(target, name, Box::new(listener));
}

fn add_listener(target: &EventTarget, name: &str, listener: Box<dyn Fn(Event)>) {
    // Never passive, since several listeners must prevent the default.
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    let listener = Closure::wrap(listener).into_js_value();
    target
        .add_event_listener_with_callback_and_add_event_listener_options(
            name,
            listener.unchecked_ref(),
            &options,
        )
        .or_log();
}
