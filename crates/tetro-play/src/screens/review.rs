//! Going through the review of a game, which may still be coming in.

use super::command::Direction;
use super::screen::{KeyPress, Next, Screen};
use super::stage::{Source, Stage, grade_of, show_remark};
use super::{Command, Route};
use crate::context::Context;
use crate::modes::practice_from;
use crate::page::{Page, chart};
use crate::storage::Mistake;
use crate::text::say;
use crate::thinking::{Answer, Job};
use tetro_bot::{Claim, Grade, Review, Verdict};
use tetro_core::{Run, Setup};

const GRAPH_POINTS: usize = 200;

pub struct ReviewScreen {
    review: Review,
    is_own: bool,
    /// The piece on show.
    index: usize,
    /// The position in which that piece appeared.
    shown: Run,
    follow_up: bool,
    stopped: bool,
    /// The player has chosen a piece, so the review no longer jumps to the worst so far.
    browsing: bool,
}

impl ReviewScreen {
    pub fn new(mut review: Review, is_own: bool, context: &mut Context) -> Self {
        review.conclude();
        let shown = Run::new(review.replay().setup());
        let mut screen = Self {
            review,
            is_own,
            index: 0,
            shown,
            follow_up: false,
            stopped: false,
            browsing: false,
        };
        screen.take_in_verdicts(context);
        screen
    }

    fn is_working(&self) -> bool {
        !self.stopped && !self.review.is_done()
    }

    fn verdict(&self) -> Option<&Verdict> {
        self.review.verdicts().get(self.index)
    }

    fn take_in_verdicts(&mut self, context: &mut Context) {
        let worst = self.review.worst().first().copied();
        if let Some(worst) = worst.filter(|&worst| !self.browsing && worst != self.index) {
            self.turn_to(worst);
        }
        if self.review.is_done() {
            context.announcement = say::review_done(self.review.accuracy());
            if self.is_own {
                self.keep_mistakes(context);
            }
        }
    }

    fn keep_mistakes(&mut self, context: &mut Context) {
        for index in self.review.worst() {
            let verdict = &self.review.verdicts()[index];
            // A stored position has no goal, so how to finish is no lesson that it can teach.
            let is_about_goal =
                verdict.sentence.is_some_and(|it| matches!(it.claim, Claim::FinishesLater { .. }));
            if verdict.grade >= Grade::Mistake && !is_about_goal {
                let mode = self.review.replay().setup().mode;
                let mistake = Mistake::new(mode, self.setup_at(index), context.host.day());
                context.storage.add_mistake(mistake);
            }
        }
    }

    fn setup_at(&mut self, index: usize) -> Setup {
        practice_from(&self.review.game_at(index), self.review.replay().setup().seed)
    }

    fn turn_to(&mut self, index: usize) {
        (self.index, self.shown) = (index, Run::new(&self.setup_at(index)));
    }

    fn seek(&mut self, index: usize) {
        self.browsing = true;
        self.turn_to(index.min(self.review.verdicts().len().saturating_sub(1)));
    }

    /// To the nearest piece that way which is `wanted`, round the end if need be; or else by one.
    fn step(&mut self, way: Direction, wanted: fn(&Verdict) -> bool) {
        let verdicts = self.review.verdicts();
        let count = verdicts.len();
        let away = |by| (self.index + if way == Direction::On { by } else { count - by }) % count;
        if count > 0 {
            self.seek(away((1..=count).find(|&by| wanted(&verdicts[away(by)])).unwrap_or(1)));
        }
    }

    fn show_graph(&self, page: &mut Page) {
        let last = self.review.total().saturating_sub(1);
        let size = (last as u64, 100);
        let verdicts = (0..).zip(self.review.verdicts());
        let point = |(index, verdict): (u64, &Verdict)| (index, u64::from(verdict.standing));
        let line: Vec<_> = verdicts.clone().step_by(1 + last / GRAPH_POINTS).map(point).collect();
        page.data("graph", chart::line(&line, size));
        let errors = [
            (Grade::Inaccuracy, say::label_inaccuracies()),
            (Grade::Mistake, say::label_mistakes()),
            (Grade::Blunder, say::label_blunders()),
        ];
        let counts = errors.map(|(grade, label)| {
            let dots: Vec<_> =
                verdicts.clone().filter(|(_, it)| it.grade == grade).map(point).collect();
            page.data(grade.name(), chart::dots(&dots, size));
            (label, dots.len().into())
        });
        page.figures("figures", counts.into());
        page.number("piece", self.index as u32, 0..=last as u32);
    }

    fn judged(&self) -> Stage<'_> {
        let (review, follow_up) = (&self.review, self.follow_up);
        let (run, replay, verdict) = (&self.shown, review.replay(), self.verdict());
        let accuracy = (!review.verdicts().is_empty()).then(|| say::percent(review.accuracy()));
        let headline = Some((say::label_accuracy(), accuracy.into()));
        Stage { headline, ..Stage::new(Source::Judged { run, replay, verdict, follow_up }) }
    }
}

impl Screen for ReviewScreen {
    fn name(&self) -> &'static str {
        "review"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let (review, setup) = (&self.review, self.review.replay().setup());
        self.judged().show(page, context.now);
        self.show_graph(page);
        page.text("title", context.setup_title(setup));
        page.data("coach", self.name());
        page.flag("working", self.is_working());
        page.number("reviewed", review.verdicts().len() as u32, 0..=review.total().max(1) as u32);
        page.list("worst", review.worst(), |row, index| {
            row.data("id", index);
            row.text("label", say::piece_number(index + 1));
            row.state("shown", index == self.index);
        });
        page.state("following", self.follow_up);
        let extra = review.finesse().extra();
        page.text("faults", (extra > 0).then(|| say::extra_keys(extra)));
        let heading = match self.verdict() {
            Some(verdict) => say::piece_graded(self.index + 1, grade_of(verdict)),
            None if self.is_working() => say::thinking(),
            None => say::no_pieces(),
        };
        show_remark(page, heading, self.verdict());
    }

    fn command(&mut self, command: &Command, _: &mut Context) -> Option<Next> {
        match *command {
            Command::Step(way) => self.step(way, |verdict| verdict.grade.is_error()),
            Command::NextFault => self.step(Direction::On, |verdict| verdict.finesse.is_some()),
            Command::Seek(index) => self.seek(index as usize),
            Command::FollowUp => self.follow_up = !self.follow_up,
            Command::Stop => self.stopped = true,
            Command::Retry => {
                let (game, setup) = (self.review.game_at(self.index), self.review.replay().setup());
                return Some(Next::Push(Route::Retry(game.into(), setup.clone().into())));
            }
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn key(&mut self, key: &KeyPress, context: &mut Context) -> Option<Next> {
        self.command(&key.browsing()?, context)
    }

    fn stage(&self) -> Option<Stage<'_>> {
        Some(self.judged())
    }

    fn job(&mut self) -> Option<Job> {
        self.is_working().then(|| Job::reviewing(&mut self.review))?
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        if self.is_working() {
            answer.add_to(&mut self.review);
            self.take_in_verdicts(context);
        }
        Next::Stay
    }
}
