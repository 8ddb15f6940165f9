//! A replay's code is stored in numbered parts, so that a save rewrites only the last.

use super::store::{REPLAY, Store};
use tetro_core::Replay;

const PART_LEN: usize = 2048;

fn name(id: &str, part: usize) -> String {
    format!("{REPLAY}{id}.{part}")
}

pub fn names(store: &Store, id: &str) -> Vec<String> {
    (0..)
        .map(|part| name(id, part))
        .take_while(|name| store.get(name).is_some())
        .collect::<Vec<_>>()
}

pub fn exist(store: &Store, id: &str) -> bool {
    store.get(&name(id, 0)).is_some()
}

/// Writes the parts from `first` on, and returns how many will never change again.
///
/// The last goes first. A save that stops halfway then leaves the old code whole, followed by text
/// that the parser ignores.
pub fn write(store: &mut Store, id: &str, replay: &Replay, first: usize) -> usize {
    let last = replay.settled_len() / PART_LEN;
    let code = replay.code_from(first * PART_LEN);
    for part in (first..last + 1).rev() {
        let start = (part - first) * PART_LEN;
        let end = if part == last { code.len() } else { start + PART_LEN };
        store.set(&name(id, part), code.get(start..end).unwrap_or_default().into());
    }
    last
}

pub fn read(store: &Store, id: &str) -> String {
    (0..).map_while(|part| store.get(&name(id, part))).collect::<Vec<_>>().join("\n")
}

pub fn remove(store: &mut Store, id: &str) {
    for name in names(store, id) {
        store.remove(&name);
    }
}

pub fn are_saved(store: &Store, id: &str) -> bool {
    store.is_saved(&name(id, 0))
}
