//! Every game's record, and what follows from them.

use super::record::{Outcome, Record};
use crate::modes::Category;
use tetro_core::Mode;

pub struct Entry {
    pub id: String,
    pub record: Record,
    pub has_replay: bool,
}

#[derive(Default)]
pub struct History {
    /// Oldest first, because that is the order in which games are added.
    entries: Vec<Entry>,
}

impl History {
    pub fn newest_first(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.entries.iter().rev()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn get(&self, id: &str) -> Option<&Entry> {
        self.newest_first().find(|entry| entry.id == id)
    }

    pub fn insert(&mut self, entry: Entry) {
        let place =
            self.entries.partition_point(|other| other.record.played <= entry.record.played);
        self.entries.insert(place, entry);
    }

    pub fn remove(&mut self, id: &str) -> Option<Entry> {
        let place = (0..self.entries.len()).rfind(|&place| self.entries[place].id == id)?;
        Some(self.entries.remove(place))
    }

    pub fn games(&self, category: Category) -> impl Iterator<Item = &Entry> {
        self.newest_first().filter(move |entry| entry.record.category == category)
    }

    /// Of equal results, the earliest.
    pub fn best(&self, category: Category) -> Option<&Entry> {
        let (mut best, mut most) = (None, None);
        for entry in &self.entries {
            if entry.record.category == category && entry.record.rank() > most {
                (best, most) = (Some(entry), entry.record.rank());
            }
        }
        best
    }

    /// One for each category that has a best, the most recently played first.
    pub fn bests(&self) -> Vec<&Entry> {
        let mut categories = Vec::new();
        for entry in self.newest_first() {
            if !categories.contains(&entry.record.category) {
                categories.push(entry.record.category);
            }
        }
        categories.iter().filter_map(|&category| self.best(category)).collect::<Vec<_>>()
    }

    pub fn wins(&self, category: Category) -> usize {
        self.games(category).filter(|entry| entry.record.rank().is_some()).count()
    }

    pub fn played_daily(&self, day: u32) -> bool {
        self.newest_first().any(|Entry { record, .. }| {
            record.category.mode == Mode::Daily
                && record.rank().is_some()
                && record.seed == day.into()
        })
    }

    /// Days in a row with a finished Daily. Until it is over, today cannot break the streak.
    pub fn streak(&self, today: u32) -> usize {
        let earlier = (0..today).rev().take_while(|&day| self.played_daily(day)).count();
        earlier + usize::from(self.played_daily(today))
    }

    /// Whose replay to give up for room: the oldest finished game's, then the oldest unfinished
    /// one's, but never a best's or the newest game's.
    pub fn most_expendable(&self, takes_room: impl Fn(&str) -> bool) -> Option<String> {
        let bests = self.bests();
        let is_best = |entry: &Entry| bests.iter().any(|best| best.id == entry.id);
        let (_, older) = self.entries.split_last()?;
        let is_spare =
            |entry: &&Entry| entry.has_replay && !is_best(entry) && takes_room(&entry.id);
        let spare = older.iter().filter(is_spare).collect::<Vec<_>>();
        let finished = spare.iter().find(|entry| entry.record.outcome != Outcome::Unfinished);
        Some(finished.or(spare.first())?.id.clone())
    }
}
