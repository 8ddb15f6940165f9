//! What the menus show of the archive. None of it reads more as the history grows.

use super::{ALL, Archive, Result, id_in, keys, read_entry};
use crate::Category;
use crate::fields::Fields;
use crate::game::Entry;
use crate::mistake::Mistake;
use crate::record::{IMPORTED, Outcome};
use std::ops::RangeInclusive;
use tetro_core::{Mode, Replay};

/// The entry of training that counts the day of the last daily puzzle solved.
pub const DAILY_PUZZLE: &str = "daily";
/// Starts the name of an entry of training that counts a stage's stars.
pub const STARS: &str = "stage-";
const CHARTED_GAMES: u32 = 40;
const MOST_DUE_COUNTED: u32 = 99;
/// How many games are read at a time in the search for the last that was played here.
const GAMES_A_LOOK: u32 = 8;

/// What home shows, as of one day.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overview {
    /// One for each category.
    pub bests: Vec<Best>,
    pub has_games: bool,
    /// The last game that was played here, rather than opened from outside.
    pub newest: Option<Entry>,
    /// The id of today's game, while it is unfinished.
    pub unfinished_daily: Option<String>,
    /// The id of the latest game of Zen, whose well is played on.
    pub zen: Option<String>,
    /// The stars of each stage that has any, with its number.
    pub stars: Vec<(u8, u8)>,
    /// Days in a row with a finished Daily. Until it is over, today cannot break the streak.
    pub streak: u32,
    pub played_daily: bool,
    /// The day that this was read on.
    pub today: u32,
    /// Of the mistakes not yet learnt, the one that is due first.
    pub next_mistake: Option<Mistake>,
    pub mistakes_due: usize,
    /// The last day whose puzzle was solved.
    pub daily_puzzle_day: u32,
}

impl Overview {
    /// How long the streak was on a day. `None` for a day that is not in it.
    pub fn streak_on(&self, day: u32) -> Option<u32> {
        let days_since = self.today.checked_sub(day + u32::from(!self.played_daily))?;
        self.streak.checked_sub(days_since).filter(|&days| days > 0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Best {
    pub entry: Entry,
    /// In Versus.
    pub wins: u32,
    /// When its category last had a result.
    pub last_played: u64,
}

/// What Records shows besides.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    /// The newest first.
    pub games: Vec<Entry>,
    pub has_more: bool,
    /// Of the latest games, those that show the player's form. An imported game may be anyone's, so
    /// it counts only among its kind.
    pub lately: Vec<Entry>,
    /// A category, and its latest results, the newest first.
    pub chart: Option<(Category, Vec<u64>)>,
}

impl Overview {
    pub fn stars_of(&self, stage: u8) -> u8 {
        self.stars.iter().find(|it| it.0 == stage).map_or(0, |it| it.1)
    }

    pub fn all_stars(&self) -> u32 {
        self.stars.iter().map(|it| u32::from(it.1)).sum()
    }

    /// The first stage that has no star. It is past the last once they all have one.
    pub fn next_stage(&self) -> u8 {
        (1..u8::MAX).find(|&stage| self.stars_of(stage) == 0).unwrap_or(u8::MAX)
    }
    pub fn best(&self, category: Category) -> Option<&Best> {
        self.bests.iter().find(|best| best.entry.record.category == category)
    }
}

impl Archive<'_> {
    pub async fn overview(self, today: u32) -> Result<Overview> {
        let (streak, played_daily) = self.streak(today).await?;
        let next = self.0.read(keys::under(keys::DUE), 1).await?.pop();
        let due = self.0.read(keys::DUE.into()..keys::due(today + 1), MOST_DUE_COUNTED).await?;
        let daily = self.get(&keys::training(DAILY_PUZZLE)).await?;
        Ok(Overview {
            bests: self.bests().await?,
            has_games: !self.0.read(keys::under(keys::HISTORY), 1).await?.is_empty(),
            newest: self.newest_own().await?,
            unfinished_daily: self.unfinished_daily(today).await?,
            zen: self.zen().await?,
            stars: self.stars().await?,
            streak,
            played_daily,
            today,
            next_mistake: next
                .and_then(|(key, text)| Mistake::read(id_in(&key), &Fields::parse(&text))),
            mistakes_due: due.len(),
            daily_puzzle_day: Fields::parse(&daily.unwrap_or_default())
                .parsed("count")
                .unwrap_or(0),
        })
    }

    pub async fn listing(
        self,
        rows: u32,
        shelf: &str,
        charted: Option<Category>,
    ) -> Result<Listing> {
        let list = if shelf.is_empty() { keys::HISTORY.into() } else { keys::shelf(shelf) };
        let mut games = self.entries(keys::under(&list), rows.max(CHARTED_GAMES) + 1).await?;
        let has_more = games.len() > rows as usize;
        let lately = games
            .iter()
            .take(CHARTED_GAMES as usize)
            .filter(|it| {
                it.record.shows_form() && it.record.origin.is_some() == (shelf == IMPORTED)
            })
            .cloned()
            .collect();
        games.truncate(rows as usize);
        let Some(category) = charted else {
            return Ok(Listing { games, has_more, lately, chart: None });
        };
        let latest = self.entries(keys::under(&keys::results(category)), CHARTED_GAMES).await?;
        let results = latest.iter().filter_map(|entry| entry.record.result()).collect();
        Ok(Listing { games, has_more, lately, chart: Some((category, results)) })
    }

    pub async fn failures(self, seed: u64) -> Result<usize> {
        let games = self.entries(keys::under(&keys::seed(seed)), ALL).await?;
        let tries =
            games.iter().map(|it| &it.record).filter(|it| it.is_own() && it.has_substance());
        Ok(tries.filter(|it| it.outcome != Outcome::Completed).count())
    }

    pub async fn dailies(self, days: RangeInclusive<u32>) -> Result<Vec<(u32, u64)>> {
        let [first, last] =
            [*days.start(), *days.end()].map(|day| keys::at(keys::DAILIES, day.into()));
        let games = self.entries(last..keys::past(&first), ALL).await?;
        Ok(games.iter().map(|it| (it.record.seed as u32, it.record.score)).collect())
    }

    /// The replays of the first games with these pieces.
    pub async fn replays_with(self, seed: u64) -> Result<Vec<Replay>> {
        let mut replays = Vec::new();
        for entry in self.entries(keys::under(&keys::seed(seed)), CHARTED_GAMES).await? {
            replays.extend(self.load(entry).await?.replay);
        }
        Ok(replays)
    }

    pub async fn insight(self, name: &str) -> Result<Option<String>> {
        self.get(&keys::insight(name)).await
    }

    /// Each entry's name and text. There is at most one for a puzzle, however long it is played.
    pub async fn training(self) -> Result<Vec<(String, String)>> {
        let entries = self.0.read(keys::under(keys::TRAINING), ALL).await?;
        Ok(entries.into_iter().map(|(key, text)| (id_in(&key).into(), text)).collect())
    }

    /// The best of a category, leaving one game out.
    pub async fn best_but(self, category: Category, id: &str) -> Result<Option<Entry>> {
        let two = self.entries(keys::under(&keys::bests(category)), 2).await?;
        Ok(two.into_iter().find(|entry| entry.id != id))
    }

    /// The search skips from the newest result of one category to that of the next.
    pub(super) async fn bests(self) -> Result<Vec<Best>> {
        let (mut bests, mut rest) = (Vec::new(), keys::under(keys::RESULTS));
        while let Some((key, value)) = self.0.read(rest.clone(), 1).await?.pop() {
            rest.start = keys::only(&key).end;
            let Some(Entry { record, .. }) = read_entry(&key, &value) else { continue };
            rest.start = keys::past(&keys::results(record.category));
            let wins =
                if record.category.mode == Mode::Versus { self.wins(&record).await? } else { 0 };
            if let Some(entry) = self.best_but(record.category, "").await? {
                bests.push(Best { entry, wins, last_played: record.played });
            }
        }
        Ok(bests)
    }

    async fn newest_own(self) -> Result<Option<Entry>> {
        let mut rest = keys::under(keys::HISTORY);
        while let batch @ [.., (last, _)] = &self.0.read(rest.clone(), GAMES_A_LOOK).await?[..] {
            let mut entries = batch.iter().filter_map(|(key, value)| read_entry(key, value));
            if let Some(own) = entries.find(|entry| entry.record.is_own()) {
                return Ok(Some(own));
            }
            rest.start = keys::only(last).end;
        }
        Ok(None)
    }

    async fn zen(self) -> Result<Option<String>> {
        let games = self.entries(keys::under(&keys::shelf(Mode::Zen.name())), GAMES_A_LOOK).await?;
        Ok(games
            .into_iter()
            .find(|it| it.can_resume() && !it.record.chosen_seed)
            .map(|entry| entry.id))
    }

    async fn stars(self) -> Result<Vec<(u8, u8)>> {
        let entries = self.values(keys::under(&keys::training(STARS))).await?;
        let stars = |(key, text): &(String, String)| {
            Some((
                id_in(key).strip_prefix(STARS)?.parse().ok()?,
                Fields::parse(text).parsed::<u8>("count")?.min(3),
            ))
        };
        Ok(entries.iter().filter_map(stars).collect())
    }

    async fn unfinished_daily(self, today: u32) -> Result<Option<String>> {
        let games = self.entries(keys::under(&keys::replaceable(today.into())), ALL).await?;
        let dailies = games.into_iter().filter(|it @ Entry { record, .. }| {
            it.can_resume() && record.category.mode == Mode::Daily && !record.chosen_seed
        });
        Ok(dailies.max_by_key(|entry| entry.record.played).map(|entry| entry.id))
    }

    /// The streak's length, and whether today is in it.
    async fn streak(self, today: u32) -> Result<(u32, bool)> {
        let mut rest = keys::at(keys::DAILIES, today.into())..keys::past(keys::DAILIES);
        let (mut streak, mut has_today, mut earliest) = (0, false, u64::from(today));
        loop {
            let batch = self.batch(&mut rest).await?;
            for day in
                batch.iter().filter_map(|(key, value)| Some(read_entry(key, value)?.record.seed))
            {
                if day + 1 < earliest {
                    return Ok((streak, has_today));
                }
                streak += u32::from(day < earliest || streak == 0);
                (has_today, earliest) = (has_today || day == u64::from(today), day);
            }
            if batch.is_empty() {
                return Ok((streak, has_today));
            }
        }
    }
}
