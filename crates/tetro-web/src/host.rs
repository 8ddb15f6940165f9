//! localStorage, the calendar and entropy.

use crate::dom::{self, window};
use crate::js;
use crate::prelude::*;
use tetro_play::{Host, StoreError};
use wasm_bindgen::JsCast;
use web_sys::Storage;

pub struct Browser;

/// Even reading the property throws where storage is blocked.
fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl Host for Browser {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let stored = storage().ok_or(StoreError::Blocked)?.set_item(key, value);
        stored.map_err(|error| match js::text(&error, "name").as_str() {
            "QuotaExceededError" | "NS_ERROR_DOM_QUOTA_REACHED" => StoreError::Full,
            _ => StoreError::Blocked,
        })
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = storage() {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        let keys = js_sys::Object::keys(storage.unchecked_ref::<js_sys::Object>());
        js::items(&keys).filter_map(|key| key.as_string()).into_vec()
    }

    fn random(&self) -> u64 {
        getrandom::u64().unwrap_or_else(|_| self.unix_ms().wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    fn unix_ms(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn day(&self) -> u32 {
        let behind_ms = js_sys::Date::new_0().get_timezone_offset() * 60_000.0;
        ((js_sys::Date::now() - behind_ms) / 86_400_000.0) as u32
    }

    /// A file's address is a path on someone's disk, and is never given out.
    fn address(&self) -> Option<String> {
        let location = window().location();
        let address = match js::text(&location, "origin") {
            origin if origin.starts_with("http") => origin + &js::text(&location, "pathname"),
            _ => js::text(&*dom::first("meta[name=tetro-address]")?, "content"),
        };
        Some(address).filter(|address| !address.is_empty())
    }
}
