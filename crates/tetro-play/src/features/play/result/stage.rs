//! What a try at a stage has earned, and the coach's help after two that have failed.

use super::Finish;
use crate::context::Context;
use crate::features::play::english as say;
use crate::page::Page;
use crate::platform::Cue;
use crate::session::Session;
use crate::text::{self, Text};
use crate::ui::{Next, Route, honours, place, place_of_game};
use tetro_coach::Review;
use tetro_descent::{Goal, Stage};
use tetro_store::{Record, Source, Tally};

const FAILURES_BEFORE_HELP: usize = 2;

pub struct StageResult {
    stage: &'static Stage,
    pub stars: u8,
    /// By the stage's measure.
    value: u32,
    /// Of all the player's tries. It is asked for only after a failure.
    pub failures: usize,
}

impl StageResult {
    pub fn new(finish: &Finish, session: &Session, context: &mut Context) -> Option<Self> {
        let stage = Stage::of(session.setup())?;
        let stars = stage.stars(session.run());
        if stars == 0 {
            context.storage.count_failures(session.setup().seed);
        } else {
            context.storage.raise(Tally::Stars(stage.number), stars.into());
            context.storage.refresh();
            if finish.is_fresh {
                context.sound(Cue::Honours(stars));
            }
        }
        Some(Self { stage, stars, value: stage.goal.measure().of(session.run()), failures: 0 })
    }

    pub fn figure(&self) -> Option<Text> {
        (self.stars > 0).then(|| honours::measured(self.stage.goal.measure(), self.value))
    }

    pub fn unmet_goal(&self) -> Option<Text> {
        (self.stars == 0).then(|| honours::terms(self.stage))
    }

    pub fn show(&self, page: &mut Page, review: &Review) {
        page.data("stars", self.stars);
        page.text("about-stars", say::stars(self.stars));
        page.flag("has-passed", self.stars > 0);
        honours::show_stage_marks(page, self.stage, self.stars);
        let habit = self.costliest(review).and_then(|index| review.verdicts()[index].habit());
        let help = habit.map_or_else(|| honours::tip(self.stage.goal), text::habit_advice);
        let is_ready = self.failures >= FAILURES_BEFORE_HELP && review.is_done();
        page.text("help", is_ready.then_some(help));
    }

    /// The map, at the next stage.
    pub fn onward(&self) -> Option<Next> {
        let next = place("descent").with("stage", Some(self.stage.number + 1));
        (self.stars > 0).then_some(Next::Replace(Route::Place(next)))
    }

    /// The costliest move beside a better one, or else the whole stage played well.
    pub fn show_me(&self, review: &Review, record: &Record) -> Option<Next> {
        Some(Next::Push(match self.costliest(review) {
            Some(index) => {
                let place =
                    place_of_game("review", record, review.replay()).with("own", Some(true));
                Route::Place(place.with("walk", Some(false)).with("piece", Some(index)))
            }
            None => {
                let proof = self.stage.proof();
                let record =
                    Record { source: Source::Computer, ..Record::shared(&proof, record.played) };
                Route::Replay(proof.into(), record)
            }
        }))
    }

    /// A review judges moves by score, so it cannot say what a particular kind of clear would have taken.
    fn costliest(&self, review: &Review) -> Option<usize> {
        let is_feat =
            matches!(self.stage.goal, Goal::Quad | Goal::Spin | Goal::Combo | Goal::BackToBack);
        review.worst().first().copied().filter(|_| !is_feat)
    }
}
