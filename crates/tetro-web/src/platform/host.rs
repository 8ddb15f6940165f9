//! localStorage and sessionStorage, the calendar and entropy.

use super::database::store_error;
use crate::dom::{self, OrLog, window};
use js_sys::{Date, Object};
use tetro_play::{DatePart, Host, StoreError};
use wasm_bindgen::JsCast;
use web_sys::Storage;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

pub struct Browser;

/// Even reading the property throws where storage is blocked. The first write reports that.
fn storage() -> Option<Storage> {
    (!dom::is_embedded()).then(|| window().local_storage().ok())??
}

fn tabs_storage() -> Option<Storage> {
    (!dom::is_embedded()).then(|| window().session_storage().or_log())??
}

impl Host for Browser {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).or_log()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let stored = storage().ok_or(StoreError::Blocked)?.set_item(key, value);
        stored.map_err(store_error)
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

    fn tab_get(&self, key: &str) -> Option<String> {
        tabs_storage()?.get_item(key).or_log()?
    }

    fn tab_set(&self, key: &str, value: &str) {
        if let Some(storage) = tabs_storage() {
            storage.set_item(key, value).or_log();
        }
    }

    fn random(&self) -> u64 {
        getrandom::u64().expect("every browser has random numbers")
    }

    fn unix_ms(&self) -> u64 {
        Date::now() as u64
    }

    fn day(&self) -> u32 {
        (local_ms() / DAY_MS) as u32
    }

    fn date(&self, day: u32, part: DatePart) -> String {
        dom::date(u64::from(day) * DAY_MS, part, Some("UTC"))
    }

    /// A file's address is a path on someone's disk, and a frame's is seldom meant to be visited.
    fn address(&self) -> Option<String> {
        let location = window().location();
        let own = location.origin().or_log()? + &location.pathname().or_log()?;
        let own = own.starts_with("http").then_some(own);
        let given = Some(dom::meta("tetro-address")).filter(|address| !address.is_empty());
        if dom::is_framed() { given.or(own) } else { own.or(given) }
    }

    fn servers(&self) -> Vec<String> {
        let broker = dom::meta("tetro-broker");
        let urls = if broker.is_empty() { broker } else { broker + " " + &dom::meta("tetro-ice") };
        urls.split_ascii_whitespace().filter_map(server_in).map(String::from).collect()
    }
}

/// The name in `https://name/path`, `stun:name:3478` or `turn:user:password@name`.
fn server_in(url: &str) -> Option<&str> {
    let place = url.split_once(':')?.1.trim_start_matches('/').rsplit('@').next()?;
    place.split([':', '/', '?']).next()
}

/// By the calendar, since a day on which the clocks change is not 24 hours long.
pub fn ms_until_midnight() -> u32 {
    let now = Date::new_0();
    let midnight = Date::new_with_year_month_day(
        now.get_full_year(),
        now.get_month() as i32,
        now.get_date() as i32 + 1,
    );
    (midnight.get_time() - now.get_time()) as u32
}

/// Milliseconds since 1970 on the player's own clock.
fn local_ms() -> u64 {
    (Date::now() - Date::new_0().get_timezone_offset() * 60_000.0) as u64
}
