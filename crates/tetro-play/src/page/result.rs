//! The result screen.

use super::Page;
use super::stage::{keys_a_piece, pieces_a_second};
use crate::app::App;
use crate::modes::{is_raced, measure_name};
use crate::screen::Screen;
use crate::text::{clock, grouped};
use tetro_core::{Mode, Scoring};

pub fn fill(page: &mut Page, app: &App) -> Option<()> {
    let summary = app.summary.as_ref().filter(|_| app.screen == Screen::Over)?;
    let (run, mode) = (app.run()?, app.mode()?);
    let (game, stats) = (run.player(), run.player().stats());
    page.text("result", &summary.result);
    page.text("gap", &summary.gap);
    page.text("pace", &summary.pace[0]);
    page.text("other-pace", &summary.pace[1]);
    page.text("pace-of", [measure_name(mode), " over time"].concat());
    page.text(
        "other-name",
        if app.table.as_ref()?.rival.is_some() { "the replay" } else { "your best" },
    );

    let mut figures = vec![
        ("Time", clock(run.clock().into(), 0)),
        ("Lines", grouped(stats.lines.into())),
        ("Pieces", grouped(stats.placed.into())),
        pieces_a_second(run),
        keys_a_piece(run),
    ];
    let finesse = app.table.as_ref()?.live.finesse();
    if finesse.graded() > 0 {
        figures.push(("Extra keys", grouped(finesse.extra().into())));
    }
    let fancy = u32::from(game.rules().scoring == Scoring::Full);
    let counts = [
        ("Level", game.rules().start_level.map_or(0, |_| game.level())),
        ("Sent", if mode == Mode::Versus { stats.attack } else { 0 }),
        ("Singles", stats.clears[0]),
        ("Doubles", stats.clears[1]),
        ("Triples", stats.clears[2]),
        ("Quads", stats.clears[3]),
        ("T-spins", fancy * stats.spins),
        ("Back-to-backs", fancy * stats.back_to_backs),
        ("Best combo", fancy * stats.best_combo),
        ("Perfect clears", fancy * stats.perfect_clears),
        ("Drop points", if is_raced(mode) { 0 } else { stats.drop_points }),
    ];
    for &(label, count) in counts.iter().filter(|(_, count)| *count > 0) {
        figures.push((label, grouped(count.into())));
    }
    page.figures("breakdown", &figures);
    Some(())
}
