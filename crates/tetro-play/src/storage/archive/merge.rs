//! Adding what may be here already, in an earlier or a later state. The same things added in any
//! order, any number of times, leave the same archive.

use super::{ALL, Archive, Result, keys};
use crate::fields::Fields;
use crate::storage::checksum_of;
use crate::storage::game::StoredGame;
use crate::storage::journal::Backlog;
use crate::storage::mistake::Mistake;

impl Archive<'_> {
    /// True if the game is new here, or has been played further.
    pub async fn merge(self, game: &StoredGame) -> Result<bool> {
        let record = &game.record;
        let relatives = match record.is_replaceable() {
            true => self.entries(keys::under(&keys::seed(record.seed)), ALL).await?,
            // Only its own twin can replace a finished game, and that was played at the same instant.
            false => {
                let instant = keys::at(keys::HISTORY, record.played);
                let mut relatives = self.entries(keys::under(&instant), ALL).await?;
                relatives.retain(|entry| entry.record == *record);
                relatives
                    .extend(self.entries(keys::under(&keys::replaceable(record.seed)), ALL).await?);
                relatives
            }
        };
        let (mut outdated, mut game) = (Vec::new(), game.clone());
        for entry in relatives {
            if entry.record.may_hold(record) || record.may_hold(&entry.record) {
                let here = self.load(entry.clone()).await?;
                if here.supersedes(&game) {
                    return Ok(false);
                } else if game.supersedes(&here) {
                    game.rival = game.rival.or(here.rival);
                    outdated.push(entry);
                }
            }
        }
        for entry in &outdated {
            self.remove(entry).await?;
        }
        // A backup's games have no ids, and no other may take the id of a game that stays.
        if game.id.is_empty() || self.entry(&game.id).await?.is_some() {
            let code = game.replay.as_ref().map(ToString::to_string).unwrap_or_default();
            game.id =
                format!("{}{}", record.played, checksum_of(&format!("{}{code}", record.fields())));
        }
        self.write(&game, 0).await?;
        Ok(outdated.iter().all(|entry| entry.record != *record))
    }

    /// Of two copies, the one that has come further stands.
    pub async fn merge_mistake(self, mistake: &Mistake) -> Result<()> {
        let here = self.mistake(&mistake.id).await?;
        let progress = |it: &Mistake| (it.schedule, it.conditions);
        match here.is_none_or(|here| progress(&here) < progress(mistake)) {
            true => self.put_mistake(mistake).await,
            false => Ok(()),
        }
    }

    /// One that is already known keeps its progress.
    pub async fn add_mistake(self, mistake: &Mistake) -> Result<()> {
        match self.mistake(&mistake.id).await? {
            Some(_) => Ok(()),
            None => self.put_mistake(mistake).await,
        }
    }

    /// Of two copies, the one with more verdicts dismissed stands.
    pub async fn merge_insight(self, name: &str, text: &str) -> Result<()> {
        let dismissed =
            |text: &str| Fields::parse(text).get("meant").map(|it| it.matches(',').count());
        match self.insight(name).await?.is_none_or(|here| dismissed(&here) <= dismissed(text)) {
            true => self.put_insight(name, text),
            false => Ok(()),
        }
    }

    pub fn put_insight(self, name: &str, text: &str) -> Result<()> {
        self.0.put(&keys::insight(name), text)
    }

    /// Of two copies, the one with the greater count stands.
    pub async fn merge_training(self, name: &str, text: &str) -> Result<()> {
        let key = keys::training(name);
        let rank = |text: &str| (Fields::parse(text).parsed::<u32>("count"), text.to_owned());
        match self.get(&key).await?.is_none_or(|here| rank(&here) < rank(text)) {
            true => self.0.put(&key, text),
            false => Ok(()),
        }
    }

    /// Keeps a value that cannot be read where no other overwrites it.
    pub fn set_aside(self, name: &str, value: &str) -> Result<()> {
        self.0.put(&format!("{}{}/{name}", keys::UNREADABLE, checksum_of(value)), value)
    }

    pub async fn merge_backlog(self, backlog: &Backlog) -> Result<()> {
        for game in &backlog.games {
            self.merge(game).await?;
        }
        for mistake in &backlog.mistakes {
            self.merge_mistake(mistake).await?;
        }
        backlog.unreadable.iter().try_for_each(|(name, value)| self.set_aside(name, value))
    }

    async fn mistake(self, id: &str) -> Result<Option<Mistake>> {
        let text = self.get(&format!("{}{id}", keys::MISTAKES)).await?;
        Ok(text.and_then(|text| Mistake::read(id, &Fields::parse(&text))))
    }

    async fn put_mistake(self, mistake: &Mistake) -> Result<()> {
        if let Some(before) = self.mistake(&mistake.id).await? {
            keys::of_mistake(&before).try_for_each(|key| self.0.delete(keys::only(&key)))?;
        }
        keys::of_mistake(mistake).try_for_each(|key| self.0.put(&key, &mistake.text()))
    }
}
