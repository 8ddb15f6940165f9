//! The home screen: Play, the ways on, and what is new today.

mod demo;
pub mod english;

use crate::context::Context;
use crate::page::Page;
use crate::scene::{Picture, Slot, Stratum};
use crate::text::{self, Text};
use crate::ui::{Next, Screen, Sign};
use demo::Demo;
use english as say;
use tetro_core::Mode;
use tetro_store::Overview;

pub struct HomeScreen {
    shown_at: u64,
    demo: Demo,
}

impl HomeScreen {
    pub fn new(context: &Context) -> Self {
        Self { shown_at: context.now, demo: Demo::new(context.now) }
    }
}

impl Screen for HomeScreen {
    fn name(&self) -> &'static str {
        "home"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let overview = &context.storage.overview;
        let classic = context.best_of(Mode::Classic).unwrap_or_else(say::about_classic);
        page.text("about-classic", Text::dotted([say::classic(), classic]));
        page.text("about-daily", about_daily(overview));
        page.text("about-descent", about_descent(overview));
        page.data("depth", context.depth().name());
        page.text(
            "about-daily-puzzle",
            match overview.daily_puzzle_day == context.host.day() {
                true => say::daily_puzzle_done(),
                false => say::about_daily_puzzle(),
            },
        );
        page.flag("no-games", !overview.has_games);

        let last = overview.newest.as_ref().filter(|entry| entry.has_replay());
        let about = last.map(|entry| {
            let how = match entry.can_resume() {
                true => say::lines(entry.record.lines),
                false => text::outcome(&entry.record),
            };
            Text::dotted([context.title(&entry.record), how])
        });
        page.data("continue", last.filter(|it| it.can_resume()).map_or("", |it| &it.id));
        page.data("last-game", last.filter(|it| !it.can_resume()).map_or("", |it| &it.id));
        page.text("about-last-game", about);
    }

    fn back(&mut self, _: &mut Context) -> Next {
        Next::Stay
    }

    fn update(&mut self, context: &mut Context) {
        self.demo.update(context);
    }

    fn idle_ms(&self, context: &Context) -> Option<u64> {
        self.demo.idle_ms(context)
    }

    fn uncover(&mut self, context: &mut Context) {
        self.shown_at = context.now;
        self.demo.finish();
        context.storage.refresh();
    }

    fn picture(&self, slot: Slot, _: f32, context: &Context) -> Option<Picture> {
        (slot == Slot::Well).then(|| self.demo.picture(context))
    }

    fn sign(&self) -> Option<Sign> {
        Some(Sign { text: Text::verbatim("TETRO"), since: self.shown_at })
    }
}

fn about_daily(overview: &Overview) -> Text {
    match (overview.streak, overview.played_daily) {
        _ if overview.unfinished_daily.is_some() => say::daily_unfinished(),
        (0, _) => say::about_daily(),
        (days, true) => say::daily_done(days),
        (days, false) => say::daily_due(days),
    }
}

fn about_descent(overview: &Overview) -> Text {
    let (stage, stars) = (overview.next_stage(), say::stars(overview.all_stars()));
    match stage {
        1 => say::about_descent(),
        _ if usize::from(stage) > Stratum::ALL.len() * usize::from(Stratum::STAGES) => stars,
        _ => Text::dotted([say::stage(stage), stars]),
    }
}
