//! The player's progress in Train, the Descent and the Daily: ratings, the puzzles that come back, and counts that only grow.

use super::archive::{DAILY_PUZZLE, STARS};
use super::schedule::Schedule;
use super::tries::{self, Entries, PUZZLE, Ratings, Tries, counting};
use super::{Reply, Request, Storage};
use crate::fields::Fields;
use std::collections::BTreeMap;
use tetro_coach::Opener;
use tetro_puzzles::{Entry, Theme};

/// Something that is counted.
#[derive(Clone, Copy)]
pub enum Tally {
    /// The steps of a theme's lesson that are done.
    Lesson(Theme),
    /// The most puzzles solved in a rush.
    Rush,
    /// The last day on which one of its puzzles was solved.
    Daily,
    /// The same for the puzzle of one strength.
    DailyOf(usize),
    /// The times that it was built in a drill.
    Built(Opener),
    /// The most stars that a stage has given.
    Stars(u8),
    /// The best medal of a day's Daily: 1 for none, up to 4 for gold.
    Medal(u32),
}

impl Tally {
    fn name(self) -> String {
        match self {
            Self::Lesson(theme) => format!("lesson-{}", theme.name()),
            Self::Rush => "rush".into(),
            Self::Daily => DAILY_PUZZLE.into(),
            Self::DailyOf(strength) => format!("{DAILY_PUZZLE}-{strength}"),
            Self::Built(opener) => format!("opener-{}", opener.slug()),
            Self::Stars(stage) => format!("{STARS}{stage}"),
            Self::Medal(day) => format!("medal-{day}"),
        }
    }
}

pub struct Training {
    puzzles: BTreeMap<String, Tries>,
    counts: BTreeMap<String, u32>,
    ratings: Ratings,
}

impl Training {
    /// Takes in any reply to [`Storage::load_training`].
    pub fn follow(known: &mut Option<Self>, reply: &Reply) {
        if let Reply::Training(entries) = reply {
            *known = Some(Self::read(&entries.iter().cloned().collect()));
        }
    }

    fn read(entries: &Entries) -> Self {
        let count = |(name, text): (&String, &String)| {
            Some((name.clone(), Fields::parse_stored(text).ok()?.parsed("count")?))
        };
        Self {
            puzzles: tries::puzzles(entries).map(|(id, tries)| (id.into(), tries)).collect(),
            counts: entries
                .iter()
                .filter(|it| !it.0.starts_with(PUZZLE))
                .filter_map(count)
                .collect(),
            ratings: Ratings::of(entries),
        }
    }

    /// Overall, or in a theme.
    pub fn rating(&self, theme: Option<Theme>) -> u16 {
        self.ratings.get(theme)
    }

    pub fn has_tried(&self, id: &str) -> bool {
        self.puzzles.contains_key(id)
    }

    /// The day on which a failed puzzle comes back.
    pub fn comes_back(&self, id: &str) -> Option<u32> {
        self.puzzles.get(id).filter(|it| !it.schedule.is_learnt()).map(|it| it.schedule.due)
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
            storage.raise(tally, count);
        }
    }

    /// Only a puzzle's first try is rated. Another tab may have stored one, so the try is added to
    /// what is stored, and the reply corrects what is known here.
    pub fn tried(&mut self, puzzle: &Entry, passed: bool, storage: &mut Storage) {
        let &Entry { ref id, theme, rating, .. } = puzzle;
        let (today, first) = (storage.host.day(), storage.host.unix_ms());
        let schedule = Schedule::due_on(today);
        let schedule = if passed { schedule.retired() } else { schedule };
        let new = Tries { count: 0, first, passed, theme, rating, is_rated: true, schedule };
        if !self.has_tried(id) {
            self.ratings.add(&new);
        }
        let known = self.puzzles.get(id).copied().unwrap_or(new);
        self.puzzles.insert(id.clone(), known.attempted(passed, today));

        let name = format!("{PUZZLE}{id}");
        let add = move |stored: &Fields| {
            Tries::read(stored).unwrap_or(known).attempted(passed, today).fields()
        };
        storage.ask(Request::new(async move |archive| {
            archive.change_training(&name, add).await?;
            Ok(Reply::Training(archive.training().await?))
        }));
    }
}

impl Storage {
    /// A lower count than the stored one changes nothing.
    pub fn raise(&mut self, tally: Tally, count: u32) {
        let raised =
            move |stored: &Fields| counting(count.max(stored.parsed("count").unwrap_or(0)));
        self.ask(Request::change(async move |archive| {
            archive.change_training(&tally.name(), raised).await
        }));
    }
    pub fn load_training(&mut self) {
        self.ask(Request::new(async |archive| Ok(Reply::Training(archive.training().await?))));
    }
}
