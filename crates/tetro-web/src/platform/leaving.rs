//! WebKit freezes a page that is left, in case of Back, and its open transactions with it. They would
//! hold up every later visit, so they are given up. The journal has their games, and a reload on
//! coming back reads it.

use crate::dom::{self, OrLog, window};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Event, IdbTransaction};

#[wasm_bindgen]
extern "C" {
    type PageTransition;
    #[wasm_bindgen(method, getter)]
    fn persisted(this: &PageTransition) -> bool;
}

#[derive(Default)]
pub struct Leaving {
    open: RefCell<Vec<IdbTransaction>>,
    is_frozen: Cell<bool>,
    has_given_up: Cell<bool>,
}

impl Leaving {
    pub fn watch() -> Rc<Self> {
        let leaving = Rc::<Self>::default();
        let (hidden, shown) = (leaving.clone(), leaving.clone());
        dom::listen(&window(), "pagehide", move |event: Event| {
            if event.unchecked_ref::<PageTransition>().persisted() {
                hidden.freeze();
            }
        });
        dom::listen(&window(), "pageshow", move |_: Event| shown.thaw());
        leaving
    }

    /// Returns at once if a transaction may begin, and otherwise never.
    pub async fn admit(&self) {
        if self.is_frozen.get() {
            self.has_given_up.set(true);
            std::future::pending().await
        }
    }

    pub fn add(&self, transaction: &IdbTransaction) {
        self.open.borrow_mut().push(transaction.clone());
    }

    pub fn remove(&self, transaction: &IdbTransaction) {
        self.open.borrow_mut().retain(|open| open != transaction);
    }

    fn freeze(&self) {
        self.is_frozen.set(true);
        for transaction in self.open.take() {
            self.has_given_up.set(true);
            transaction.abort().or_log();
        }
    }

    fn thaw(&self) {
        self.is_frozen.set(false);
        if self.has_given_up.get() {
            window().location().reload().or_log();
        }
    }
}
