//! The records screen: bests, a chart of progress, and the history.

use super::Page;
use crate::app::{App, can_race};
use crate::chart;
use crate::library::{Entry, Outcome};
use crate::modes::{Category, is_raced, result_text};
use crate::prelude::*;
use crate::text::{clock, counted};
use tetro_core::Mode;

const ROWS_A_PAGE: usize = 20;
const CHARTED_GAMES: usize = 40;

pub fn fill(page: &mut Page, app: &App) {
    let history = &app.library.history;
    let bests = history.bests();
    let charted = app.menu.charted.or(bests.first().map(|best| best.record.category));
    let best_row = |best: &&Entry| {
        let (mut row, category) = (row(best), best.record.category);
        row.text("chart", ["chart ", &best.id].concat());
        row.state("charted", Some(category) == charted);
        row.text(
            "wins",
            if category.mode == Mode::Versus {
                counted(history.wins(category) as u64, "win")
            } else {
                String::new()
            },
        );
        if best.has_replay && can_race(category.mode) {
            row.text("race", ["race ", &best.id].concat());
        }
        row
    };
    page.list("bests", bests.iter().map(best_row).into_vec());
    page.flag("no-bests", bests.is_empty());
    page.text("streak", counted(history.streak(app.host.day()) as u64, "day"));
    if let Some(category) = charted {
        progress(page, app, category);
    }
    let mut games = history.newest_first().filter(|entry| entry.record.has_substance());
    let rows = games.by_ref().take(ROWS_A_PAGE * (1 + app.menu.extra_pages)).map(row).into_vec();
    page.flag("no-games", rows.is_empty());
    page.flag("more-games", games.next().is_some());
    page.list("history", rows);
}

fn row(Entry { id, record, has_replay }: &Entry) -> Page {
    let chosen = if record.chosen_seed { " · chosen seed" } else { "" };
    let details = format!(
        "{} · {}{chosen}",
        counted(record.lines.into(), "line"),
        clock(record.time.into(), 0)
    );
    let mut row = Page::of(&[
        ("title", &record.category.title()),
        ("result", &record.result_text()),
        ("details", &details),
        ("played", &record.played.to_string()),
    ]);
    if *has_replay {
        row.text("watch", ["watch ", id].concat());
        row.text("review", ["review ", id].concat());
        if record.outcome == Outcome::Unfinished {
            row.text("continue", ["continue ", id].concat());
        }
    }
    row
}

/// Up is better, for times as for scores.
fn progress(page: &mut Page, app: &App, category: Category) {
    let ranked = app.library.history.games(category).filter(|entry| entry.record.merit().is_some());
    let results = ranked.filter_map(|entry| entry.record.result()).take(CHARTED_GAMES).into_vec();
    let (Some(&least), Some(&most), 2..) =
        (results.iter().min(), results.iter().max(), results.len())
    else {
        return;
    };
    let (worst, best) = if is_raced(category.mode) { (most, least) } else { (least, most) };
    let points = (0..).zip(results.iter().rev().map(|result| result.abs_diff(worst))).into_vec();
    let size = (results.len() as u64 - 1, most - least);
    page.text("progress-line", chart::line(&points, size));
    page.text("progress-dots", chart::dots(&points, size));
    let (worst, best) = (result_text(category.mode, worst), result_text(category.mode, best));
    page.text(
        "progress",
        format!("{}: last {} games; worst {worst}, best {best}", category.title(), results.len()),
    );
}
