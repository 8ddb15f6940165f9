//! The home screen: each mode's best, and the game to carry on with.

use super::Page;
use crate::app::App;
use crate::library::Outcome;
use crate::modes::{Category, chosen_setup, result_text};
use crate::text::counted;
use tetro_core::Mode;

pub fn fill(page: &mut Page, app: &App) {
    let history = &app.library.history;
    let category = |mode| Category::of(&chosen_setup(mode, 0, &app.settings));
    let best = |mode, otherwise: &str| match history
        .best(category(mode))
        .and_then(|best| best.record.result())
    {
        Some(result) => format!("Best {}", result_text(mode, result)),
        None => otherwise.into(),
    };
    page.text(
        "about-classic",
        format!("Classic · {}", best(Mode::Classic, "clear rows, stay alive")),
    );
    page.text("about-marathon", best(Mode::Marathon, "Spins and combos"));
    page.text("about-sprint", best(Mode::Sprint, "Race the clock"));
    page.text("about-ultra", best(Mode::Ultra, "Two minutes"));
    page.text("about-dig", best(Mode::Dig, "Clear to the floor"));
    page.text(
        "about-versus",
        match history.wins(category(Mode::Versus)) {
            0 => "Play the computer".into(),
            wins => counted(wins as u64, "win") + " at this level",
        },
    );
    let today = app.host.day();
    page.text(
        "about-daily",
        match (history.streak(today), history.played_daily(today)) {
            (0, _) => "Same pieces for all".into(),
            (days, true) => format!("Done · {days}-day streak"),
            (days, false) => format!("Keep a {days}-day streak"),
        },
    );
    let open = app.library.mistakes.iter().filter(|mistake| !mistake.is_learnt());
    let due = open.clone().filter(|mistake| mistake.is_due(today)).count();
    page.text(
        "about-mistakes",
        match open.map(|mistake| mistake.due).min() {
            None => "From your reviews".into(),
            Some(day) if day > today => format!("Next in {}", counted((day - today).into(), "day")),
            Some(_) => format!("{due} to retry"),
        },
    );
    if let Some(last) = history.newest_first().next()
        && last.record.outcome == Outcome::Unfinished
        && last.has_replay
    {
        page.text("continue", ["continue ", &last.id].concat());
        page.text(
            "about-continue",
            format!(
                "{} · {}",
                last.record.category.title(),
                counted(last.record.lines.into(), "line")
            ),
        );
    }
}
