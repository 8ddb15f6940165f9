//! One position tried again, from a review or from the player's mistakes, and the verdict on that.

use super::screen::{Activity, KeyPress, Next, Screen};
use super::stage::{Source, Stage, grade_of, show_remark};
use super::{Command, Route};
use crate::context::Context;
use crate::input::KeyGuard;
use crate::modes::practice_from;
use crate::page::Page;
use crate::platform::Cue;
use crate::session::Session;
use crate::storage::Mistake;
use crate::text::say;
use crate::thinking::{Answer, Job};
use tetro_bot::{Aim, Decision, Grade, Move, Verdict};
use tetro_core::{Event, Game, Run, Setup};

pub struct RetryScreen {
    session: Session,
    /// The position before the piece.
    before: Run,
    /// What the move is judged in: the real game where there is one, with its goal.
    decision: Option<Decision>,
    /// The stored mistake that it is, if it is one.
    mistake: Option<Mistake>,
    /// `None` until the piece has been placed.
    placed: Option<Placed>,
}

struct Placed {
    played: Move,
    judgement: Judgement,
    guard: KeyGuard,
    /// It is a mistake that was not due, so solving it counts for nothing.
    is_early: bool,
}

enum Judgement {
    Awaited,
    /// `None` if the coach has nothing to say of that position.
    Given(Option<Verdict>),
}

impl RetryScreen {
    /// A position of a game that started from `setup`.
    pub fn of_game(game: Game, setup: &Setup, context: &Context) -> Self {
        let decision = Decision::of(&game, Aim::of(setup.mode));
        Self { decision, ..Self::new(practice_from(&game, setup.seed), context) }
    }

    pub fn of_mistake(mistake: Mistake, context: &Context) -> Self {
        let screen = Self::new(mistake.setup.clone(), context);
        let decision = Decision::of(screen.before.player(), Aim::of(mistake.mode));
        Self { decision, mistake: Some(mistake), ..screen }
    }

    fn new(setup: Setup, context: &Context) -> Self {
        let (before, session) = (Run::new(&setup), context.solo_session(setup));
        Self { session, before, decision: None, mistake: None, placed: None }
    }

    fn verdict(&self) -> Option<&Verdict> {
        match &self.placed.as_ref()?.judgement {
            Judgement::Given(verdict) => verdict.as_ref(),
            Judgement::Awaited => None,
        }
    }

    /// The move that waits for a verdict.
    fn awaited(&self) -> Option<(Decision, Move)> {
        let placed =
            self.placed.as_ref().filter(|it| matches!(it.judgement, Judgement::Awaited))?;
        Some((self.decision.clone()?, placed.played))
    }

    fn restart(&mut self, context: &Context) {
        (self.session, self.placed) = (context.solo_session(self.session.setup().clone()), None);
    }

    fn mark(&mut self, passed: bool, context: &mut Context) {
        context.sound(if passed { Cue::Win } else { Cue::Garbage });
        if let Some(mistake) = &mut self.mistake {
            mistake.attempted(passed, context.host.day());
            context.storage.update_mistake(mistake.clone());
        }
    }

    fn shown(&self) -> Stage<'_> {
        let (run, replay, verdict) = (&self.before, self.session.replay(), self.verdict());
        Stage::new(match self.placed {
            Some(_) => Source::Judged { run, replay, verdict, follow_up: false },
            None => Source::Played(&self.session),
        })
    }
}

impl Screen for RetryScreen {
    fn name(&self) -> &'static str {
        if self.placed.is_some() { "verdict" } else { "retry" }
    }

    fn show(&self, page: &mut Page, context: &Context) {
        self.shown().show(page, context.now);
        page.text("title", say::try_it_again());
        page.data("coach", self.name());
        page.flag("from-mistakes", self.mistake.is_some());
        if self.placed.is_none() {
            // The buttons take the place of the coach's card.
            page.flag("show-buttons", context.settings.buttons);
            page.text("advice", context.settings.buttons.then(say::retry_task));
            page.text("remark", say::retry_task());
            return page.text("sentence", say::no_hurry());
        }
        match self.verdict() {
            Some(verdict) if verdict.grade.is_error() => {
                show_remark(page, grade_of(verdict), Some(verdict));
            }
            Some(verdict) => {
                let is_best = verdict.grade == Grade::Best;
                page.text("remark", if is_best { say::solved_best() } else { say::solved_good() });
                page.data("grade", Grade::Best.name());
                let is_early = self.placed.as_ref().is_some_and(|placed| placed.is_early);
                page.text("sentence", is_early.then(say::solved_early));
            }
            None => show_remark(page, say::thinking(), None),
        }
    }

    fn command(&mut self, command: &Command, context: &mut Context) -> Option<Next> {
        match command {
            Command::Retry => {
                self.restart(context);
                Some(Next::Stay)
            }
            Command::Mistakes => {
                let today = context.host.day();
                let Some(next) =
                    context.storage.overview.next_mistake.as_ref().filter(|it| it.is_due(today))
                else {
                    context.notify(say::no_more_mistakes());
                    return Some(Next::Home);
                };
                Some(Next::Replace(Route::Mistake(next.clone().into())))
            }
            _ => None,
        }
    }

    fn key(&mut self, key: &KeyPress, context: &mut Context) -> Option<Next> {
        let guard = &mut self.placed.as_mut().filter(|_| key.code != "Escape")?.guard;
        guard.swallows(key.control, context.now).then_some(Next::Stay)
    }

    fn swallows_touch(&mut self, now: u64) -> bool {
        self.placed.as_mut().is_some_and(|placed| placed.guard.swallows_touch(now))
    }

    fn update(&mut self, context: &mut Context) {
        if self.placed.is_some() {
            return;
        }
        let is_early = self.mistake.as_ref().is_some_and(|it| !it.is_due(context.host.day()));
        self.placed = context.play(&mut self.session).into_iter().find_map(|event| {
            let Event::Locked(lock) = event else { return None };
            let guard = KeyGuard::new(context.now);
            Some(Placed { played: lock.into(), judgement: Judgement::Awaited, guard, is_early })
        });
        if self.placed.is_none() && self.session.game().ending().is_some() {
            self.restart(context);
            context.notify(say::hold_tops_out());
        }
    }

    fn idle_ms(&self, context: &Context) -> Option<u64> {
        self.session.idle_ms(context.now).filter(|_| self.placed.is_none())
    }

    fn activity(&self) -> Activity {
        match &self.placed {
            None => Activity::Steering,
            Some(Placed { judgement: Judgement::Awaited, .. }) => Activity::Watching,
            Some(_) => Activity::Still,
        }
    }

    fn session(&mut self) -> Option<&mut Session> {
        self.placed.is_none().then_some(&mut self.session)
    }

    fn stage(&self) -> Option<Stage<'_>> {
        Some(self.shown())
    }

    fn job(&mut self) -> Option<Job> {
        Some(Job::Verdicts(vec![self.awaited()?]))
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        let Answer::Verdicts(verdicts) = answer else { return Next::Stay };
        for (decision, played, verdict) in verdicts {
            if self.awaited() == Some((decision, played))
                && let Some(placed) = &mut self.placed
            {
                placed.judgement = Judgement::Given(verdict);
                if let Some(verdict) = self.verdict() {
                    self.mark(!verdict.grade.is_error(), context);
                }
            }
        }
        Next::Stay
    }
}
