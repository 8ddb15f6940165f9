//! Games and mistakes in the database. An [`Archive`] is the view of them within one transaction.

mod backup;
mod export;
mod family;
mod import;
pub mod keys;
mod lists;
mod merge;
mod room;
mod studies;

pub use backup::{BackupError, LONGEST_ENTRY_MB, TextFile, is_backup};
pub use export::{BackupText, export};
pub use import::{Change, Imported, NotImported, import, undo};
pub use lists::{Best, DAILY_PUZZLE, Listing, Overview, STARS};
pub use merge::Merged;
pub use room::{Expendable, give_up};
pub use studies::StoredStudy;

use super::game::{Entry, StoredGame, changed_parts};
use super::record::{Outcome, Record};
use crate::fields::Fields;
use crate::{Database, StoreError, Transaction};
use std::ops::Range;
use tetro_core::{Mode, Replay};

type Result<T, E = StoreError> = std::result::Result<T, E>;

/// How many values are read at a time, on the way through all of them.
const BATCH: u32 = 128;
const ALL: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Archive<'a>(&'a dyn Transaction);

/// Does some work in one transaction, which is committed unless the work fails. Every other
/// transaction waits for it, in any tab, so long work is done in many.
pub async fn transact<T>(
    database: &dyn Database,
    work: impl AsyncFnOnce(Archive) -> Result<T>,
) -> Result<T> {
    let transaction = database.begin().await?;
    let outcome = work(Archive(&*transaction)).await?;
    transaction.commit().await?;
    Ok(outcome)
}

impl Archive<'_> {
    pub async fn game(self, id: &str) -> Result<Option<StoredGame>> {
        match self.entry(id).await? {
            Some(entry) => self.load(entry).await.map(Some),
            None => Ok(None),
        }
    }

    /// Saves a game as it goes on, writing only what has changed.
    pub async fn save(self, game: &StoredGame) -> Result<()> {
        let Some(before) = self.entry(&game.id).await? else {
            // The game is new, or has been resumed, or another tab has played on from it.
            return self.merge(game).await.map(drop);
        };
        self.unlist(&before).await?;
        self.write(game, before.parts).await
    }

    pub async fn delete(self, id: &str) -> Result<Option<StoredGame>> {
        let Some(entry) = self.entry(id).await? else { return Ok(None) };
        let game = self.load(entry.clone()).await?;
        self.remove(&entry).await?;
        Ok(Some(game))
    }

    /// The id of the game last in progress, in any tab.
    pub async fn current(self) -> Result<Option<String>> {
        self.get(keys::CURRENT).await
    }

    pub fn make_current(self, id: &str) -> Result<()> {
        self.0.put(keys::CURRENT, id)
    }

    pub async fn leave(self, id: &str) -> Result<()> {
        match self.current().await?.as_deref() == Some(id) {
            true => self.0.delete(keys::only(keys::CURRENT)),
            false => Ok(()),
        }
    }

    pub async fn settings(self) -> Result<Option<Fields>> {
        Ok(self.get(keys::SETTINGS).await?.and_then(|text| Fields::parse_stored(&text).ok()))
    }

    pub fn put_settings(self, settings: &Fields) -> Result<()> {
        self.0.put(keys::SETTINGS, &settings.to_string())
    }

    async fn get(self, key: &str) -> Result<Option<String>> {
        Ok(self.0.read(keys::only(key), 1).await?.pop().map(|(_, value)| value))
    }

    async fn entry(self, id: &str) -> Result<Option<Entry>> {
        Ok(self.entries(keys::only(&keys::game(id)), 1).await?.pop())
    }

    /// Entries from a newer version are passed over, and stay where they are.
    pub async fn entries(self, keys: Range<String>, most: u32) -> Result<Vec<Entry>> {
        Ok(self
            .0
            .read(keys, most)
            .await?
            .iter()
            .filter_map(|(key, value)| read_entry(key, value))
            .collect())
    }

    pub async fn values(self, keys: Range<String>) -> Result<Vec<(String, String)>> {
        self.0.read(keys, ALL).await
    }

    pub fn put(self, key: &str, value: &str) -> Result<()> {
        self.0.put(key, value)
    }

    /// The next values of a range, which it shortens by them. Empty at its end.
    async fn batch(self, keys: &mut Range<String>) -> Result<Vec<(String, String)>> {
        let batch = self.0.read(keys.clone(), BATCH).await?;
        if let Some((last, _)) = batch.last() {
            keys.start = keys::only(last).end;
        }
        Ok(batch)
    }

    pub async fn load(self, Entry { id, record, .. }: Entry) -> Result<StoredGame> {
        let parts = self.0.read(keys::under(&keys::replay(&id)), ALL).await?;
        let code: String = parts.into_iter().map(|(_, part)| part).collect();
        let rival = self.get(&keys::rival(&id)).await?.and_then(|code| Replay::parse(&code).ok());
        Ok(StoredGame { id, record, replay: Replay::parse(&code).ok(), rival })
    }

    /// Writes a game whose replay was last written in `written` parts.
    async fn write(self, game: &StoredGame, written: usize) -> Result<()> {
        for (number, part) in game.replay.iter().flat_map(|replay| changed_parts(replay, written)) {
            self.0.put(&keys::part(&game.id, number), &part)?;
        }
        match (&game.rival, game.record.outcome, written) {
            (Some(rival), Outcome::Unfinished, 0) => {
                self.0.put(&keys::rival(&game.id), &rival.code())?
            }
            (Some(_), Outcome::Completed | Outcome::ToppedOut, _) => {
                self.0.delete(keys::only(&keys::rival(&game.id)))?;
            }
            _ => {}
        }
        self.list(&game.entry()).await
    }

    async fn remove(self, entry: &Entry) -> Result<()> {
        self.remove_replays(&entry.id)?;
        self.unlist(entry).await
    }

    fn remove_replays(self, id: &str) -> Result<()> {
        self.0.delete(keys::under(&keys::replay(id)))?;
        self.0.delete(keys::only(&keys::rival(id)))
    }

    async fn list(self, entry: &Entry) -> Result<()> {
        let mut fields = entry.record.fields();
        fields.set("parts", entry.parts);
        let text = fields.to_string();
        keys::of_entry(entry).iter().try_for_each(|key| self.0.put(key, &text))?;
        self.count_win(&entry.record, 1).await
    }

    async fn unlist(self, entry: &Entry) -> Result<()> {
        keys::of_entry(entry).iter().try_for_each(|key| self.0.delete(keys::only(key)))?;
        self.count_win(&entry.record, -1).await
    }

    /// Wins are tallied, since counting them would take longer the more there are.
    async fn count_win(self, record: &Record, by: i32) -> Result<()> {
        if record.category.mode != Mode::Versus || record.rank().is_none() {
            return Ok(());
        }
        let wins = self.wins(record).await?.saturating_add_signed(by);
        self.0.put(&keys::wins(record.category), &wins.to_string())
    }

    async fn wins(self, record: &Record) -> Result<u32> {
        Ok(self
            .get(&keys::wins(record.category))
            .await?
            .and_then(|it| it.parse().ok())
            .unwrap_or(0))
    }
}

/// The last part of a key.
fn id_in(key: &str) -> &str {
    key.rsplit('/').next().unwrap_or(key)
}

fn read_entry(key: &str, value: &str) -> Option<Entry> {
    let fields = Fields::parse_stored(value).ok()?;
    Some(Entry {
        id: id_in(key).into(),
        record: Record::read(&fields)?,
        parts: fields.parsed("parts")?,
    })
}
