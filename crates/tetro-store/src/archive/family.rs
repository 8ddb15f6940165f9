//! Finds the stored games that a game may continue, or be continued by, without a look at each game
//! that has the same pieces.

use super::{ALL, Archive, Result, keys};
use crate::game::{Entry, StoredGame};
use futures_util::future::try_join_all;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// Games that share this many steps, to the millisecond, are branches of one game, and so are few.
const OPENING_STEPS: usize = 256;

/// The games of one seed, by the hashes of their first steps.
#[derive(Default)]
pub struct Family(BTreeMap<Vec<u64>, Vec<Entry>>);

/// The families of several games that an import has met, by seed. Each is read only once.
pub type Families = BTreeMap<u64, Family>;

impl Archive<'_> {
    pub(super) async fn family(self, seed: u64) -> Result<Family> {
        let mut family = Family::default();
        for entry in self.entries(keys::under(&keys::seed(seed)), ALL).await? {
            family.add(&self.load(entry).await?);
        }
        Ok(family)
    }

    /// Reads those that are missing all at once, since each wait for the database takes long.
    pub(super) async fn read_families(
        self,
        seeds: impl Iterator<Item = u64>,
        families: &mut Families,
    ) -> Result<()> {
        let missing = BTreeSet::from_iter(seeds.filter(|seed| !families.contains_key(seed)));
        let read = try_join_all(missing.iter().map(|&seed| self.family(seed))).await?;
        families.extend(missing.into_iter().zip(read));
        Ok(())
    }
}

impl Family {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_several(&self) -> bool {
        self.0.values().flatten().nth(1).is_some()
    }

    pub fn add(&mut self, game: &StoredGame) {
        self.0.entry(opening(game)).or_default().push(game.entry());
    }

    pub fn remove(&mut self, game: &StoredGame) {
        self.0.entry(opening(game)).or_default().retain(|entry| entry.id != game.id);
    }

    /// The ids of the games that may be this one, at an earlier or a later moment.
    pub fn relatives(&self, game: &StoredGame) -> Vec<String> {
        let steps = opening(game);
        let shorter = (0..steps.len()).filter_map(|length| self.0.get(&steps[..length]));
        let longer = self.0.range(steps.clone()..).take_while(|(it, _)| it.starts_with(&steps));
        alike(shorter.chain(longer.map(|(_, entries)| entries)).flatten(), game)
    }
}

/// The ids of the entries whose figures could be those of this game.
pub fn alike<'a>(entries: impl IntoIterator<Item = &'a Entry>, game: &StoredGame) -> Vec<String> {
    let is_alike =
        |it: &&Entry| it.record.may_hold(&game.record) || game.record.may_hold(&it.record);
    entries.into_iter().filter(is_alike).map(|entry| entry.id.clone()).collect()
}

/// An imported game has none, since its seed already stands for all of its steps.
fn opening(game: &StoredGame) -> Vec<u64> {
    let steps = game
        .replay
        .iter()
        .filter(|_| game.record.origin.is_none())
        .flat_map(|replay| replay.steps())
        .take(OPENING_STEPS);
    steps.map(|step| BuildHasherDefault::<DefaultHasher>::new().hash_one(step)).collect()
}
