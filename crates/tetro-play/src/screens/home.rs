//! The home screen: each mode's best, and the game to carry on with.

use super::screen::{Next, Screen, Sign};
use crate::context::Context;
use crate::modes::{Category, chosen_setup, result_text};
use crate::page::Page;
use crate::storage::Outcome;
use crate::text::{Text, say};
use tetro_core::Mode;

pub struct HomeScreen {
    shown_at: u64,
}

impl HomeScreen {
    pub fn new(context: &Context) -> Self {
        Self { shown_at: context.now }
    }
}

impl Screen for HomeScreen {
    fn name(&self) -> &'static str {
        "home"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let history = &context.storage.history;
        let category = |mode| Category::of(&chosen_setup(mode, 0, &context.settings));
        let best = |mode| {
            let result = history.best(category(mode))?.record.result()?;
            Some(say::best(result_text(mode, result)))
        };
        let classic = best(Mode::Classic).unwrap_or_else(say::about_classic);
        page.text("about-classic", Text::list([say::classic(), classic], " · "));
        page.text("about-marathon", best(Mode::Marathon).unwrap_or_else(say::about_marathon));
        page.text("about-sprint", best(Mode::Sprint).unwrap_or_else(say::about_sprint));
        page.text("about-ultra", best(Mode::Ultra).unwrap_or_else(say::about_ultra));
        page.text("about-dig", best(Mode::Dig).unwrap_or_else(say::about_dig));
        let wins = history.wins(category(Mode::Versus));
        page.text(
            "about-versus",
            if wins == 0 { say::about_versus() } else { say::wins_at_level(wins) },
        );
        page.text("about-daily", about_daily(context));
        page.text("about-mistakes", about_mistakes(context));

        let last = history.newest_first().next();
        let unfinished =
            last.filter(|it| it.record.outcome == Outcome::Unfinished && it.has_replay);
        page.data("continue", unfinished.map_or("", |entry| &entry.id));
        let about = unfinished.map(|entry| &entry.record);
        let about = about.map(|it| Text::list([it.category.title(), say::lines(it.lines)], " · "));
        page.text("about-continue", about);
        page.settings(context.settings.numbers());
    }

    fn back(&mut self, _: &mut Context) -> Next {
        Next::Stay
    }

    fn uncover(&mut self, context: &mut Context) {
        self.shown_at = context.now;
        context.storage.refresh();
    }

    fn sign(&self) -> Option<Sign> {
        Some(Sign { text: say::sign_tetro(), since: self.shown_at })
    }
}

fn about_daily(context: &Context) -> Text {
    let (history, today) = (&context.storage.history, context.host.day());
    match (history.streak(today), history.played_daily(today)) {
        (0, _) => say::about_daily(),
        (days, true) => say::daily_done(days),
        (days, false) => say::daily_due(days),
    }
}

fn about_mistakes(context: &Context) -> Text {
    let today = context.host.day();
    let open = context.storage.mistakes.iter().filter(|mistake| !mistake.is_learnt());
    match open.clone().map(|mistake| mistake.due).min() {
        None => say::about_mistakes(),
        Some(day) if day > today => say::mistakes_later(day - today),
        Some(_) => say::mistakes_due(open.filter(|mistake| mistake.is_due(today)).count()),
    }
}
