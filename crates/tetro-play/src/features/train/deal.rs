//! Which puzzle comes next.

use tetro_puzzles::{Collection, Entry, Theme};
use tetro_store::{Tally, Training};

pub const LESSON_STEPS: u32 = Collection::LESSON_STEPS as u32;
/// A puzzle is drawn from among so many of those nearest a rating.
const CHOICE: usize = 30;
/// Of today's easy, medium and hard puzzles.
pub const DAILY_RATINGS: [std::ops::Range<u16>; 3] = [400..800, 900..1600, 1600..2500];

/// A shipped puzzle, and its place in a lesson if it is dealt as part of one.
pub type Dealt<'a> = (&'a Entry, Option<u32>);

pub struct Dealer<'a> {
    pub collection: &'a Collection,
    pub training: &'a Training,
    pub random: u64,
    pub today: u32,
}

impl<'a> Dealer<'a> {
    /// A lesson that is under way, a failed puzzle that is due, or else a new one near the rating.
    /// A theme that is new to the player opens with its lesson.
    pub fn rated(&self, theme: Option<Theme>, seen: &[String]) -> Option<Dealt<'a>> {
        let is_wanted =
            |it: &Entry| theme.is_none_or(|theme| it.theme == theme) && !seen.contains(&it.id);
        let begun =
            Theme::ALL.into_iter().find(|&it| (1..LESSON_STEPS).contains(&self.steps_done(it)));
        if let Some(lesson) = theme.or(begun).and_then(|theme| self.lesson(theme)) {
            return Some(lesson);
        }
        let mut due = self.training.due(self.today).filter_map(|id| self.collection.get(id));
        let rating = self.training.rating(theme);
        let is_new = |it: &Entry| is_wanted(it) && !self.training.has_tried(&it.id);
        let new = || self.near(rating, is_new).or_else(|| self.near(rating, is_wanted));
        let entry = due.find(|it| is_wanted(it)).or_else(new)?;
        self.lesson(entry.theme).or(Some((entry, None)))
    }

    /// The same for everyone. The step is a prime, so every one has its day before any has a second.
    pub fn daily(&self, strength: usize) -> Option<Dealt<'a>> {
        let ratings = DAILY_RATINGS.get(strength)?;
        let all = self.collection.entries().iter();
        let pool: Vec<_> = all.filter(|it| ratings.contains(&it.rating)).collect();
        Some((pool[(u64::from(self.today) * 7919).checked_rem(pool.len() as u64)? as usize], None))
    }

    /// The hardest of today's puzzles whose ratings the player has come well into.
    pub fn strength(&self) -> usize {
        DAILY_RATINGS
            .iter()
            .rposition(|it| self.training.rating(None) >= it.start + 100)
            .unwrap_or(0)
    }

    /// Each is a little harder than the one before.
    pub fn rush(&self, played: u32, seen: &[String]) -> Option<Dealt<'a>> {
        let rating = 450 + 35 * played.min(60) as u16;
        Some((self.near(rating, |it| !seen.contains(&it.id))?, None))
    }

    fn steps_done(&self, theme: Theme) -> u32 {
        self.training.count(Tally::Lesson(theme))
    }

    fn lesson(&self, theme: Theme) -> Option<Dealt<'a>> {
        self.lesson_step(theme, self.steps_done(theme))
    }

    pub fn lesson_step(&self, theme: Theme, step: u32) -> Option<Dealt<'a>> {
        Some((*self.collection.lesson(theme).get(step as usize)?, Some(step)))
    }

    fn near(&self, rating: u16, is_wanted: impl Fn(&Entry) -> bool) -> Option<&'a Entry> {
        let lessons = Theme::ALL.map(|theme| self.collection.lesson(theme));
        let is_lesson = |it: &Entry| lessons[it.theme as usize].iter().any(|step| step.id == it.id);
        let all = self.collection.entries().iter();
        let mut pool: Vec<_> = all.filter(|it| is_wanted(it) && !is_lesson(it)).collect();
        pool.sort_by_key(|it| it.rating.abs_diff(rating));
        pool.get((self.random >> 32) as usize % CHOICE.min(pool.len()).max(1)).copied()
    }
}
