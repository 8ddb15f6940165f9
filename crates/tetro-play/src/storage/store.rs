//! Storage under Tetro's own prefix. What the host refuses is kept in memory, so nothing is lost
//! while the page lives and a backup still holds it.

use crate::platform::{Host, StoreError};
use std::rc::Rc;

const PREFIX: &str = "tetro.";
pub const UNREADABLE: &str = "unreadable.";
pub const REPLAY: &str = "replay.";

pub struct Store {
    host: Rc<dyn Host>,
    /// In the order that they must be written.
    unsaved: Vec<(String, String)>,
}

impl Store {
    pub fn new(host: Rc<dyn Host>) -> Self {
        Self { host, unsaved: Vec::new() }
    }

    pub fn get(&self, name: &str) -> Option<String> {
        let unsaved = self.unsaved.iter().find(|(found, _)| found == name);
        unsaved.map(|(_, value)| value.clone()).or_else(|| self.host.get(&key(name)))
    }

    /// What follows `kind` in every name that starts with it.
    pub fn names(&self, kind: &str) -> Vec<String> {
        let keys = self.host.keys();
        let saved = keys
            .iter()
            .filter_map(|key| key.strip_prefix(PREFIX))
            .filter(|name| self.is_saved(name));
        let names = saved.chain(self.unsaved.iter().map(|(name, _)| name.as_str()));
        names.filter_map(|name| Some(name.strip_prefix(kind)?.into())).collect::<Vec<_>>()
    }

    pub fn is_saved(&self, name: &str) -> bool {
        self.unsaved.iter().all(|(found, _)| found != name)
    }

    /// The value reaches the host at the next flush.
    pub fn set(&mut self, name: &str, value: String) {
        self.give_up(name);
        self.unsaved.push((name.into(), value));
    }

    /// Forgets a value that has not reached the host.
    pub fn give_up(&mut self, name: &str) {
        self.unsaved.retain(|(found, _)| found != name);
    }

    pub fn remove(&mut self, name: &str) {
        self.give_up(name);
        self.host.remove(&key(name));
    }

    pub fn flush(&mut self) -> Result<(), StoreError> {
        let mut result = Ok(());
        for (name, value) in std::mem::take(&mut self.unsaved) {
            // The parts of a replay are only sound in order, but a result may still fit.
            let waits =
                result == Err(StoreError::Blocked) || (result.is_err() && name.starts_with(REPLAY));
            if let Err(error) = if waits { result } else { self.host.set(&key(&name), &value) } {
                result = Err(error);
                self.unsaved.push((name, value));
            }
        }
        result
    }

    /// Moves a value that cannot be read to where nothing overwrites it.
    pub fn set_aside(&mut self, name: &str) {
        let Some(value) = self.get(name) else { return };
        self.remove(name);
        self.set(&self.place_aside(name, &value), value);
    }

    /// A name for an unreadable value that no other such value has.
    pub fn place_aside(&self, name: &str, value: &str) -> String {
        let mut place = [UNREADABLE, name].concat();
        while self.get(&place).is_some_and(|other| other != value) {
            place.push('+');
        }
        place
    }
}

fn key(name: &str) -> String {
    [PREFIX, name].concat()
}
