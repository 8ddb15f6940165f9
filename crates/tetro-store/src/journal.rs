//! What is in localStorage: the settings, and games on their way to the database.
//!
//! A write here is done when it returns, so it outlives a tab that is closed or crashes a moment
//! later, which a transaction under way does not. It may take a minute to reach the disk, so it does
//! not outlive the browser being killed. Its keys are those of the first release: whatever that
//! left, or an old tab still writes, is carried over like any other game.

use super::game::{StoredGame, changed_parts};
use super::mistake::Mistake;
use super::record::Record;
use crate::fields::{Fields, Unreadable};
use crate::migrate::{self, OldEntry};
pub(crate) use crate::migrate::{MISTAKE, UNREADABLE};
use crate::{Host, StoreError};
use std::rc::Rc;
use tetro_core::{Replay, ReplayError};

const PREFIX: &str = "tetro.";
pub const SETTINGS: &str = "settings";
pub const SETTINGS_TIME: &str = "settings-time";
const CURRENT: &str = "current";
pub const GAME: &str = "game.";
pub const REPLAY: &str = "replay.";

pub struct Journal(pub Rc<dyn Host>);

/// All that waits to be moved to the database.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backlog {
    pub games: Vec<StoredGame>,
    pub mistakes: Vec<Mistake>,
    /// Names and values that could not be read, to be kept as they are.
    pub unreadable: Vec<(String, String)>,
    /// Something is from a newer version, and stays where it is.
    pub has_newer: bool,
    /// What all that was read from. Each group is removed whole, and only if it has not changed.
    sources: Vec<Vec<(String, Option<String>)>>,
}

impl Backlog {
    pub fn is_empty(&self) -> bool {
        self.sources.is_empty() && self.games.is_empty()
    }

    fn refuse(&mut self, why: Unreadable, name: &str, value: &str) {
        match why {
            Unreadable::Newer => self.has_newer = true,
            Unreadable::Damaged => self.unreadable.push((name.into(), value.into())),
        }
    }
}

impl Journal {
    pub fn get(&self, name: &str) -> Option<String> {
        self.0.get(&format!("{PREFIX}{name}"))
    }

    pub fn set(&self, name: &str, value: &str) -> Result<(), StoreError> {
        self.0.set(&format!("{PREFIX}{name}"), value)
    }

    pub fn remove(&self, name: &str) {
        self.0.remove(&format!("{PREFIX}{name}"));
    }

    /// The id of the game last in progress, in any tab.
    pub fn current(&self) -> Option<String> {
        self.current_fields()?.parsed("game")
    }

    fn current_fields(&self) -> Option<Fields> {
        Some(Fields::parse(&self.get(CURRENT)?))
    }

    /// Writes a game whose replay was last written in `written` parts. If it does not fit, none of it stays.
    pub fn write(&self, game: &StoredGame, written: usize) -> Result<(), StoreError> {
        let id = &game.id;
        // Another tab may have moved it to the database since.
        let written = if self.get(&part_name(id, 0)).is_some() { written } else { 0 };
        let parts = game.replay.iter().flat_map(|replay| changed_parts(replay, written));
        // The last part goes first. A write that stops halfway then leaves the old code whole,
        // followed by text that the parser ignores.
        let mut values: Vec<_> = parts.rev().map(|(n, part)| (part_name(id, n), part)).collect();
        values.push((format!("{GAME}{id}"), game.record.fields().to_string()));
        let outcome = values.iter().try_for_each(|(name, value)| self.set(name, value));
        if outcome.is_err() {
            self.forget(id);
        }
        outcome
    }

    pub fn make_current(&self, id: &str) -> Result<(), StoreError> {
        self.set(CURRENT, &format!("v=1&game={id}"))
    }

    /// A game is no longer the one in progress.
    pub fn leave(&self, id: &str) {
        if self.current().as_deref() == Some(id) {
            self.remove(CURRENT);
        }
    }

    pub fn forget(&self, id: &str) {
        self.remove(&format!("{GAME}{id}"));
        let parts = format!("{REPLAY}{id}.");
        self.names()
            .iter()
            .filter(|name| name.starts_with(&parts))
            .for_each(|name| self.remove(name));
    }

    pub fn backlog(&self) -> Backlog {
        let mut backlog = Backlog::default();
        // Parts with no game are orphans, and are only removed.
        let (names, mut ids) = (self.names(), Vec::new());
        for name in &names {
            match (name.strip_prefix(GAME).or_else(|| owner_of_part(name)), self.get(name)) {
                (Some(id), _) if !ids.contains(&id) => ids.push(id),
                (None, Some(value)) => self.read_other(name, value, &mut backlog),
                _ => {}
            }
        }
        for id in ids {
            let record = format!("{GAME}{id}");
            if self.get(&record).is_none_or(|text| self.read_game(id, &text, &mut backlog)) {
                let parts = names.iter().filter(|name| owner_of_part(name) == Some(id));
                let names = [&record].into_iter().chain(parts);
                backlog.sources.push(names.map(|name| (name.clone(), self.get(name))).collect());
            }
        }
        backlog
    }

    /// Removes a backlog whose copy is safe.
    pub fn clear(&self, backlog: &Backlog) {
        for group in &backlog.sources {
            if group.iter().all(|(name, value)| self.get(name) == *value) {
                group.iter().for_each(|(name, _)| self.remove(name));
            }
        }
    }

    /// False if it is from a newer version.
    fn read_game(&self, id: &str, text: &str, backlog: &mut Backlog) -> bool {
        let code = self.code(id);
        // The database's keys sort as they should only for ids of digits.
        let is_id = id.bytes().all(|it| it.is_ascii_digit());
        let read = |fields| Record::read(&fields).filter(|_| is_id).ok_or(Unreadable::Damaged);
        let record = Fields::parse_stored(text).and_then(read);
        let replay = Replay::parse(&code);
        if record == Err(Unreadable::Newer) || replay == Err(ReplayError::Newer) {
            backlog.has_newer = true;
            return false;
        }
        if !code.is_empty() && (record.is_err() || replay.is_err()) {
            backlog.refuse(Unreadable::Damaged, &format!("{REPLAY}{id}"), &code);
        }
        match record {
            Ok(record) => {
                let rival = self.current_fields().and_then(|it| migrate::rival_of(id, &it));
                let rival = rival.and_then(|id| Replay::parse(&self.code(id)).ok());
                backlog.games.push(StoredGame {
                    id: id.into(),
                    record,
                    replay: replay.ok(),
                    rival,
                });
            }
            Err(why) => backlog.refuse(why, &format!("{GAME}{id}"), text),
        }
        true
    }

    fn read_other(&self, name: &str, value: String, backlog: &mut Backlog) {
        match (migrate::read_entry(name, &value), Fields::parse_stored(&value)) {
            (Some(OldEntry::Mistake(mistake)), _) => backlog.mistakes.push(*mistake),
            (Some(OldEntry::Unreadable(name)), _) => {
                backlog.refuse(Unreadable::Damaged, name, &value)
            }
            (None, Err(Unreadable::Newer)) => return backlog.has_newer = true,
            (None, Err(why)) if [SETTINGS, SETTINGS_TIME, CURRENT].contains(&name) => {
                backlog.refuse(why, name, &value)
            }
            _ => return,
        }
        backlog.sources.push(vec![(name.into(), Some(value))]);
    }

    fn code(&self, id: &str) -> String {
        (0..).map_while(|part| self.get(&part_name(id, part))).collect::<Vec<_>>().join("\n")
    }

    fn names(&self) -> Vec<String> {
        self.0.keys().iter().filter_map(|key| Some(key.strip_prefix(PREFIX)?.into())).collect()
    }
}

fn owner_of_part(name: &str) -> Option<&str> {
    Some(name.strip_prefix(REPLAY)?.split_once('.')?.0)
}

fn part_name(id: &str, part: usize) -> String {
    format!("{REPLAY}{id}.{part}")
}
