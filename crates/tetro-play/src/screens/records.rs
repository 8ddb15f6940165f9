//! The records screen: bests, a chart of progress, and the history.

use super::Command;
use super::screen::{Next, Screen};
use crate::context::Context;
use crate::modes::{Category, can_race, is_timed, result_text};
use crate::page::{Page, chart};
use crate::storage::{Entry, History, Outcome};
use crate::text::{Text, clock, say};
use tetro_core::Mode;

const ROWS_A_PAGE: usize = 20;
const CHARTED_GAMES: usize = 40;

pub struct RecordsScreen {
    /// What the player has chosen to chart.
    charted: Option<Category>,
    rows: usize,
}

impl RecordsScreen {
    pub fn new(context: &mut Context) -> Self {
        context.storage.refresh();
        Self { charted: None, rows: ROWS_A_PAGE }
    }
}

impl Screen for RecordsScreen {
    fn name(&self) -> &'static str {
        "records"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let history = &context.storage.history;
        let bests = history.bests();
        let charted = self.charted.or(bests.first().map(|best| best.record.category));
        page.flag("no-bests", bests.is_empty());
        page.list("bests", bests, |row, best| {
            let category = best.record.category;
            show_game(row, best);
            row.state("charted", Some(category) == charted);
            row.text(
                "wins",
                (category.mode == Mode::Versus).then(|| say::wins(history.wins(category))),
            );
            row.flag("can-race", best.has_replay && can_race(category.mode));
        });
        page.text("streak", say::days(history.streak(context.host.day())));
        show_progress(page, history, charted);

        let games: Vec<_> = history.newest_first().filter(|it| it.record.has_substance()).collect();
        page.flag("no-games", games.is_empty());
        page.flag("more-games", games.len() > self.rows);
        page.list("history", games.into_iter().take(self.rows), show_game);
    }

    fn command(&mut self, command: &Command, context: &mut Context) -> Option<Next> {
        match command {
            Command::Chart(id) => {
                self.charted = Some(context.storage.history.get(id)?.record.category)
            }
            Command::More => self.rows += ROWS_A_PAGE,
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn uncover(&mut self, context: &mut Context) {
        context.storage.refresh();
    }
}

fn show_game(row: &mut Page, Entry { id, record, has_replay }: &Entry) {
    let details = [say::lines(record.lines), clock(record.time, 0)];
    let details = details.into_iter().chain(record.chosen_seed.then(say::chosen_seed));
    row.data("id", id);
    row.text("title", record.category.title());
    row.text("result", record.result_text());
    row.text("details", Text::list(details, " · "));
    row.data("played", record.played);
    row.flag("has-replay", *has_replay);
    row.flag("can-resume", *has_replay && record.outcome == Outcome::Unfinished);
}

/// Up is better, for times as for scores.
fn show_progress(page: &mut Page, history: &History, category: Option<Category>) {
    let games = category.into_iter().flat_map(|category| history.games(category));
    let ranked = games.filter(|entry| entry.record.rank().is_some());
    let results: Vec<_> = ranked.filter_map(|it| it.record.result()).take(CHARTED_GAMES).collect();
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
