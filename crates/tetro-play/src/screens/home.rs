//! The home screen: each mode's best, and the game to carry on with.

use super::screen::{Next, Screen, Sign};
use crate::context::Context;
use crate::modes::{Category, chosen_setup, result_text};
use crate::page::Page;
use crate::storage::Overview;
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
        let overview = &context.storage.overview;
        let category = |mode| Category::of(&chosen_setup(mode, 0, &context.settings));
        let best = |mode| {
            let result = overview.best(category(mode))?.entry.record.result()?;
            Some(say::best(result_text(mode, result)))
        };
        let classic = best(Mode::Classic).unwrap_or_else(say::about_classic);
        page.text("about-classic", Text::list([say::classic(), classic], " · "));
        page.text("about-marathon", best(Mode::Marathon).unwrap_or_else(say::about_marathon));
        page.text("about-sprint", best(Mode::Sprint).unwrap_or_else(say::about_sprint));
        page.text("about-ultra", best(Mode::Ultra).unwrap_or_else(say::about_ultra));
        page.text("about-dig", best(Mode::Dig).unwrap_or_else(say::about_dig));
        let wins = overview.best(category(Mode::Versus)).map_or(0, |best| best.wins);
        page.text(
            "about-versus",
            if wins == 0 { say::about_versus() } else { say::wins_at_level(wins) },
        );
        page.text("about-daily", about_daily(overview));
        page.text("about-mistakes", about_mistakes(overview, context.host.day()));

        page.flag("no-games", overview.newest.is_none());

        let unfinished = overview.newest.as_ref().filter(|entry| entry.can_resume());
        page.data("continue", unfinished.map_or("", |entry| &entry.id));
        let about = unfinished.map(|entry| &entry.record);
        let about = about.map(|it| Text::list([context.title(it), say::lines(it.lines)], " · "));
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

fn about_daily(overview: &Overview) -> Text {
    match (overview.streak, overview.played_daily) {
        (0, _) => say::about_daily(),
        (days, true) => say::daily_done(days),
        (days, false) => say::daily_due(days),
    }
}

fn about_mistakes(overview: &Overview, today: u32) -> Text {
    match &overview.next_mistake {
        None => say::about_mistakes(),
        Some(next) if next.due > today => say::mistakes_later(next.due - today),
        Some(_) => say::mistakes_due(overview.mistakes_due),
    }
}
