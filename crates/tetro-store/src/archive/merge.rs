//! Adding what may be here already, in an earlier or a later state. The same games added in any
//! order, any number of times, leave the same archive.

use super::family::{Families, alike};
use super::{ALL, Archive, Result, keys};
use crate::checksum_of;
use crate::fields::Fields;
use crate::game::StoredGame;
use crate::insight::Insight;
use crate::journal::Backlog;
use crate::mistake::Mistake;

/// What came of adding a game.
pub enum Merged {
    /// This game was here already, and holds all of it.
    Known(Box<StoredGame>),
    /// The game has this id now, and has taken the place of any earlier copies.
    Added { id: String, replaced: Vec<StoredGame> },
}

impl Archive<'_> {
    pub async fn merge(self, game: &StoredGame) -> Result<Merged> {
        let entries = self.entries(keys::under(&keys::seed(game.record.seed)), ALL).await?;
        self.merge_with(game.clone(), Some(alike(&entries, game))).await
    }

    /// As [`Archive::merge`], for one of many games.
    pub(super) async fn merge_among(
        self,
        game: &StoredGame,
        families: &mut Families,
    ) -> Result<Merged> {
        let seed = game.record.seed;
        let mut family = match families.remove(&seed) {
            Some(family) => family,
            None => self.family(seed).await?,
        };
        // An empty family was read in this transaction, so no other tab has added to it since.
        if family.is_empty() {
            return self.merge_with(game.clone(), None).await;
        }
        let merged = self.merge_with(game.clone(), Some(family.relatives(game))).await?;
        if let Merged::Added { id, replaced } = &merged {
            replaced.iter().for_each(|earlier| family.remove(earlier));
            family.add(&StoredGame { id: id.clone(), ..game.clone() });
        }
        families.extend(family.has_several().then_some((seed, family)));
        Ok(merged)
    }

    /// Given the ids of the games that may be this one, or `None` if no game here has its pieces.
    async fn merge_with(
        self,
        mut game: StoredGame,
        relatives: Option<Vec<String>>,
    ) -> Result<Merged> {
        let mut replaced = Vec::new();
        for id in relatives.iter().flatten() {
            let Some(here) = self.game(id).await? else { continue };
            if here.supersedes(&game) {
                return Ok(Merged::Known(here.into()));
            } else if game.supersedes(&here) {
                game.rival = game.rival.or(here.rival.clone());
                replaced.push(here);
            }
        }
        for earlier in &replaced {
            self.delete(&earlier.id).await?;
        }
        // A backup's games have no ids, and no other may take the id of a game that stays.
        if game.id.is_empty() || self.entry(&game.id).await?.is_some() {
            let code = game.replay.as_ref().map(ToString::to_string).unwrap_or_default();
            let checksum = checksum_of(&format!("{}{code}", game.record.fields()));
            game.id = format!("{}{checksum}", game.record.played);
            // Another tab that imports the same backup has got there first.
            if relatives.is_some() && self.entry(&game.id).await?.is_some() {
                return Ok(Merged::Known(game.into()));
            }
        }
        self.write(&game, 0).await?;
        Ok(Merged::Added { id: game.id, replaced })
    }

    /// Of two copies, the one that has come further stands. True if that is the new one.
    pub async fn merge_mistake(self, mistake: &Mistake) -> Result<bool> {
        let progress = |it: &Mistake| (it.schedule, it.conditions);
        let here = self.mistake(&mistake.id).await?;
        let is_further = here.is_none_or(|here| progress(&here) < progress(mistake));
        if is_further {
            self.put_mistake(mistake).await?;
        }
        Ok(is_further)
    }

    /// One that is already known keeps its progress.
    pub async fn add_mistake(self, mistake: &Mistake) -> Result<()> {
        match self.mistake(&mistake.id).await? {
            Some(_) => Ok(()),
            None => self.put_mistake(mistake).await,
        }
    }

    /// The new copy stands, unless it lacks a verdict that was dismissed here.
    pub async fn merge_insight(self, name: &str, insight: &Insight) -> Result<()> {
        let here = self.insight(name).await?.and_then(|text| Insight::read(&text));
        match here.is_none_or(|here| insight.dismisses_all_of(&here)) {
            true => self.put_insight(name, &insight.text()),
            false => Ok(()),
        }
    }

    pub fn put_insight(self, name: &str, text: &str) -> Result<()> {
        self.0.put(&keys::insight(name), text)
    }

    /// Changes an entry of training, given what is stored of it. No other tab comes in between.
    pub async fn change_training(
        self,
        name: &str,
        change: impl FnOnce(&Fields) -> Fields,
    ) -> Result<()> {
        let key = keys::training(name);
        let here = Fields::parse(&self.get(&key).await?.unwrap_or_default());
        self.0.put(&key, &change(&here).to_string())
    }

    /// Keeps a value that cannot be read where no other overwrites it.
    pub fn set_aside(self, name: &str, value: &str) -> Result<()> {
        self.0.put(&keys::unreadable(name, value), value)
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

    pub(super) async fn mistake(self, id: &str) -> Result<Option<Mistake>> {
        let text = self.get(&format!("{}{id}", keys::MISTAKES)).await?;
        Ok(text.and_then(|text| Mistake::read(id, &Fields::parse(&text))))
    }

    pub(super) async fn put_mistake(self, mistake: &Mistake) -> Result<()> {
        if let Some(before) = self.mistake(&mistake.id).await? {
            self.remove_mistake(&before)?;
        }
        keys::of_mistake(mistake).try_for_each(|key| self.0.put(&key, &mistake.text()))
    }

    pub(super) fn remove_mistake(self, mistake: &Mistake) -> Result<()> {
        keys::of_mistake(mistake).try_for_each(|key| self.0.delete(keys::only(&key)))
    }
}
