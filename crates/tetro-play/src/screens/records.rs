//! The records screen: bests, a chart of progress, the history, and the room that it all takes.

use super::Command;
use super::screen::{Next, Screen};
use crate::context::Context;
use crate::effect::Effect;
use crate::input::confirms;
use crate::modes::{Category, can_race, is_timed, result_text};
use crate::page::{Page, chart};
use crate::storage::{Best, Entry, Expendable, Listing, Reply, Space, StoredGame, Transfer};
use crate::text::{Text, clock, say};
use tetro_core::{Mode, Setup};

const ROWS_A_PAGE: u32 = 20;

pub struct RecordsScreen {
    rows: u32,
    /// What the player has chosen to chart.
    charted: Option<Category>,
    listing: Listing,
    /// They keep their rows while the screen is open, so that deleting can be undone.
    deleted: Vec<StoredGame>,
    /// What one more press gives up, and when the first came.
    giving_up: Option<(Expendable, u64)>,
}

impl RecordsScreen {
    pub fn new(context: &mut Context) -> Self {
        refresh(context);
        let (listing, deleted) = Default::default();
        Self { rows: ROWS_A_PAGE, charted: None, listing, deleted, giving_up: None }
    }

    fn list(&self, context: &mut Context) {
        let latest = context.storage.overview.bests.first().map(|best| best.entry.record.category);
        context.storage.list(self.rows, self.charted.or(latest));
    }

    fn show_history(&self, page: &mut Page, context: &Context) {
        let is_deleted = |entry: &Entry| self.deleted.iter().any(|game| game.id == entry.id);
        let mut games: Vec<_> =
            self.listing.games.iter().filter(|it| !is_deleted(it)).cloned().collect();
        for entry in self.deleted.iter().map(StoredGame::entry) {
            let place = games.partition_point(|other| other.record.played > entry.record.played);
            games.insert(place, Entry { parts: 0, ..entry });
        }
        page.flag("no-games", games.is_empty() && context.storage.overview.newest.is_none());
        page.flag("more-games", self.listing.has_more);
        page.list("history", &games, |row, entry| {
            show_game(row, entry, context);
            row.flag("deleted", is_deleted(entry));
            row.text(
                "about-delete",
                say::delete_game(context.title(&entry.record), entry.record.result_text()),
            );
        });
    }

    fn show_bests(&self, page: &mut Page, context: &Context) {
        let overview = &context.storage.overview;
        let charted = self.listing.chart.as_ref().map(|&(category, _)| category);
        page.flag("no-bests", overview.bests.is_empty());
        page.list("bests", &overview.bests, |row, Best { entry, wins, .. }| {
            let category = entry.record.category;
            show_game(row, entry, context);
            row.state("charted", Some(category) == charted);
            row.text("wins", (category.mode == Mode::Versus).then(|| say::wins(*wins)));
            row.flag("can-race", entry.has_replay() && can_race(&Setup::new(category.mode, 0)));
        });
        page.text("streak", say::days(overview.streak));
    }

    /// Up is better, for times as for scores.
    fn show_progress(&self, page: &mut Page) {
        let (category, results) = self.listing.chart.clone().unzip();
        let results = results.unwrap_or_default();
        let least = results.iter().copied().min().unwrap_or(0);
        let most = results.iter().copied().max().unwrap_or(0);
        let is_time = category.is_some_and(|category| is_timed(category.mode));
        let (worst, best) = if is_time { (most, least) } else { (least, most) };
        let points: Vec<_> = (0..).zip(results.iter().rev().map(|it| it.abs_diff(worst))).collect();
        let size = (results.len().saturating_sub(1) as u64, most - least);
        page.data("progress-line", chart::line(&points, size));
        page.data("progress-dots", chart::dots(&points, size));
        let caption = category.filter(|_| results.len() > 1).map(|category| {
            let [worst, best] = [worst, best].map(|result| result_text(category.mode, result));
            say::progress(category.title(), results.len(), worst, best)
        });
        page.text("progress", caption);
    }

    fn show_storage(&self, page: &mut Page, context: &Context) {
        let (transfer, percent) = match context.storage.transfer {
            Some(Transfer::Import(share)) => (Some(say::importing()), Some((share * 100.0) as u32)),
            Some(Transfer::Export(games)) => (Some(say::exporting(games)), None),
            None => (None, None),
        };
        page.text("transfer", transfer);
        match percent {
            Some(percent) => page.number("transferred", percent, 0..=100),
            None => page.data("transferred", ""),
        }
        page.text("storage", about_space(context.storage.space));
        page.flag("short-of-space", context.storage.space.is_short());
        page.list("drops", Expendable::ALL, |row, kind| {
            let label = match kind {
                Expendable::Unfinished => say::unfinished_games(),
                Expendable::Friends => say::friends_games(),
                Expendable::OldReplays => say::old_replays(Expendable::OLD_DAYS),
            };
            let is_asked = self.giving_up.is_some_and(|(asked, _)| asked == kind);
            row.data("id", kind.name());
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
        self.show_progress(page);
        self.show_history(page, context);
        self.show_storage(page, context);
    }

    fn command(&mut self, command: &Command, context: &mut Context) -> Option<Next> {
        match (command, self.giving_up.take()) {
            (Command::Chart(id), _) => {
                let best =
                    context.storage.overview.bests.iter().find(|best| best.entry.id == *id)?;
                self.charted = Some(best.entry.record.category);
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
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn stored(&mut self, reply: &Reply, context: &mut Context) {
        match reply {
            Reply::Overview(_) => self.list(context),
            Reply::Listed(listing) => self.listing = listing.clone(),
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

fn show_game(row: &mut Page, entry @ Entry { id, record, .. }: &Entry, context: &Context) {
    let details = [say::lines(record.lines), clock(record.time, 0)];
    let seed = (record.chosen_seed && record.origin.is_none()).then(say::chosen_seed);
    let cut = record.pieces_in_file.map(|whole| say::first_pieces(record.placed, whole));
    let details = details.into_iter().chain(seed).chain(cut);
    row.data("id", id);
    row.text("title", context.title(record));
    row.text("result", record.result_text());
    row.text("details", Text::list(details, " · "));
    row.data("played", record.played);
    row.flag("has-replay", entry.has_replay());
    row.flag("can-resume", entry.can_resume());
}

fn about_space(Space { used, allowed, is_persistent, .. }: Space) -> Text {
    let megabytes = |bytes: u64| bytes.div_ceil(1_000_000);
    let usage = (allowed > 0).then(|| say::space_used(megabytes(used), megabytes(allowed)));
    let promise = if is_persistent { say::space_persistent() } else { say::space_not_persistent() };
    Text::list(usage.into_iter().chain([promise]), " ")
}
