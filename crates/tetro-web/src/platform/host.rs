//! localStorage, the calendar and entropy.

use crate::dom::{self, OrLog, window};
use js_sys::{Date, Object};
use tetro_play::{Host, StoreError};
use wasm_bindgen::JsCast;
use web_sys::{DomException, Storage};

pub struct Browser;

/// Even reading the property throws where storage is blocked. The first write reports that.
fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl Host for Browser {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).or_log()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let stored = storage().ok_or(StoreError::Blocked)?.set_item(key, value);
        stored.map_err(|error| match error.dyn_ref().map(DomException::name).as_deref() {
            Some("QuotaExceededError") => StoreError::Full,
            _ => StoreError::Blocked,
        })
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = storage() {
            storage.remove_item(key).or_log();
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        Object::keys(storage.unchecked_ref::<Object>())
            .iter()
            .filter_map(|key| key.as_string())
            .collect()
    }

    fn random(&self) -> u64 {
        getrandom::u64().expect("every browser has random numbers")
    }

    fn unix_ms(&self) -> u64 {
        Date::now() as u64
    }

    fn day(&self) -> u32 {
        let behind_ms = Date::new_0().get_timezone_offset() * 60_000.0;
        ((Date::now() - behind_ms) / 86_400_000.0) as u32
    }

    /// A file's address is a path on someone's disk, and is never given out.
    fn address(&self) -> Option<String> {
        let location = window().location();
        let address = match location.origin().or_log()? {
            origin if origin.starts_with("http") => origin + &location.pathname().or_log()?,
            _ => dom::attribute(&dom::first("meta[name=tetro-address]")?, "content"),
        };
        Some(address).filter(|address| !address.is_empty())
    }
}
