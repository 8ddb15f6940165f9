//! The database's keys. `docs/formats.md` describes them.
//!
//! Besides its own key, a game's entry is copied under one for each list that it is in. So any page
//! of any list is one read, however many games there are.

use crate::Category;
use crate::checksum_of;
use crate::game::Entry;
use crate::mistake::Mistake;
use std::ops::Range;
use tetro_core::{Mode, Preset};

pub const CURRENT: &str = "current";
pub const SETTINGS: &str = "settings";
pub const GAMES: &str = "game/";
pub const HISTORY: &str = "history/";
pub const FALSE_STARTS: &str = "false-start/";
pub const RESULTS: &str = "results/";
pub const DAILIES: &str = "daily/";
pub const MISTAKES: &str = "mistake/";
pub const DUE: &str = "due/";
pub const INSIGHTS: &str = "insight/";
pub const SUMMARIES: &str = "summary/";
pub const STUDIES: &str = "study/";
pub const STUDY_LIST: &str = "studies/";
pub const TRAINING: &str = "training/";
pub const UNREADABLE: &str = "unreadable/";

pub fn only(key: &str) -> Range<String> {
    key.into()..format!("{key}\0")
}

/// Every key that starts with `prefix`.
pub fn under(prefix: &str) -> Range<String> {
    prefix.into()..past(prefix)
}

/// A key after all that start with `prefix`, and before any other.
pub fn past(prefix: &str) -> String {
    format!("{prefix}\u{ffff}")
}

/// Sorts greater numbers first.
fn descending(number: u64) -> String {
    format!("{:016x}/", !number)
}

pub fn game(id: &str) -> String {
    format!("{GAMES}{id}")
}

pub fn replay(id: &str) -> String {
    format!("replay/{id}/")
}

pub fn part(id: &str, number: usize) -> String {
    format!("{}{number:06}", replay(id))
}

pub fn rival(id: &str) -> String {
    format!("rival/{id}")
}

pub fn insight(name: &str) -> String {
    format!("{INSIGHTS}{name}")
}

pub fn summary(name: &str) -> String {
    format!("{SUMMARIES}{name}")
}

pub fn training(name: &str) -> String {
    format!("{TRAINING}{name}")
}

pub fn unreadable(name: &str, value: &str) -> String {
    format!("{UNREADABLE}{}/{name}", checksum_of(value))
}

/// Where a list that has the greatest first comes to this number.
pub fn at(list: &str, number: u64) -> String {
    format!("{list}{}", descending(number))
}

pub fn shelf(name: &str) -> String {
    format!("shelf/{name}/")
}

pub fn results(category: Category) -> String {
    format!("{RESULTS}{}", name(category))
}

pub fn bests(category: Category) -> String {
    format!("best/{}", name(category))
}

pub fn wins(category: Category) -> String {
    format!("wins/{}", name(category))
}

/// Games with these pieces.
pub fn seed(seed: u64) -> String {
    format!("seed/{seed}/")
}

/// The keys of the games that a later copy may replace.
pub fn replaceable(seed: u64) -> String {
    format!("seed/{seed}/replaceable/")
}

/// Every key that holds an entry.
pub fn of_entry(Entry { id, record, .. }: &Entry) -> Vec<String> {
    let (category, newest) = (record.category, descending(record.played));
    let list = if record.has_substance() { HISTORY } else { FALSE_STARTS };
    let family = if record.is_replaceable() { replaceable } else { seed };
    let mut lists = vec![GAMES.into(), format!("{list}{newest}"), family(record.seed)];
    lists.extend(record.has_substance().then(|| shelf(record.shelf()) + &newest));
    if let Some(rank) = record.rank() {
        lists.push(results(category) + &newest);
        // Of equal results, the earliest is the best.
        lists.push(bests(category) + &descending(rank) + &descending(!record.played));
        lists.extend((category.mode == Mode::Daily).then(|| at(DAILIES, record.seed)));
    }
    lists.into_iter().map(|list| list + id).collect()
}

pub fn due(day: u32) -> String {
    format!("{DUE}{day:010}/")
}

/// Every key that holds a mistake.
pub fn of_mistake(mistake: &Mistake) -> impl Iterator<Item = String> {
    let lists =
        [Some(MISTAKES.into()), (!mistake.schedule.is_learnt()).then(|| due(mistake.schedule.due))];
    lists.into_iter().flatten().map(|list| list + &mistake.id)
}

fn name(Category { mode, level, goal, pace, rules, .. }: Category) -> String {
    match (pace, rules.unwrap_or_default()) {
        (0, Preset::Tetro) => format!("{mode}-{level}-{goal}/"),
        (_, rules) => format!("{mode}-{level}-{goal}-{pace}-{}/", rules.name()),
    }
}
