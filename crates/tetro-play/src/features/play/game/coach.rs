//! The coach at the player's side during a game: it reviews as the game goes, and in Practice gives
//! hints and runs the finesse drill. It gives a stage's goal and a sprint's splits, and at the end it
//! brings the result.

use super::guide::Guide;
use super::pace::Pace;
use crate::context::Context;
use crate::features::play::english as say;
use crate::features::play::result::{Finish, ResultScreen};
use crate::modes::has_splits;
use crate::session::Session;
use crate::text::{self, Text};
use crate::thinking::{Answer, Job};
use crate::ui::Screen;
use tetro_bot::Aim;
use tetro_coach::{Decision, Fault, Hint, Review};
use tetro_core::{Event, Input, Mode, Spin};
use tetro_store::{Category, StoredGame};

pub type StartCoach = fn(&Session, &mut Context) -> Box<dyn Coach>;

/// A game knows the coach only by this trait, so that the hosted page can start one before the coach's
/// code has come.
pub trait Coach {
    /// Takes in what has just happened to the player.
    fn follow(&mut self, events: &[Event], session: &mut Session, context: &Context);
    fn ask_for_hint(&mut self, session: &Session);
    fn job(&mut self, session: &mut Session) -> Option<Job>;
    fn answer(&mut self, answer: Answer, session: &mut Session);
    fn hint(&self) -> Option<&Hint>;
    fn advice(&self, session: &Session, context: &Context) -> Option<Text>;
    /// Against the clock, how the game stands.
    fn split(&self) -> Option<Text>;
    fn compare_with(&mut self, best: &StoredGame);
    fn keep_review(&self, context: &mut Context);
    /// It takes the review over.
    fn result(&self, finish: &Finish, session: &Session, context: &mut Context) -> Box<dyn Screen>;
}

pub fn start_coach(session: &Session, context: &mut Context) -> Box<dyn Coach> {
    let replay = session.replay();
    let pace = has_splits(replay.setup()).then(|| Pace::new(replay));
    // A race has a rival of its own.
    if pace.is_some() && session.opponent().raced().is_none() {
        context.storage.load_best(Category::of(replay.setup()));
    }
    let mut review = Review::new(replay.clone());
    review.follow(replay);
    Box::new(GameCoach {
        has_half_turn: false,
        review,
        advice: Advice::None,
        spun: Spin::None,
        guide: Guide::of(replay.setup()),
        pace,
    })
}

struct GameCoach {
    review: Review,
    advice: Advice,
    guide: Option<Guide>,
    pace: Option<Pace>,
    /// What the piece in play would score if it locked where it is.
    spun: Spin,
    /// The device in use can make a half turn.
    has_half_turn: bool,
}

/// What it has to say about the piece in play.
enum Advice {
    None,
    /// A hint has been asked for.
    Wanted(Box<Decision>),
    Hint(Hint),
    /// Why the drill gave this piece back.
    Fault(Fault),
}

impl GameCoach {
    fn decision(&self, session: &Session) -> Option<Decision> {
        let decision = Decision::of(session.game(), Aim::of(Mode::Practice))?;
        Some(if self.has_half_turn { decision.with_half_turns() } else { decision })
    }

    /// A hint keeps its place for as long as the piece can get there, and lists the presses that are
    /// left. Only then is another asked for.
    fn keep_hint_up(&mut self, session: &Session) {
        let Advice::Hint(hint) = &self.advice else { return };
        match self.decision(session).and_then(|now| now.follow(hint, self.spun)) {
            Some(followed) => self.advice = Advice::Hint(followed),
            None => self.ask_for_hint(session),
        }
    }
}

impl Coach for GameCoach {
    fn follow(&mut self, events: &[Event], session: &mut Session, context: &Context) {
        self.has_half_turn = context.has_half_turn();
        let (pieces, mut has_new_piece) = (self.review.total(), false);
        for event in events {
            has_new_piece |= matches!(event, Event::Locked(_) | Event::Restored);
            self.spun = if let Event::Turned(spin) = *event { spin } else { Spin::None };
        }
        if has_new_piece && !matches!(self.advice, Advice::Fault(_)) {
            self.advice = Advice::None;
        } else if !events.is_empty() {
            self.keep_hint_up(session);
        }
        self.pace.iter_mut().for_each(|pace| pace.follow(session.game()));
        self.guide.iter_mut().for_each(|guide| guide.follow(session.game(), self.spun));
        if has_new_piece || session.is_over() {
            self.review.follow(session.replay());
        }
        if session.is_over() {
            self.review.conclude();
        } else if self.review.total() > pieces && session.setup().mode == Mode::Practice {
            // A piece has been placed, or redone. In the drill, one with too many presses comes back.
            let fault = self.review.finesse().fault().filter(|_| context.settings.drill);
            self.advice = fault.cloned().map_or(Advice::None, Advice::Fault);
            if fault.is_some() {
                session.record(Input::Undo);
            }
        }
    }

    fn ask_for_hint(&mut self, session: &Session) {
        self.advice = self.decision(session).map_or(Advice::None, |it| Advice::Wanted(it.into()));
    }

    /// Practice and Zen are not reviewed ahead, since they have no result to be reviewed from.
    fn job(&mut self, session: &mut Session) -> Option<Job> {
        match &self.advice {
            Advice::Wanted(decision) => Some(Job::Hint((**decision).clone())),
            _ if matches!(session.setup().mode, Mode::Practice | Mode::Zen) => None,
            _ => session.job().or_else(|| Job::reviewing(&mut self.review)),
        }
    }

    fn answer(&mut self, answer: Answer, session: &mut Session) {
        match (answer, &self.advice) {
            (Answer::Move(request, chosen), _) => session.take_opponents_move(&request, chosen),
            (Answer::Hint(decision, hint), Advice::Wanted(wanted)) if decision == **wanted => {
                self.advice = hint.map_or(Advice::None, Advice::Hint);
                self.keep_hint_up(session);
                // The replay notes the hint, so that following it is never a fault of finesse.
                session.record(Input::Hint);
            }
            (answer, _) => answer.add_to(&mut self.review),
        }
    }

    fn hint(&self) -> Option<&Hint> {
        match &self.advice {
            Advice::Hint(hint) => Some(hint),
            _ => self.guide.as_ref()?.hint.as_ref(),
        }
    }

    fn advice(&self, session: &Session, context: &Context) -> Option<Text> {
        match &self.advice {
            Advice::Hint(Hint { presses, perfect_clear, .. }) => Some(match perfect_clear.len() {
                0 => text::presses(presses),
                later => say::perfect_clear_hint(later + 1, text::presses(presses)),
            }),
            Advice::Fault(fault) => Some(text::finesse(fault)),
            Advice::Wanted(_) => Some(context.waiting(say::thinking())),
            Advice::None => self.guide.as_ref()?.words(session.game()),
        }
    }

    fn split(&self) -> Option<Text> {
        self.pace.as_ref().map(Pace::text)
    }

    fn compare_with(&mut self, best: &StoredGame) {
        self.pace.iter_mut().for_each(|pace| pace.compare_with(best));
    }

    fn keep_review(&self, context: &mut Context) {
        context.reviews.keep(&self.review);
    }

    fn result(&self, finish: &Finish, session: &Session, context: &mut Context) -> Box<dyn Screen> {
        let mut review = self.review.clone();
        review.conclude();
        Box::new(ResultScreen::new(finish, session, review, context))
    }
}
