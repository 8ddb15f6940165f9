//! Train: puzzles, openers and mistakes. This is its menu.

mod attempt;
mod deal;
pub mod english;
mod exercise;
mod opener;
mod openers;
mod puzzle;
mod rush;
mod words;

pub use opener::OpenerScreen;
pub use openers::OpenersScreen;
pub use puzzle::PuzzleScreen;

use crate::context::Context;
use crate::effect::Effect;
use crate::page::Page;
use crate::text::Text;
use crate::ui::{Next, Puzzles, Screen, screen_of};
use deal::LESSON_STEPS;
use english as say;
use tetro_puzzles::Theme;
use tetro_store::{Fields, Overview, Reply, Tally, Training};

pub fn open(place: &Fields, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match screen_of(place) {
        "train" => Box::new(TrainScreen::new(context)),
        "opener" => Box::new(OpenerScreen::restore(place, context)?),
        "openers" => Box::new(OpenersScreen::restore(place, context)),
        "puzzle" => Box::new(PuzzleScreen::restore(place, context)?),
        _ => return None,
    })
}

pub struct TrainScreen {
    training: Option<Training>,
}

impl TrainScreen {
    pub fn new(context: &mut Context) -> Self {
        fetch_data(context);
        Self { training: None }
    }
}

/// The puzzles come once. The progress is read afresh, since another tab may have added to it.
fn fetch_data(context: &mut Context) {
    context.storage.load_training();
    if context.puzzles.is_none() {
        context.effects.push(Effect::FetchPuzzles);
    }
}

impl Screen for TrainScreen {
    fn name(&self) -> &'static str {
        "train"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let (training, today) = (self.training.as_ref(), context.host.day());
        let count = |tally| training.map_or(0, |it| it.count(tally));
        let rating = |theme| training.map(|it| say::rating(Text::verbatim(it.rating(theme))));
        let due = training.map(|it| it.due(today).count()).filter(|&due| due > 0);
        page.text(
            "about-puzzles",
            Text::dotted(rating(None).into_iter().chain(due.map(say::mistakes_due))),
        );
        page.list(
            "strengths",
            [say::easy, say::medium, say::hard].into_iter().enumerate(),
            |row, (strength, name)| {
                row.data("id", Puzzles::Daily(Some(strength)));
                row.text("name", name());
                row.text(
                    "value",
                    (count(Tally::DailyOf(strength)) == today).then(say::daily_puzzle_done),
                );
            },
        );
        let best = count(Tally::Rush);
        page.text("about-rush", if best > 0 { say::best(best) } else { say::about_rush() });
        page.text("about-mistakes", about_mistakes(&context.storage.overview, today));
        let is_taught = |theme: &Theme| count(Tally::Lesson(*theme)) >= LESSON_STEPS;
        page.flag("has-lessons", Theme::ALL.iter().any(is_taught));
        page.list("lessons", Theme::ALL.into_iter().filter(is_taught), |row, theme| {
            row.data("id", Puzzles::Lesson(theme, 0));
            row.text("name", words::theme(theme));
        });
        page.list("themes", Theme::ALL, |row, theme| {
            row.data("id", theme.name());
            row.text("name", words::theme(theme));
            row.text("about", words::about_theme(theme));
            row.text(
                "value",
                if is_taught(&theme) { rating(Some(theme)) } else { Some(say::lesson_first()) },
            );
        });
    }

    fn uncover(&mut self, context: &mut Context) {
        fetch_data(context);
    }

    fn stored(&mut self, reply: &Reply, context: &mut Context) -> Next {
        // A new overview follows an import, and a return from another tab.
        if matches!(reply, Reply::Overview(_)) {
            context.storage.load_training();
        }
        Training::follow(&mut self.training, reply);
        Next::Stay
    }
}

fn about_mistakes(overview: &Overview, today: u32) -> Text {
    match overview.next_mistake.as_ref().map(|next| next.schedule.due) {
        None => say::about_mistakes(),
        Some(due) if due > today => say::mistakes_later(due - today),
        Some(_) => say::mistakes_due(overview.mistakes_due),
    }
}
