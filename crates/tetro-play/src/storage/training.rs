//! The player's progress in Train. Each entry has a count that only grows, by which two copies merge.
//!
//! Ratings are not stored. They follow from each puzzle's first try, in the order of those tries.

use super::archive::DAILY_PUZZLE;
use super::rating::{Encounter, Rating};
use super::schedule::Schedule;
use super::{Reply, Request, Storage};
use crate::fields::Fields;
use std::collections::BTreeMap;
use tetro_bot::Opener;
use tetro_puzzles::{Entry, Theme};

const PUZZLE: &str = "puzzle-";
/// A puzzle's rating is only an estimate.
const PUZZLE_DEVIATION: f64 = 120.0;

/// Something that is counted.
#[derive(Clone, Copy)]
pub enum Tally {
    /// The steps of a theme's lesson that are done.
    Lesson(Theme),
    /// The most puzzles solved in a rush.
    Rush,
    /// The last day whose puzzle was solved.
    Daily,
    /// The times that it was built in a drill.
    Built(Opener),
}

impl Tally {
    fn name(self) -> String {
        match self {
            Self::Lesson(theme) => format!("lesson-{}", theme.name()),
            Self::Rush => "rush".into(),
            Self::Daily => DAILY_PUZZLE.into(),
            Self::Built(opener) => format!("opener-{}", opener.slug()),
        }
    }
}

/// What the player has done with one puzzle.
struct Tries {
    count: u32,
    /// When the first was, in milliseconds since 1970, and whether it was clean.
    first: u64,
    passed: bool,
    theme: Theme,
    rating: u16,
    schedule: Schedule,
}

impl Tries {
    fn read(fields: &Fields) -> Option<Self> {
        Some(Self {
            count: fields.parsed("count")?,
            first: fields.parsed("first")?,
            passed: fields.parsed("passed")?,
            theme: fields.parsed("theme")?,
            rating: fields.parsed("rating").filter(|&rating| rating <= 4000)?,
            schedule: Schedule::read(fields)?,
        })
    }

    fn fields(&self) -> Fields {
        let mut fields = counting(self.count);
        fields.set("first", self.first);
        fields.set("passed", self.passed);
        fields.set("theme", self.theme.name());
        fields.set("rating", self.rating);
        self.schedule.write(&mut fields);
        fields
    }
}

fn counting(count: u32) -> Fields {
    let mut fields = Fields::stored();
    fields.set("count", count);
    fields
}

pub struct Training {
    puzzles: BTreeMap<String, Tries>,
    counts: BTreeMap<String, u32>,
    overall: Rating,
    by_theme: [Rating; Theme::ALL.len()],
}

impl Training {
    /// Takes in any reply to [`Storage::load_training`].
    pub fn follow(known: &mut Option<Self>, reply: &Reply) {
        if let Reply::Training(entries) = reply {
            *known = Some(Self::read(entries));
        }
    }

    fn read(entries: &[(String, String)]) -> Self {
        let (mut puzzles, mut counts) = (BTreeMap::new(), BTreeMap::new());
        for (name, text) in entries {
            let Ok(fields) = Fields::parse_stored(text) else { continue };
            match name.strip_prefix(PUZZLE) {
                Some(id) => puzzles.extend(Tries::read(&fields).map(|it| (id.to_owned(), it))),
                None => counts.extend(fields.parsed("count").map(|it| (name.clone(), it))),
            }
        }
        let mut firsts: Vec<_> =
            puzzles.values().map(|it| (it.first, it.theme, it.rating, it.passed)).collect();
        firsts.sort_by_key(|&(first, ..)| first);
        let mut training =
            Self { puzzles, counts, overall: Rating::NEW, by_theme: [Rating::NEW; _] };
        firsts
            .into_iter()
            .for_each(|(_, theme, rating, passed)| training.rate(theme, rating, passed));
        training
    }

    /// Overall, or in a theme.
    pub fn rating(&self, theme: Option<Theme>) -> u16 {
        theme.map_or(self.overall, |theme| self.by_theme[theme as usize]).value.round() as u16
    }

    pub fn has_tried(&self, id: &str) -> bool {
        self.puzzles.contains_key(id)
    }

    /// The ids of the failed puzzles that are to come back today.
    pub fn due(&self, today: u32) -> impl Iterator<Item = &str> {
        self.puzzles.iter().filter(move |(_, it)| it.schedule.is_due(today)).map(|(id, _)| &id[..])
    }

    pub fn count(&self, tally: Tally) -> u32 {
        self.counts.get(&tally.name()).copied().unwrap_or(0)
    }

    /// A lower count changes nothing.
    pub fn raise(&mut self, tally: Tally, count: u32, storage: &mut Storage) {
        if count > self.count(tally) {
            self.counts.insert(tally.name(), count);
            storage.keep_training(tally.name(), &counting(count));
        }
    }

    /// Only a puzzle's first try is rated.
    pub fn tried(&mut self, puzzle: &Entry, passed: bool, storage: &mut Storage) {
        let Entry { id, theme, rating, .. } = puzzle;
        if !self.has_tried(id) {
            self.rate(*theme, *rating, passed);
        }
        let (today, first) = (storage.host.day(), storage.host.unix_ms());
        let schedule = Schedule::due_on(today);
        let schedule = if passed { schedule.retired() } else { schedule };
        let new = Tries { count: 0, first, passed, theme: *theme, rating: *rating, schedule };
        let tries = self.puzzles.entry(id.clone()).or_insert(new);
        tries.count = tries.count.saturating_add(1);
        tries.schedule.attempted(passed, today);
        storage.keep_training(format!("{PUZZLE}{id}"), &tries.fields());
    }

    fn rate(&mut self, theme: Theme, rating: u16, is_won: bool) {
        let result = [Encounter { rating: rating.into(), deviation: PUZZLE_DEVIATION, is_won }];
        for rating in [&mut self.overall, &mut self.by_theme[theme as usize]] {
            *rating = rating.after(&result);
        }
    }
}

impl Storage {
    pub fn load_training(&mut self) {
        let request =
            Request::new(async |archive, _| Ok(Reply::Training(archive.training().await?)));
        self.ask(request.or_reply(Reply::Training(Vec::new())));
    }

    fn keep_training(&mut self, name: String, fields: &Fields) {
        let text = fields.to_string();
        self.ask(Request::change(async move |archive| archive.merge_training(&name, &text).await));
    }
}
