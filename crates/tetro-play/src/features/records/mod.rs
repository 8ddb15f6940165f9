//! The records screen: bests, trends, the history, and the room that it all takes.

mod backlog;
pub mod english;
mod trends;

use crate::context::Context;
use crate::effect::Effect;
use crate::input::confirms;
use crate::modes::can_race;
use crate::page::Page;
use crate::text::{self, Text, clock, ratio};
use crate::thinking::{Answer, Job};
use crate::ui::{Next, Screen, commands, place, screen_of};
use backlog::Backlog;
use english as say;
use std::cmp::Reverse;
use tetro_core::{Mode, Setup};
use tetro_store::{
    Best, Category, Entry, Expendable, Fields, Insight, Insights, Listing, Outcome, Record, Reply,
    StoredGame, Transfer, is_ranked_by_time,
};

commands! {
    enum Command {
        "chart" => Chart(String),
        "more" => More,
        "filter" => Filter(String),
        "delete" => Delete(String),
        "undelete" => Undelete(String),
        "drop" => Drop(Expendable),
    }
}

const ROWS_A_PAGE: u32 = 20;

pub fn open(place: &Fields, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match screen_of(place) {
        "records" => Box::new(RecordsScreen::new(place, context)),
        _ => return None,
    })
}

#[derive(Default)]
pub struct RecordsScreen {
    rows: u32,
    /// The only [shelf](Record::shelf) that is shown, unless it is empty.
    shelf: String,
    /// What the player has chosen to chart.
    charted: Option<Category>,
    listing: Listing,
    insights: Insights,
    backlog: Backlog,
    /// Deleted games keep their rows while the screen is open, so that deleting can be undone.
    deleted: Vec<StoredGame>,
    /// What one more press gives up, and when the first came.
    giving_up: Option<(Expendable, u64)>,
}

impl RecordsScreen {
    fn new(place: &Fields, context: &mut Context) -> Self {
        refresh(context);
        let (rows, shelf) = (place.parsed("rows"), place.parsed("shelf"));
        Self {
            rows: rows.unwrap_or(ROWS_A_PAGE),
            shelf: shelf.unwrap_or_default(),
            ..Self::default()
        }
    }

    /// The most recently played first.
    fn bests<'a>(&self, context: &'a Context) -> Vec<&'a Best> {
        let mut bests: Vec<_> =
            context.storage.overview.bests.iter().filter(|best| self.shows(&best.entry)).collect();
        bests.sort_by_key(|best| Reverse(best.last_played));
        bests
    }

    fn shows(&self, game: &Entry) -> bool {
        self.shelf.is_empty() || self.shelf == game.record.shelf()
    }

    fn list(&self, context: &mut Context) {
        let latest = self.bests(context).first().map(|best| best.entry.record.category);
        context.storage.list(self.rows, self.shelf.clone(), self.charted.or(latest));
    }

    fn review_backlog(&mut self, context: &mut Context) {
        if context.storage.transfer.is_none() {
            self.backlog.carry_on(
                self.listing.games.iter().chain(&self.listing.lately),
                &self.insights,
                context,
            );
        }
    }

    fn show_history(&self, page: &mut Page, context: &Context) {
        let is_deleted = |entry: &Entry| self.deleted.iter().any(|game| game.id == entry.id);
        let mut games: Vec<_> =
            self.listing.games.iter().filter(|it| !is_deleted(it)).cloned().collect();
        let deleted = self.deleted.iter().map(StoredGame::entry).filter(|it| self.shows(it));
        games.extend(deleted.map(|entry| Entry { parts: 0, ..entry }));
        games.sort_by_key(|entry| Reverse(entry.record.played));
        page.flag("no-games", games.is_empty() && !context.storage.overview.has_games);
        page.flag("more-games", self.listing.has_more);
        let of_match = |entry: &Entry| entry.record.round.map(|round| round.of_match);
        let matches = games.chunk_by(|a, b| of_match(a).is_some() && of_match(a) == of_match(b));
        let rows = matches.flat_map(|rounds| {
            rounds
                .iter()
                .enumerate()
                .map(move |(index, entry)| (entry, (index == 0).then_some(rounds)))
        });
        page.list("history", rows, |row, (entry, rounds)| {
            let round = entry.record.round;
            let title = round.map_or(context.title(&entry.record), |it| say::round(it.number));
            show_game(row, entry, title);
            row.flag("in-match", round.is_some());
            row.flag("can-report", entry.has_replay() && entry.record.is_round());
            row.flag("can-review", entry.has_replay() && !entry.record.is_round());
            row.text("match", round.and(rounds).map(|_| context.title(&entry.record)));
            row.text("rounds", round.and(rounds).map(rounds_won));
            row.text("details", details(&entry.record, self.insights.of(&entry.record)));
            row.flag("deleted", is_deleted(entry));
            row.text(
                "about-delete",
                say::delete_game(context.title(&entry.record), text::outcome(&entry.record)),
            );
        });
    }

    fn show_bests(&self, page: &mut Page, context: &Context) {
        let overview = &context.storage.overview;
        let charted = self.listing.chart.as_ref().map(|&(category, _)| category);
        let bests = self.bests(context);
        page.flag("no-bests", bests.is_empty());
        page.list("bests", bests, |row, Best { entry, wins, .. }| {
            let category = entry.record.category;
            show_game(row, entry, context.title(&entry.record));
            row.state("charted", Some(category) == charted);
            row.text("wins", (category.mode == Mode::Versus).then(|| say::wins(*wins)));
            row.flag("can-race", entry.has_replay() && can_race(&Setup::new(category.mode, 0)));
        });
        page.text("streak", say::days(overview.streak));
    }

    fn show_storage(&self, page: &mut Page, context: &Context) {
        let (transfer, percent) = match context.storage.transfer {
            Some(Transfer::Import(share)) => (Some(say::importing()), Some((share * 100.0) as u32)),
            Some(Transfer::UndoingImport) => (Some(say::undoing_import()), None),
            Some(Transfer::Export(games)) => (Some(say::exporting(games)), None),
            None => (None, None),
        };
        page.text("transfer", transfer);
        match percent {
            Some(percent) => page.number("transferred", percent, 0..=100),
            None => page.data("transferred", ""),
        }
        let may_be_cleared =
            !context.storage.space.is_persistent && context.storage.overview.has_games;
        page.text("storage", may_be_cleared.then(say::space_not_persistent));
        // Each of these stands in for its notice, once that has gone.
        page.flag("can-undo-import", context.can_undo_import && context.notice.is_none());
        page.flag("can-save-file", context.has_file_to_save && context.notice.is_none());
        page.flag("short-of-space", context.storage.space.is_short());
        page.list("drops", Expendable::ALL, |row, kind| {
            let label = match kind {
                Expendable::Unfinished => say::unfinished_games(),
                Expendable::Friends => say::friends_games(),
                Expendable::OldReplays => say::old_replays(Expendable::OLD_DAYS),
            };
            let is_asked = self.giving_up.is_some_and(|(asked, _)| asked == kind);
            row.data("id", kind);
            row.text("label", label);
            row.text("prompt", if is_asked { say::delete_again() } else { say::delete() });
        });
    }
}

impl Screen for RecordsScreen {
    fn name(&self) -> &'static str {
        "records"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        self.show_bests(page, context);
        page.data("filter", &self.shelf);
        trends::show(page, &self.listing.lately, self.listing.chart.as_ref(), &self.insights);
        self.show_history(page, context);
        self.show_storage(page, context);
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        let giving_up = self.giving_up.take();
        match (&words.parse().ok()?, giving_up) {
            (Command::Chart(id), _) => {
                let best =
                    context.storage.overview.bests.iter().find(|best| best.entry.id == *id)?;
                self.charted = Some(best.entry.record.category);
                self.list(context);
            }
            (Command::Filter(name), _) => {
                (self.shelf, self.charted, self.rows) = (name.clone(), None, ROWS_A_PAGE);
                self.list(context);
            }
            (Command::More, _) => {
                self.rows += ROWS_A_PAGE;
                self.list(context);
            }
            (Command::Delete(id), _) => context.storage.delete(id),
            (Command::Undelete(id), _) => {
                let place = self.deleted.iter().position(|game| game.id == *id)?;
                context.storage.add(self.deleted.remove(place));
                refresh(context);
            }
            (&Command::Drop(kind), Some((asked, at))) if asked == kind => {
                match confirms(at, context.now) {
                    true => context.storage.give_up(kind),
                    false => self.giving_up = Some((asked, at)),
                }
            }
            (&Command::Drop(kind), _) => self.giving_up = Some((kind, context.now)),
        }
        Some(Next::Stay)
    }

    fn stored(&mut self, reply: &Reply, context: &mut Context) -> Next {
        match reply {
            Reply::Overview(_) => self.list(context),
            Reply::Listed(listing) => {
                let rest = listing.lately.iter().filter(|game| !listing.games.contains(game));
                context.storage.find_insights(
                    listing.games.iter().chain(rest).map(|it| it.record.clone()).collect(),
                );
                self.listing = listing.clone();
            }
            Reply::Insights(insights) => {
                self.insights = insights.clone();
                self.review_backlog(context);
            }
            Reply::Loaded(id, game) => {
                self.backlog.take_game(id, game.as_deref(), context);
                self.review_backlog(context);
            }
            Reply::Deleted(game) => {
                self.deleted.push((**game).clone());
                refresh(context);
            }
            &Reply::GaveUp(count) => {
                context.notify(say::deleted(count));
                refresh(context);
            }
            _ => {}
        }
        Next::Stay
    }

    fn place(&self) -> Fields {
        place("records").with("rows", Some(self.rows)).with("shelf", Some(&self.shelf))
    }

    fn job(&mut self) -> Option<Job> {
        self.backlog.job()
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        if let Some((record, insight)) = self.backlog.take_answer(answer, context) {
            context.storage.keep_insight(&record, &insight);
            self.insights.add(&record, insight);
            self.review_backlog(context);
        }
        Next::Stay
    }

    fn uncover(&mut self, context: &mut Context) {
        refresh(context);
    }
}

/// The overview that this brings is followed by a new listing.
fn refresh(context: &mut Context) {
    context.storage.refresh();
    context.effects.push(Effect::MeasureSpace);
}

/// It counts the rounds that are listed, which need not be all that were played.
fn rounds_won(rounds: &[Entry]) -> Text {
    let won = rounds.iter().filter(|it| it.record.outcome == Outcome::Completed).count();
    say::rounds_won(rounds.len(), won)
}

/// Nothing that the title or the result has said already.
fn details(record: &Record, insight: Option<&Insight>) -> Text {
    let (mode, is_completed) = (record.category.mode, record.outcome == Outcome::Completed);
    let speed = ratio(u64::from(record.placed) * 1000, record.time.into());
    let is_stage = record.category.stage.is_some();
    // A stage's stars count a second that has begun.
    let time = if is_stage { record.time.next_multiple_of(1000) } else { record.time };
    let has_told_lines = mode == Mode::Zen
        || (is_completed && (record.category.goal > 0 || record.result().is_none()));
    let has_told_time = match mode {
        Mode::Survival => true,
        // A win over people is only called that.
        Mode::Versus if !record.is_played_alone() => false,
        Mode::Ultra | Mode::Daily => is_completed,
        _ => is_completed && is_ranked_by_time(mode),
    };
    let details = [
        (is_stage || !has_told_lines).then(|| say::lines(record.lines)),
        (is_stage || !has_told_time).then(|| clock(time, 0)),
        (mode != Mode::Practice || record.origin.is_some()).then(|| say::speed(speed)),
        insight.filter(|_| record.placed > 0).map(|insight| say::accurate(insight.accuracy)),
        (record.chosen_seed && record.origin.is_none() && record.category.stage.is_none())
            .then(say::chosen_seed),
        record.pieces_in_file.map(|whole| say::first_pieces(record.placed, whole)),
    ];
    Text::dotted(details.into_iter().flatten())
}

fn show_game(row: &mut Page, entry @ Entry { id, record, .. }: &Entry, title: Text) {
    row.data("id", id);
    row.text("title", title);
    row.text("result", text::outcome(record));
    row.data("played", record.played);
    row.flag("has-replay", entry.has_replay());
    row.flag("can-resume", entry.can_resume());
}
