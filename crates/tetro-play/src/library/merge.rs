//! Exporting the library, and merging a backup into it.

use super::store::UNREADABLE;
use super::{Backup, Entry, GAME, Library, MISTAKE, Outcome, Record, parts};
use crate::host::StoreError;
use crate::settings::Settings;
use crate::text::counted;

impl Library {
    pub fn export(&mut self, settings: &Settings) -> Backup {
        self.refresh();
        let mut backup = Backup {
            settings: settings.write(),
            mistakes: self.mistakes.clone(),
            ..Backup::default()
        };
        let games = self
            .history
            .newest_first()
            .rev()
            .map(|entry| (entry.id.clone(), entry.record.clone(), None));
        backup.games = games.collect();
        for (id, _, replay) in &mut backup.games {
            *replay = self.replay(id);
        }
        for name in self.store.names(UNREADABLE) {
            backup
                .unreadable
                .extend(self.store.get(&[UNREADABLE, &name].concat()).map(|value| (name, value)));
        }
        backup
    }

    /// Adds what is not here yet, and deletes nothing. Returns a report for the player.
    pub fn import(&mut self, backup: Backup, settings: &mut Settings) -> String {
        self.refresh();
        let mut merged = backup.settings;
        settings.write().iter().for_each(|(name, value)| merged.set(name, value));
        *settings = Settings::read(&merged);
        self.save_settings(settings);

        for (name, value) in backup.unreadable {
            self.store.keep_aside(&name, value);
        }
        for mistake in backup.mistakes {
            if !self
                .mistakes
                .iter()
                .any(|here| here.id == mistake.id && here.solved >= mistake.solved)
            {
                self.store.set(&[MISTAKE, &mistake.id].concat(), mistake.text());
            }
        }
        let before = self.history.newest_first().count();
        let ids: Vec<_> =
            backup.games.iter().map(|(id, record, _)| self.add_record(id, record)).collect();
        let added = self.history.newest_first().count() - before;

        // Results go in first and then the newest replays, in case not all fit.
        let mut left_out = 0;
        for (id, (_, _, replay)) in ids.iter().zip(&backup.games).rev() {
            if let (Some(id), Some(replay)) = (id, replay)
                && !parts::exist(&self.store, id)
            {
                parts::write(&mut self.store, id, replay, 0);
                if self.store.flush() == Err(StoreError::Full) {
                    parts::remove(&mut self.store, id);
                    left_out += 1;
                }
            }
        }
        self.flush();
        self.refresh();
        let report = format!("Imported {}.", counted(added as u64, "new game"));
        match left_out {
            0 => report,
            _ => format!(
                "{report} There was no room for {}: keep the file.",
                counted(left_out, "replay")
            ),
        }
    }

    /// Returns the id under which the game stands here, unless it has been played further here.
    fn add_record(&mut self, id: &str, record: &Record) -> Option<String> {
        if let Some(same) = self.history.newest_first().find(|entry| entry.record == *record) {
            return Some(same.id.clone());
        }
        let id = match self.history.get(id) {
            Some(here)
                if record.outcome == Outcome::Unfinished && here.record.time >= record.time =>
            {
                return None;
            }
            // The same start, played on in two places.
            Some(_) => self.new_id(),
            None => id.into(),
        };
        self.store.set(&[GAME, &id].concat(), record.text());
        self.history.insert(Entry { id: id.clone(), record: record.clone(), has_replay: false });
        Some(id)
    }
}
