//! The review of a game, which may still be coming in: a summary first, and then piece by piece.

pub mod english;
mod piece;
mod retry;
mod summary;
mod time;

pub use retry::RetryScreen;

use crate::context::Context;
use crate::page::Page;
use crate::scene::{Picture, Slot};
use crate::text::Text;
use crate::thinking::{Answer, Job};
use crate::ui::{
    Analysis, Direction, KeyPress, Next, Position, Puzzles, Route, Screen, Source, Stage, commands,
    place_of_game, screen_of,
};
use english as say;
use piece::Piece;
use tetro_coach::{Grade, Review, Verdict};
use tetro_core::Replay;
use tetro_store::{self as store, Fields, Insight, Mistake, Record, Reply, practice_at};
use time::Splits;

commands! {
    enum Command {
        "make-puzzle" => MakePuzzle,
        "resume" => Resume,
        "step" => Step(Direction),
        "seek" => Seek(u32),
        "retry" => Retry,
        "next-fault" => NextFault,
        "analyse" => Analyse,
        "stop" => Stop,
        "summary" => Summary,
        "meant" => Meant,
        "mine" => Mine,
    }
}

pub fn open(place: &Fields, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match screen_of(place) {
        "review" => Box::new(ReviewScreen::restore(place, context)?),
        "retry" => Box::new(RetryScreen::restore(place, context)?),
        _ => return None,
    })
}

pub struct ReviewScreen {
    review: Review,
    record: Record,
    splits: Splits,
    /// The piece on show, or the one that the summary was opened from.
    piece: Piece,
    view: View,
    /// The key moments, as they were when the summary was last up.
    moments: Vec<usize>,
    is_stopped: bool,
    /// The pieces whose verdicts the player has dismissed. `None` until the database has said.
    meant: Option<Vec<usize>>,
    /// The player has changed that here, so it outranks what is stored.
    is_meant_changed: bool,
    /// The player played it here, or has said that they played it in another game.
    is_own: bool,
    /// The piece that was on show before a reload, until the review has come that far again.
    awaited: Option<(usize, View)>,
}

#[derive(Clone, Copy, PartialEq)]
enum View {
    Summary,
    /// The arrows lead through the key moments.
    Walk,
    /// The arrows lead from error to error.
    Browse,
}

impl ReviewScreen {
    pub fn new(replay: Replay, record: Record, context: &mut Context) -> Self {
        let mut review = context.reviews.of(replay);
        review.conclude();
        context.storage.find_insights(vec![record.clone()]);
        let (piece, splits) = (Piece::at(0, &review), Splits::of(review.replay()));
        let is_claimed = record.source == store::Source::Imported
            && context.storage.claimed_name().as_ref() == Some(&record.player);
        let mut screen = Self {
            is_own: record.is_own() || is_claimed,
            awaited: None,
            review,
            record,
            splits,
            piece,
            view: View::Summary,
            moments: Vec::new(),
            is_stopped: false,
            meant: None,
            is_meant_changed: false,
        };
        screen.take_in_verdicts(context);
        screen
    }

    pub fn restore(place: &Fields, context: &mut Context) -> Option<Self> {
        let screen = Self::new(place.parsed("replay")?, Record::read(place)?, context);
        let view = if place.parsed("walk")? { View::Walk } else { View::Browse };
        let awaited = place.parsed("piece").map(|index| (index, view));
        Some(Self { awaited, is_own: place.parsed("own")?, ..screen })
    }

    fn is_working(&self) -> bool {
        !self.is_stopped && !self.review.is_done()
    }

    fn verdict(&self) -> Option<&Verdict> {
        self.review.verdicts().get(self.piece.index)
    }

    fn take_in_verdicts(&mut self, context: &mut Context) {
        let Some(meant) = &self.meant else { return };
        self.review.excuse(meant);
        if !self.review.is_done() {
            return;
        }
        if let Some((index, view)) = self.awaited.take() {
            self.moments = self.key_moments();
            self.turn_to(Some(index), view);
        }
        let meant = self.meant.clone().unwrap_or_default();
        context.announcement = say::review_done(self.review.accuracy());
        // An imported game's insight counts only among its kind, and a friend's not at all.
        if !self.record.is_shared() {
            let insight = Insight::of(&self.review, meant);
            match self.is_meant_changed {
                true => context.storage.replace_insight(&self.record, &insight),
                false => context.storage.keep_insight(&self.record, &insight),
            }
        }
        if self.is_own {
            let is_serious = |&index: &usize| self.review.verdicts()[index].grade >= Grade::Mistake;
            for index in self.review.worst().into_iter().filter(is_serious) {
                context.storage.add_mistake(Mistake::of(&self.review, index, context.host.day()));
            }
        }
    }

    /// Dismisses the verdict, or takes that back. Either way the position stays out of Mistakes.
    fn dismiss(&mut self, context: &mut Context) {
        let (index, is_error) =
            (self.piece.index, self.verdict().is_some_and(|it| it.grade.is_error()));
        self.is_meant_changed = true;
        let meant = self.meant.get_or_insert_default();
        meant.retain(|&other| other != index);
        if is_error {
            meant.push(index);
            context.storage.update_mistake(Mistake::of(&self.review, index, 0).retired());
        }
        self.take_in_verdicts(context);
    }

    /// The costliest errors, the finest moments and the piece that left an opener, in the game's order.
    fn key_moments(&self) -> Vec<usize> {
        let finest = self.review.highlights().into_iter().map(|(index, _)| index).take(2);
        let left_book =
            self.review.verdicts().iter().position(|verdict| verdict.left_book.is_some());
        let mut moments: Vec<_> = finest.chain(self.review.worst()).chain(left_book).collect();
        moments.sort_unstable();
        moments.dedup();
        moments
    }

    /// Shows the piece with this index, or the summary if there is no such piece.
    fn turn_to(&mut self, index: Option<usize>, view: View) {
        match index.zip(self.review.verdicts().len().checked_sub(1)) {
            Some((index, last)) => {
                (self.piece, self.view) = (Piece::at(index.min(last), &self.review), view)
            }
            None => self.view = View::Summary,
        }
    }

    fn step(&mut self, way: Direction) {
        if self.view == View::Summary {
            self.moments = self.key_moments();
        }
        let (moments, here) = (self.moments.clone().into_iter(), self.piece.index);
        match (self.view, way) {
            (View::Browse, _) => {
                self.turn_to(self.nearest(way, |it| it.grade.is_error()), View::Browse)
            }
            (View::Summary, Direction::On) => self.turn_to(moments.min(), View::Walk),
            (View::Summary, Direction::Back) => self.turn_to(moments.max(), View::Walk),
            (View::Walk, Direction::On) => {
                self.turn_to(moments.filter(|&it| it > here).min(), View::Walk)
            }
            (View::Walk, Direction::Back) => {
                self.turn_to(moments.filter(|&it| it < here).max(), View::Walk)
            }
        }
    }

    /// The nearest piece that way which is `wanted`, round the end if need be; or else the next.
    fn nearest(&self, way: Direction, wanted: fn(&Verdict) -> bool) -> Option<usize> {
        let (verdicts, count) = (self.review.verdicts(), self.review.verdicts().len());
        let away =
            |by| (self.piece.index + if way == Direction::On { by } else { count - by }) % count;
        (1..=count)
            .map(away)
            .find(|&index| wanted(&verdicts[index]))
            .or((count > 0).then(|| away(1)))
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        self.awaited = None;
        match command {
            Command::Step(way) => self.step(way),
            Command::Seek(index) => self.turn_to(Some(index as usize), View::Browse),
            Command::NextFault => {
                self.turn_to(self.nearest(Direction::On, |it| it.finesse.is_some()), View::Browse)
            }
            Command::Summary => self.view = View::Summary,
            Command::Analyse => {
                let error = self.verdict().filter(|verdict| verdict.grade.is_error());
                let better =
                    error.map_or(Vec::new(), |it| [&[it.best][..], &it.later_moves].concat());
                let analysis = Analysis::of_game(self.review.replay(), self.piece.index, false);
                return Some(Next::Push(Route::Board(analysis.with_line(&better).into())));
            }
            Command::Meant => self.dismiss(context),
            Command::Mine if !self.record.is_shared() => {
                self.is_own = true;
                self.take_in_verdicts(context);
                context.confirm(say::claimed());
            }
            Command::Stop => self.is_stopped = true,
            Command::Resume => self.is_stopped = false,
            Command::Retry => {
                let position =
                    self.verdict().map(|_| Position::of(&self.review, self.piece.index))?;
                return Some(Next::Push(Route::Retry(position.into())));
            }
            Command::MakePuzzle => {
                let code = Replay::new(practice_at(&self.review, self.piece.index)).code();
                return Some(Next::Push(Route::Puzzles(Puzzles::Made(code))));
            }
            _ => return None,
        }
        Some(Next::Stay)
    }
}

impl Screen for ReviewScreen {
    fn name(&self) -> &'static str {
        "review"
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let (review, moments) = (&self.review, self.key_moments());
        let judged = review.verdicts().len();
        page.text("title", context.title(&self.record));
        page.flag("on-piece", self.view != View::Summary);
        page.flag("working", self.is_working() && !context.is_stalled);
        page.flag("can-claim", !self.is_own && !self.record.is_shared() && review.is_done());
        page.flag("stopped", self.is_stopped && !review.is_done());
        page.number("reviewed", judged as u32, 0..=review.total().max(1) as u32);
        page.text(
            "coverage",
            match review.total() {
                0 => Some(say::no_pieces()),
                total if judged < total && self.is_stopped => {
                    Some(say::review_stopped(judged, total))
                }
                total => (judged < total).then(|| context.waiting(say::reviewing(judged, total))),
            },
        );
        page.text("walk", (!moments.is_empty()).then(|| say::walk_through(moments.len())));
        let moment = self.moments.iter().position(|&index| index == self.piece.index);
        let moment = moment.filter(|_| self.view == View::Walk);
        page.text("moment", moment.map(|place| say::key_moment(place + 1, self.moments.len())));
        summary::show(page, review, self.piece.index);
        time::show(page, review, &self.splits);
        let is_meant = self.meant.as_ref().is_some_and(|meant| meant.contains(&self.piece.index));
        self.piece.show(page, review, is_meant);
        let is_error = self.verdict().is_some_and(|verdict| verdict.grade.is_error());
        page.flag("can-dismiss", !self.record.is_shared() && (is_error || is_meant));
        page.state("is-meant", is_meant);
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        self.obey(words.parse().ok()?, context)
    }

    fn key(&mut self, key: &KeyPress, context: &mut Context) -> Option<Next> {
        self.obey(key.browsing(Command::Step, Command::Seek)?, context)
    }

    fn place(&self) -> Fields {
        let shown = (self.view != View::Summary).then_some((self.piece.index, self.view));
        let (piece, view) = shown.or(self.awaited).unzip();
        place_of_game("review", &self.record, self.review.replay())
            .with("piece", piece)
            .with("walk", Some(view == Some(View::Walk)))
            .with("own", Some(self.is_own))
    }

    fn depth(&self) -> usize {
        1 + usize::from(self.view != View::Summary || self.awaited.is_some())
    }

    fn back(&mut self, _: &mut Context) -> Next {
        let is_on_summary = self.depth() == 1;
        (self.view, self.awaited) = (View::Summary, None);
        if is_on_summary { Next::Pop } else { Next::Stay }
    }

    fn close(&mut self, context: &mut Context) -> Option<Text> {
        context.reviews.keep(&self.review);
        None
    }

    fn stage(&self) -> Option<Stage<'_>> {
        let (run, replay, verdict) = (&self.piece.before, self.review.replay(), self.verdict());
        Some(Stage::new(Source::Judged { run, replay, verdict }))
    }

    fn picture(&self, slot: Slot, aspect: f32, context: &Context) -> Option<Picture> {
        self.piece.picture(slot, aspect, self.verdict()?, context)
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

    fn stored(&mut self, reply: &Reply, context: &mut Context) -> Next {
        let known = match reply {
            Reply::Insights(insights) => insights.of(&self.record).map(|it| it.meant.clone()),
            Reply::Failed(..) => None,
            _ => return Next::Stay,
        };
        if self.meant.is_none() {
            self.meant = Some(known.unwrap_or_default());
            self.take_in_verdicts(context);
        }
        Next::Stay
    }
}
