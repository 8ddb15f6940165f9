//! Everything that is kept between visits. `docs/formats.md` describes the keys and values.

mod backup;
mod history;
mod merge;
mod mistake;
mod parts;
mod record;
mod store;

pub use backup::Backup;
pub use history::{Entry, History};
pub use mistake::Mistake;
pub use record::{Outcome, Record};

use crate::fields::{Fields, Unreadable};
use crate::platform::{Host, StoreError};
use crate::settings::Settings;
use crate::text::{Text, say};
use crc::{CRC_32_ISO_HDLC, Crc};
use std::rc::Rc;
use store::Store;
use tetro_core::Replay;

const SETTINGS: &str = "settings";
const CURRENT: &str = "current";
const GAME: &str = "game.";
const MISTAKE: &str = "mistake.";
/// The id under which the replay being raced is kept.
const RIVAL: &str = "rival";

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

fn checksum_of(text: &str) -> String {
    CRC.checksum(text.as_bytes()).to_string()
}

/// Where a game in progress is saved, and what this tab last knew to be there.
#[derive(Default)]
pub struct Save {
    id: String,
    record: Option<Record>,
    settled_parts: usize,
}

pub struct Storage {
    host: Rc<dyn Host>,
    store: Store,
    pub history: History,
    pub mistakes: Vec<Mistake>,
    /// Each is given once a visit.
    warnings: Vec<Text>,
    warnings_given: usize,
}

impl Storage {
    pub fn new(host: Rc<dyn Host>) -> Self {
        let store = Store::new(host.clone());
        let (history, mistakes) = Default::default();
        let mut library =
            Self { host, store, history, mistakes, warnings: Vec::new(), warnings_given: 0 };
        library.refresh();
        library
    }

    /// Reads the records again, since another tab may have added to them.
    pub fn refresh(&mut self) {
        self.history = History::default();
        for id in self.store.names(GAME) {
            if let Some(record) = self.record(&id) {
                self.history.insert(Entry {
                    has_replay: parts::exist(&self.store, &id),
                    id,
                    record,
                });
            }
        }
        self.mistakes.clear();
        for id in self.store.names(MISTAKE) {
            let mistake = self.read(&[MISTAKE, &id].concat(), |fields| Mistake::read(&id, fields));
            if let Some(mistake) = mistake {
                self.mistakes.push(mistake);
            }
        }
    }

    pub fn take_warning(&mut self) -> Option<Text> {
        let warning = self.warnings[self.warnings_given..].last().cloned();
        self.warnings_given = self.warnings.len();
        warning
    }

    pub fn settings(&mut self) -> Settings {
        Settings::read(&self.fields(SETTINGS).unwrap_or_default())
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        self.put_settings(settings);
        self.flush();
    }

    fn put_settings(&mut self, settings: &Settings) {
        if self.store.get(SETTINGS).is_some_and(|text| Fields::parse_stored(&text).is_err()) {
            self.store.set_aside(SETTINGS);
        }
        self.store.set(SETTINGS, settings.write().to_string());
    }

    /// Saves a game. While it is unfinished, it is the one that a reload comes back to.
    pub fn save(&mut self, save: &mut Save, replay: &Replay, record: Record, racing: bool) {
        let stored = self.store.get(&[GAME, &save.id].concat());
        let is_ours = save.record.is_some()
            && stored.and_then(|text| Record::read(&Fields::parse(&text))) == save.record;
        if !is_ours {
            // It is new, or another tab has played on from it: that game keeps the id.
            *save = Save { id: self.new_id(), ..Save::default() };
        } else if !parts::exist(&self.store, &save.id) {
            save.settled_parts = 0;
        }
        save.settled_parts = parts::write(&mut self.store, &save.id, replay, save.settled_parts);
        self.store.set(&[GAME, &save.id].concat(), record.text());
        save.record = Some(record.clone());
        if record.outcome == Outcome::Unfinished {
            self.put_current(save, racing);
        } else {
            self.leave(save);
        }
        self.history.remove(&save.id);
        self.history.insert(Entry { id: save.id.clone(), record, has_replay: true });
        self.flush();
    }

    /// Moves a game to the history, or forgets it if it had hardly begun. True if it was kept.
    pub fn leave(&mut self, save: &Save) -> bool {
        if self.current().is_some_and(|(id, _)| id == save.id) {
            self.store.remove(CURRENT);
        }
        let keep = self.record(&save.id).is_some_and(|record| record.has_substance());
        if !keep {
            self.store.remove(&[GAME, &save.id].concat());
            self.history.remove(&save.id);
            parts::remove(&mut self.store, &save.id);
        }
        keep
    }

    /// The id of the game in progress, and whether it is a race.
    pub fn current(&mut self) -> Option<(String, bool)> {
        self.read(CURRENT, |fields| {
            Some((fields.get("game")?.into(), fields.parsed::<u64>("racing") == Some(1)))
        })
    }

    pub fn make_current(&mut self, save: &Save, racing: bool) {
        self.put_current(save, racing);
        self.flush();
    }

    fn put_current(&mut self, save: &Save, racing: bool) {
        let mut fields = Fields::stored();
        fields.set("game", &save.id);
        fields.set("racing", u8::from(racing));
        self.store.set(CURRENT, fields.to_string());
    }

    /// An unfinished game, to play on.
    pub fn resume(&mut self, id: &str) -> Option<(Replay, Save)> {
        let record = self.record(id).filter(|record| record.outcome == Outcome::Unfinished)?;
        Some((self.replay(id)?, Save { id: id.into(), record: Some(record), settled_parts: 0 }))
    }

    pub fn replay(&mut self, id: &str) -> Option<Replay> {
        let replay = Replay::parse(&parts::read(&self.store, id));
        if matches!(replay, Err(tetro_core::ReplayError::Newer)) {
            self.warn(say::stored_by_newer());
        } else if replay.is_err() {
            for name in parts::names(&self.store, id) {
                self.set_aside(&name);
            }
            self.forget_replay(id);
        }
        replay.ok()
    }

    pub fn rival(&mut self) -> Option<Replay> {
        self.replay(RIVAL)
    }

    pub fn save_rival(&mut self, replay: &Replay) {
        parts::remove(&mut self.store, RIVAL);
        parts::write(&mut self.store, RIVAL, replay, 0);
    }

    /// Of those not yet learnt, the one that is due first.
    pub fn next_mistake(&self) -> Option<&Mistake> {
        self.mistakes
            .iter()
            .filter(|mistake| !mistake.is_learnt())
            .min_by_key(|mistake| mistake.due)
    }

    /// One that is already known keeps its progress.
    pub fn add_mistake(&mut self, mistake: Mistake) {
        if self.mistakes.iter().all(|other| other.id != mistake.id) {
            self.save_mistake(mistake);
        }
    }

    pub fn save_mistake(&mut self, mistake: Mistake) {
        self.store.set(&[MISTAKE, &mistake.id].concat(), mistake.text());
        self.mistakes.retain(|other| other.id != mistake.id);
        self.mistakes.push(mistake);
        self.flush();
    }

    fn new_id(&self) -> String {
        (self.host.random() >> 16).to_string()
    }

    /// A stored value. One that is damaged is set aside.
    fn read<T>(&mut self, name: &str, read: impl Fn(&Fields) -> Option<T>) -> Option<T> {
        let value = read(&self.fields(name)?);
        if value.is_none() {
            self.set_aside(name);
        }
        value
    }

    fn fields(&mut self, name: &str) -> Option<Fields> {
        match Fields::parse_stored(&self.store.get(name)?) {
            Ok(fields) => return Some(fields),
            Err(Unreadable::Newer) => self.warn(say::stored_by_newer()),
            Err(Unreadable::Damaged) => self.set_aside(name),
        }
        None
    }

    fn record(&mut self, id: &str) -> Option<Record> {
        self.read(&[GAME, id].concat(), Record::read)
    }

    fn set_aside(&mut self, name: &str) {
        self.store.set_aside(name);
        self.warn(say::set_aside());
        self.flush();
    }

    fn forget_replay(&mut self, id: &str) {
        parts::remove(&mut self.store, id);
        if let Some(entry) = self.history.remove(id) {
            self.history.insert(Entry { has_replay: false, ..entry });
        }
    }

    /// Writes everything out, giving up old replays for as long as that makes room.
    fn flush(&mut self) {
        while let Err(error) = self.store.flush() {
            if error == StoreError::Blocked {
                return self.warn(say::storage_blocked());
            }
            // A replay that is only in memory takes no room, and an export should still hold it.
            match self.history.most_expendable(|id| parts::are_saved(&self.store, id)) {
                Some(id) => self.forget_replay(&id),
                None => return self.warn(say::storage_full()),
            }
        }
    }

    fn warn(&mut self, warning: Text) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
