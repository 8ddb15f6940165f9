//! Merging a backup into storage.

use super::{Backup, Entry, GAME, MISTAKE, Outcome, Record, Storage, parts};
use crate::platform::StoreError;
use crate::settings::Settings;
use crate::text::{Text, say};

impl Storage {
    /// Adds what is not here yet, and deletes nothing. Returns a report for the player.
    pub fn import(&mut self, backup: &Backup, settings: &mut Settings) -> Text {
        self.refresh();
        let mut merged = self.settings().write();
        for (name, value) in backup.settings.iter() {
            if merged.get(name).is_none() {
                merged.set(name, value);
            }
        }
        settings.adopt(Settings::read(&merged));
        self.put_settings(settings);

        // Results go in first and the newest replays next, in case not all fit.
        let (mut added, mut left_out, mut replays) = (0_u64, 0, Vec::new());
        for (id, record, replay) in &backup.games {
            let known = self
                .history
                .newest_first()
                .find(|entry| entry.record == *record)
                .map(|entry| entry.id.clone());
            let Some(id) = known.or_else(|| self.id_for(id, record)) else { continue };
            if self.history.get(&id).is_none() {
                if !self.add(&[GAME, &id].concat(), record.text()) {
                    left_out += 1;
                    continue;
                }
                added += 1;
                self.history.insert(Entry {
                    id: id.clone(),
                    record: record.clone(),
                    has_replay: false,
                });
            }
            if let Some(replay) = replay.as_ref().filter(|_| !parts::exist(&self.store, &id)) {
                replays.push((id, replay));
            }
        }
        for mistake in &backup.mistakes {
            if !self
                .mistakes
                .iter()
                .any(|here| here.id == mistake.id && here.solved >= mistake.solved)
            {
                left_out += u64::from(!self.add(&[MISTAKE, &mistake.id].concat(), mistake.text()));
            }
        }
        for (id, replay) in replays.iter().rev() {
            parts::write(&mut self.store, id, replay, 0);
            if self.store.flush() == Err(StoreError::Full) {
                parts::remove(&mut self.store, id);
                left_out += 1;
            }
        }
        for (name, value) in &backup.unreadable {
            left_out += u64::from(!self.add(&self.store.place_aside(name, value), value.clone()));
        }
        self.refresh();
        match left_out {
            0 => say::imported(added),
            _ => Text::list([say::imported(added), say::no_room_for(left_out)], " "),
        }
    }

    /// Stores a value only if there is room for it as things are.
    fn add(&mut self, name: &str, value: String) -> bool {
        self.store.set(name, value);
        let fits = self.store.flush() != Err(StoreError::Full) || self.store.is_saved(name);
        if !fits {
            self.store.give_up(name);
        }
        fits
    }

    /// The id for a game that is new here. `None` if it has since been played further here.
    fn id_for(&self, id: &str, record: &Record) -> Option<String> {
        match self.history.get(id) {
            Some(here)
                if record.outcome == Outcome::Unfinished && here.record.time >= record.time =>
            {
                None
            }
            // The same start, played on in two places.
            Some(_) => Some(self.new_id()),
            None => Some(id.into()),
        }
    }
}
