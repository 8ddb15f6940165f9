//! A game's result: one figure, what it has earned, and its details a press away.

mod daily;
mod details;
mod stage;
mod standing;

use super::english as say;
use crate::context::Context;
use crate::page::Page;
use crate::platform::Cue;
use crate::session::Session;
use crate::text::{self, Text};
use crate::thinking::{Answer, Job};
use crate::ui::{Next, Screen, commands};
use daily::DailyResult;
use details::Details;
use stage::StageResult;
use tetro_coach::Review;
use tetro_core::{Mode, Replay};
use tetro_store::{Insight, Outcome, Record, Reply};

commands! {
    enum Command {
        "details" => Details,
        "next-stage" => NextStage,
        "show-me" => ShowMe,
        "share-text" => ShareText,
    }
}

/// A game that is over, and the best before it.
pub struct Finish {
    pub record: Record,
    pub best: Option<Record>,
    pub best_replay: Option<Replay>,
    /// The game has only just ended, and has not come back with a reload.
    pub is_fresh: bool,
}

impl Finish {
    fn is_best(&self) -> bool {
        self.record.rank() > self.best.as_ref().and_then(Record::rank)
    }

    /// A first result is a best too, but beats nothing.
    fn beats_best(&self) -> bool {
        self.is_best() && self.best.is_some()
    }

    /// Otherwise the result is a few words on how the game ended.
    pub fn has_figure(&self) -> bool {
        let Record { category, outcome, .. } = self.record;
        if category.stage.is_some() {
            outcome == Outcome::Completed
        } else {
            self.record.result().is_some()
        }
    }

    pub fn banner(&self) -> Text {
        match (self.record.category.mode, self.record.outcome) {
            (Mode::Versus, Outcome::Completed) => say::sign_won(),
            _ if self.beats_best() => say::sign_new_best(),
            (Mode::Ultra | Mode::Daily, Outcome::Completed) => say::sign_time_up(),
            (_, Outcome::Completed) => say::sign_complete(),
            _ => say::sign_game_over(),
        }
    }
}

/// The part of the game's screen that is loaded later. It is never on the stack itself.
pub struct ResultScreen {
    record: Record,
    review: Review,
    figure: Text,
    /// How the game compares with the best, or why it does not count.
    gap: Option<Text>,
    beats_best: bool,
    details: Details,
    is_detailed: bool,
    stage: Option<StageResult>,
    daily: Option<DailyResult>,
}

impl ResultScreen {
    pub fn new(finish: &Finish, session: &Session, review: Review, context: &mut Context) -> Self {
        let (record, raced) = (&finish.record, session.opponent().raced());
        let stage = StageResult::new(finish, session, context);
        let best = finish.best.as_ref().and_then(Record::result);
        let gap = match raced {
            Some(raced) => Some(standing::against_replay(record, session.game(), raced)),
            None if record.category.stage.is_some() => {
                stage.as_ref().and_then(StageResult::unmet_goal)
            }
            None => standing::against_best(record, best, finish.is_best()),
        };
        let other = raced.map(|it| (it, say::dashed_replay()));
        let other = other.or(finish.best_replay.as_ref().map(|it| (it, say::dashed_best())));
        let screen = Self {
            record: record.clone(),
            figure: stage
                .as_ref()
                .and_then(StageResult::figure)
                .unwrap_or_else(|| text::outcome(record)),
            beats_best: finish.beats_best(),
            details: Details::new(session.replay(), session.run(), review.finesse(), other),
            is_detailed: false,
            daily: DailyResult::new(finish, session.replay()),
            review,
            gap,
            stage,
        };
        if finish.is_fresh {
            let earned =
                screen.stage.as_ref().map(|it| say::stars(it.stars)).or(screen.gap.clone());
            context.announcement = Text::list(
                [finish.banner(), screen.figure.clone(), earned.into()],
                say::full_stop(),
            );
            if screen.beats_best {
                context.sound(Cue::Best);
            }
        }
        screen.keep_insight(context);
        screen
    }

    fn keep_insight(&self, context: &mut Context) {
        if self.review.is_done() {
            context.storage.keep_insight(&self.record, &Insight::of(&self.review, Vec::new()));
        }
    }
}

impl Screen for ResultScreen {
    fn name(&self) -> &'static str {
        "over"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        page.text("result", self.figure.clone());
        page.text("gap", self.gap.clone());
        page.flag("beats-best", self.beats_best);
        page.state("detailed", self.is_detailed);
        self.details.show(page);
        self.stage.iter().for_each(|stage| stage.show(page, &self.review));
        self.daily.iter().for_each(|daily| daily.show(page, context));
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        match words.parse().ok()? {
            Command::Details => self.is_detailed = !self.is_detailed,
            Command::NextStage => return self.stage.as_ref()?.onward(),
            Command::ShowMe => return self.stage.as_ref()?.show_me(&self.review, &self.record),
            Command::ShareText => self.daily.as_ref()?.share(context),
        }
        Some(Next::Stay)
    }

    fn suspend(&mut self, context: &mut Context) {
        context.reviews.keep(&self.review);
    }

    fn job(&mut self) -> Option<Job> {
        self.daily.as_ref().and_then(DailyResult::job).or_else(|| Job::reviewing(&mut self.review))
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        match (answer, &mut self.daily) {
            (Answer::Marks(_, marks), Some(daily)) => daily.take_marks(marks, context),
            (answer, _) => {
                answer.add_to(&mut self.review);
                self.keep_insight(context);
            }
        }
        Next::Stay
    }

    fn stored(&mut self, reply: &Reply, _: &mut Context) -> Next {
        if let (&Reply::Failures(count), Some(stage)) = (reply, &mut self.stage) {
            stage.failures = count;
        }
        Next::Stay
    }
}
