//! Adding a backup to what is here, and taking it out again.
//!
//! The whole file is checked before anything is added, so a damaged one changes nothing. Its items
//! are then added a few to a transaction, so that a game's saves and other tabs get their turns.

use super::backup::{self, BackupError, Item, TextFile};
use super::family::Families;
use super::merge::Merged;
use super::{Archive, Result, StoredStudy, keys, transact};
use crate::fields::Fields;
use crate::game::StoredGame;
use crate::insight::Insight;
use crate::mistake::Mistake;
use crate::tries;
use crate::{Database, StoreError, checksum_of};

/// More than a slice has of ordinary games, so that no transaction is left nearly empty.
const ITEMS_A_TRANSACTION: usize = 128;
/// The share of an import's time that checking the file takes.
const CHECKING: f32 = 0.1;

/// What an import has added.
#[derive(Clone, Debug, Default)]
pub struct Imported {
    pub new_games: u32,
    /// Games that were here, and that the backup has more of.
    pub continued_games: u32,
    pub bests: u32,
    pub reviews: u32,
    pub mistakes: u32,
    pub studies: u32,
    pub has_training: bool,
    /// The puzzle rating before and after, if it has changed.
    pub rating: Option<(u16, u16)>,
    pub set_aside: u32,
    /// The settings of each backup in the file. The app takes these in.
    pub settings: Vec<Fields>,
    pub changes: Vec<Change>,
}

/// One thing that an import did, with what it takes to undo that.
#[derive(Clone, Debug)]
pub enum Change {
    Game { id: String, replaced: Vec<StoredGame> },
    Mistake { before: Option<Box<Mistake>>, after: Box<Mistake> },
    Value { key: String, before: Option<String>, after: String },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NotImported {
    Unreadable(BackupError),
    /// The database refused it, and what had been added has been taken out.
    Refused(StoreError),
    /// The database refused it, and some of it may have stayed.
    BrokenOff,
}

/// Adds every backup in a file. `progress` is told what share of the work is done.
pub async fn import(
    database: &dyn Database,
    file: &dyn TextFile,
    progress: &dyn Fn(f32),
) -> Result<Imported, NotImported> {
    for slice in backup::read(file) {
        let (_, share) = slice.map_err(NotImported::Unreadable)?;
        if share < 1.0 {
            progress(share * CHECKING);
            // Waiting for the database lets the page draw, and take input.
            transact(database, async |_| Ok(())).await.map_err(NotImported::Refused)?;
        }
    }
    let mut imported = Imported::default();
    let Err(error) = add_all(database, file, progress, &mut imported).await else {
        return Ok(imported);
    };
    let undone = undo(database, &imported.changes).await;
    Err(undone.map_or(NotImported::BrokenOff, |()| NotImported::Refused(error)))
}

/// Takes out what an import added, but for what the player has changed since.
pub async fn undo(database: &dyn Database, changes: &[Change]) -> Result<()> {
    for batch in changes.rchunks(ITEMS_A_TRANSACTION) {
        let undo_batch = async |archive: Archive| {
            for change in batch.iter().rev() {
                archive.undo(change).await?;
            }
            Ok(())
        };
        transact(database, undo_batch).await?;
    }
    Ok(())
}

async fn add_all(
    database: &dyn Database,
    file: &dyn TextFile,
    progress: &dyn Fn(f32),
    imported: &mut Imported,
) -> Result<()> {
    let (mut families, mut training) = (Families::new(), Vec::new());
    let mut slices = backup::read(file).flatten().peekable();
    while let Some((items, share)) = slices.next() {
        for batch in items.chunks(ITEMS_A_TRANSACTION) {
            let add_batch = async |archive: Archive| {
                archive.read_families(batch.iter().filter_map(Item::seed), &mut families).await?;
                for item in batch {
                    archive.add(item, &mut families, &mut training, imported).await?;
                }
                // The next slice is parsed while the database writes.
                slices.peek();
                Ok(())
            };
            transact(database, add_batch).await?;
        }
        progress(CHECKING + share * (1.0 - CHECKING));
    }
    let finish = async |archive: Archive| {
        let bests = archive.bests().await?;
        let is_best = |change: &&Change| matches!(change, Change::Game { id, .. } if bests.iter().any(|it| it.entry.id == *id));
        imported.bests = imported.changes.iter().filter(is_best).count() as u32;
        archive.add_training(&training, imported).await
    };
    transact(database, finish).await
}

impl Archive<'_> {
    /// Entries of training are only gathered, since a rating follows from all of them together.
    async fn add(
        self,
        item: &Item,
        families: &mut Families,
        training: &mut Vec<(String, String)>,
        imported: &mut Imported,
    ) -> Result<()> {
        match item {
            Item::Settings(settings) => imported.settings.push(settings.clone()),
            Item::Training(name, text) => training.push((name.clone(), text.clone())),
            Item::Game(game) => {
                if let Merged::Added { id, replaced } = self.merge_among(game, families).await? {
                    imported.new_games += u32::from(replaced.is_empty());
                    imported.continued_games += u32::from(!replaced.is_empty());
                    imported.changes.push(Change::Game { id, replaced });
                }
            }
            Item::Mistake(mistake) => {
                let before = self.mistake(&mistake.id).await?.map(Box::new);
                if self.merge_mistake(mistake).await? {
                    imported.mistakes += 1;
                    imported.changes.push(Change::Mistake { before, after: mistake.clone() });
                }
            }
            Item::Insight(name, text) => {
                let adds_to = |here: &str| match (Insight::read(here), Insight::read(text)) {
                    (Some(here), Some(theirs)) => {
                        theirs.dismisses_all_of(&here) && !here.dismisses_all_of(&theirs)
                    }
                    _ => false,
                };
                let before = self.insight(name).await?;
                if before.as_deref().is_none_or(adds_to) {
                    imported.reviews += 1;
                    imported.changes.push(self.change(keys::insight(name), before, text)?);
                }
            }
            Item::Study(study) => self.add_study(study, imported).await?,
            Item::Unreadable(name, value) => {
                let key = keys::unreadable(name, value);
                if self.get(&key).await?.is_none() {
                    imported.set_aside += 1;
                    imported.changes.push(self.change(key, None, value)?);
                }
            }
        }
        Ok(())
    }

    /// A study that differs from the one here is added beside it, under an id that its code decides.
    async fn add_study(self, study: &StoredStudy, imported: &mut Imported) -> Result<()> {
        for id in [study.id.clone(), checksum_of(&study.code)] {
            match self.study(&id).await? {
                Some(here) if here.code == study.code => break,
                Some(_) => {}
                None => {
                    imported.studies += 1;
                    for (key, value) in (StoredStudy { id, ..study.clone() }).values() {
                        imported.changes.push(self.change(key, None, &value)?);
                    }
                    break;
                }
            }
        }
        Ok(())
    }

    async fn add_training(
        self,
        theirs: &[(String, String)],
        imported: &mut Imported,
    ) -> Result<()> {
        let here = tries::Entries::from_iter(self.training().await?);
        let merged = tries::merge(&here, theirs);
        for (name, text) in merged.iter().filter(|&(name, text)| here.get(name) != Some(text)) {
            imported.has_training = true;
            imported.changes.push(self.change(
                keys::training(name),
                here.get(name).cloned(),
                text,
            )?);
        }
        let [before, after] = [&here, &merged].map(|entries| tries::Ratings::of(entries).get(None));
        imported.rating = (before != after).then_some((before, after));
        Ok(())
    }

    fn change(self, key: String, before: Option<String>, after: &str) -> Result<Change> {
        self.0.put(&key, after)?;
        Ok(Change::Value { key, before, after: after.into() })
    }

    async fn undo(self, change: &Change) -> Result<()> {
        match change {
            Change::Game { id, replaced } => {
                if self.delete(id).await?.is_some() {
                    for game in replaced {
                        self.merge(game).await?;
                    }
                }
            }
            Change::Mistake { before, after } => match before {
                _ if self.mistake(&after.id).await?.as_ref() != Some(after) => {}
                Some(before) => self.put_mistake(before).await?,
                None => self.remove_mistake(after)?,
            },
            Change::Value { key, before, after } => match before {
                _ if self.get(key).await?.as_ref() != Some(after) => {}
                Some(before) => self.0.put(key, before)?,
                None => self.0.delete(keys::only(key))?,
            },
        }
        Ok(())
    }
}
