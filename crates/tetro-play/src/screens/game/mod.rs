//! A real game, from its countdown to its result. It is saved as it goes, and reviewed meanwhile.

mod advice;
mod result;

use super::screen::{Activity, KeyPress, Next, Screen, Sign};
use super::stage::{Source, Stage, show_key_help};
use super::{Command, Route, Whose};
use crate::context::Context;
use crate::input::{Control, KeyGuard};
use crate::modes::{Category, has_countdown, is_timed};
use crate::page::Page;
use crate::platform::{Cue, Effect};
use crate::scene::{Liveliness, Motion};
use crate::session::{Opponent, Session};
use crate::storage::{Record, Save};
use crate::text::{Text, say};
use crate::thinking::{Answer, Job};
use advice::Advice;
use result::GameResult;
use tetro_bot::Review;
use tetro_core::{Event, Input, Mode, Replay, Setup, Start};

const BEATS: u64 = 3;
const BEAT_MS: u64 = 400;
/// The result waits this long for the top-out to be seen. `www/styles/result.css` has the same delay.
const RESULT_DELAY_MS: u64 = 450;
/// Leaving a game of this many pieces for another is worth a word.
const MANY_PIECES: u32 = 30;

pub struct GameScreen {
    session: Session,
    phase: Phase,
    save: Save,
    review: Review,
    advice: Advice,
}

enum Phase {
    Countdown { go_at: u64, beats_left: u64 },
    Playing,
    Paused { since: u64 },
    Over { since: u64, result: GameResult, guard: KeyGuard },
}

impl GameScreen {
    pub fn start(setup: Setup, raced: Option<Replay>, context: &mut Context) -> Self {
        if let Some(raced) = &raced {
            context.storage.save_rival(raced);
        }
        let mut screen = Self::paused(Replay::new(setup), Save::default(), raced, context);
        screen.session.motion.entrance(context.now, context.appearance().liveliness);
        screen.store(context);
        screen.resume(context);
        screen
    }

    pub fn restore(
        replay: Replay,
        save: Save,
        raced: Option<Replay>,
        context: &mut Context,
    ) -> Self {
        context.storage.make_current(&save, raced.is_some());
        Self::paused(replay, save, raced, context)
    }

    fn paused(replay: Replay, save: Save, raced: Option<Replay>, context: &Context) -> Self {
        let (review, opponent) =
            (Review::new(replay.clone()), Opponent::new(replay.setup(), raced));
        let session = Session::new(replay, opponent, context.steering());
        let phase = Phase::Paused { since: context.now };
        Self { session, phase, save, review, advice: Advice::None }
    }

    fn mode(&self) -> Mode {
        self.session.setup().mode
    }

    fn is_in_play(&self) -> bool {
        matches!(self.phase, Phase::Countdown { .. } | Phase::Playing)
    }

    fn resume(&mut self, context: &mut Context) {
        let has_begun = self.session.run().clock() > 0;
        if !has_begun && has_countdown(self.mode()) {
            let go_at = context.now + BEATS * BEAT_MS;
            self.session.start(go_at, context.steering());
            self.phase = Phase::Countdown { go_at, beats_left: BEATS + 1 };
            return self.count_down(context);
        }
        if has_begun && context.appearance().liveliness == Liveliness::Full {
            self.session.motion.banner(say::sign_paused(), 260, false, context.now);
        }
        self.session.start(context.now, context.steering());
        self.go(context);
    }

    fn count_down(&mut self, context: &mut Context) {
        let Phase::Countdown { go_at, beats_left } = &mut self.phase else { return };
        let left = go_at.saturating_sub(context.now).div_ceil(BEAT_MS);
        if left == 0 {
            context.sound(Cue::Go);
            self.go(context);
        } else if left < std::mem::replace(beats_left, left) {
            context.announcement = left.into();
            context.sound(Cue::Count);
            self.session.motion.banner(left.into(), BEAT_MS as u16, true, context.now);
        }
    }

    fn go(&mut self, context: &mut Context) {
        self.phase = Phase::Playing;
        context.announcement = say::go();
        context.held.controls().for_each(|control| self.session.hold_down(control));
    }

    fn pause(&mut self, context: &mut Context) {
        if self.is_in_play() {
            self.session.let_go();
            self.session.stop();
            self.session.motion = Motion::default();
            self.phase = Phase::Paused { since: context.now };
            self.store(context);
        }
    }

    /// The same kind of game. A race or a set position comes again as it was.
    fn again(&self, context: &Context) -> Next {
        let (mut setup, raced) = (self.session.setup().clone(), self.session.opponent().raced());
        if raced.is_none() && setup.start == Start::default() {
            (setup.seed, setup.chosen_seed) = (context.fresh_setup(setup.mode).seed, false);
        }
        Next::Start(Route::Game(setup.into(), raced.cloned().map(Box::new)))
    }

    fn store(&mut self, context: &mut Context) -> Record {
        let session = &self.session;
        let (replay, is_race) = (session.replay(), session.opponent().raced().is_some());
        let record =
            Record::new(replay.setup(), session.run(), session.is_over(), context.host.unix_ms());
        context.storage.save(&mut self.save, replay, record.clone(), is_race);
        record
    }

    fn follow(&mut self, events: &[Event], context: &mut Context) {
        for event in events {
            if let &Event::LevelUp(level) = event {
                context.announcement = say::level(level);
            }
        }
        let has_locked = events.iter().any(|event| matches!(event, Event::Locked(_)));
        let has_new_piece = has_locked || events.contains(&Event::Restored);
        if has_new_piece {
            self.review.follow(self.session.replay());
            self.advice.forget_hint();
        }
        if has_locked && self.mode() == Mode::Practice {
            self.drill(context);
        }
        if self.session.is_over() {
            self.finish(context);
        } else if has_new_piece {
            self.store(context);
        }
    }

    /// In the finesse drill, a piece placed with too many presses comes back.
    fn drill(&mut self, context: &Context) {
        let fault = self.review.finesse().fault().filter(|_| context.settings.drill);
        self.advice = fault.cloned().map_or(Advice::None, Advice::Fault);
        if fault.is_some() {
            self.session.record(Input::Undo);
        }
    }

    fn finish(&mut self, context: &mut Context) {
        context.storage.refresh();
        let best = context.storage.history.best(Category::of(self.session.setup()));
        let (best_id, best) = best.map(|best| (best.id.clone(), best.record.clone())).unzip();
        let record = self.store(context);
        self.session.stop();
        self.review.follow(self.session.replay());
        let best_replay = best_id.and_then(|id| context.storage.replay(&id));
        let result = GameResult::new(&record, &self.session, best.as_ref(), best_replay.as_ref());
        context.announcement = result.announcement();
        context.effects.push(Effect::Persist);
        self.phase = Phase::Over { since: context.now, result, guard: KeyGuard::new(context.now) };
    }

    /// Milliseconds until the clock on screen shows another figure.
    fn clock_tick(&self) -> Option<u64> {
        let step = match self.mode() {
            _ if self.session.opponent().raced().is_some() => 33,
            Mode::Practice => return None,
            mode if is_timed(mode) => 100,
            _ => 1000,
        };
        Some(step - u64::from(self.session.run().clock()) % step)
    }

    fn played(&self) -> Stage<'_> {
        Stage { hint: self.advice.place(), ..Stage::scored(Source::Played(&self.session)) }
    }
}

impl Screen for GameScreen {
    fn name(&self) -> &'static str {
        match self.phase {
            Phase::Countdown { .. } => "countdown",
            Phase::Playing => "playing",
            Phase::Paused { .. } => "paused",
            Phase::Over { .. } => "over",
        }
    }

    fn name_at(&self, now: u64) -> &'static str {
        match self.phase {
            Phase::Countdown { go_at, .. } if go_at <= now => "playing",
            _ => self.name(),
        }
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let (run, is_practice) = (self.session.run(), self.mode() == Mode::Practice);
        self.played().show_with_figures(page, context.now);
        page.flag("covered", !self.is_in_play());
        page.flag("show-buttons", context.settings.buttons);
        page.text("advice", self.advice.text());
        page.flag("practising", is_practice);
        page.flag("stuck", is_practice && run.player().ending().is_some());
        page.state("no-undo", !run.can_undo());
        page.state("no-redo", !run.can_redo());
        let is_for_practice =
            |it: &Control| matches!(it, Control::Undo | Control::Redo | Control::Hint);
        show_key_help(
            page,
            Control::all().filter(|it| is_practice || !is_for_practice(it)),
            context,
        );
        if let Phase::Over { result, .. } = &self.phase {
            result.show(page, &self.session, self.review.finesse());
        }
    }

    fn command(&mut self, command: &Command, context: &mut Context) -> Option<Next> {
        match (command, &self.phase) {
            (Command::Pause, _) => self.pause(context),
            (Command::Resume, Phase::Paused { .. }) => self.resume(context),
            (Command::Again, _) => return Some(self.again(context)),
            (Command::Undo, Phase::Playing) => self.session.press(Control::Undo, context.device),
            (Command::Redo, Phase::Playing) => self.session.press(Control::Redo, context.device),
            (Command::Hint, Phase::Playing) if self.mode() == Mode::Practice => {
                self.advice = Advice::wanted_for(self.session.game());
            }
            (Command::Watch, _) => {
                return Some(Next::Push(Route::Replay(
                    self.session.replay().clone().into(),
                    Whose::Own,
                )));
            }
            (Command::Review, _) => {
                return Some(Next::Push(Route::Review(self.review.clone().into(), Whose::Own)));
            }
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn key(&mut self, key: &KeyPress, context: &mut Context) -> Option<Next> {
        let control = if key.code == "Escape" { Some(Control::Pause) } else { key.control };
        if let Phase::Over { guard, .. } = &mut self.phase
            && guard.swallows(control, context.now)
        {
            return Some(Next::Stay);
        }
        let command = match (control.filter(|_| !key.repeat)?, &self.phase) {
            (Control::Pause, Phase::Paused { .. }) => Command::Resume,
            (Control::Restart, _) => Command::Again,
            (Control::Hint, Phase::Playing) => Command::Hint,
            _ if key.code == "Pad1" && matches!(self.phase, Phase::Paused { .. }) => {
                Command::Resume
            }
            _ => return None,
        };
        self.command(&command, context)
    }

    fn back(&mut self, context: &mut Context) -> Next {
        if !self.is_in_play() {
            return Next::Pop;
        }
        self.pause(context);
        Next::Stay
    }

    fn update(&mut self, context: &mut Context) {
        self.count_down(context);
        // What follows from one event may cause another, as when the drill gives a piece back.
        while let Phase::Playing = self.phase {
            let events = context.play(&mut self.session);
            self.follow(&events, context);
            if events.is_empty() {
                break;
            }
        }
    }

    fn idle_ms(&self, context: &Context) -> Option<u64> {
        let clock = match self.phase {
            Phase::Countdown { .. } => Some(0),
            Phase::Playing => self.clock_tick(),
            _ => None,
        };
        clock.into_iter().chain(self.session.idle_ms(context.now)).min()
    }

    fn activity(&self) -> Activity {
        match self.phase {
            Phase::Countdown { .. } => Activity::Countdown,
            Phase::Playing => Activity::Playing,
            _ => Activity::Still,
        }
    }

    fn suspend(&mut self, context: &mut Context) {
        self.pause(context);
    }

    fn uncover(&mut self, context: &mut Context) {
        if let Phase::Paused { since } | Phase::Over { since, .. } = &mut self.phase {
            *since = context.now;
        }
    }

    fn close(&mut self, context: &mut Context) -> Option<Text> {
        self.pause(context);
        let is_long = !self.session.is_over() && self.session.game().stats().placed >= MANY_PIECES;
        (context.storage.leave(&self.save) && is_long).then(say::last_game_kept)
    }

    fn session(&mut self) -> Option<&mut Session> {
        matches!(self.phase, Phase::Playing).then_some(&mut self.session)
    }

    fn stage(&self) -> Option<Stage<'_>> {
        Some(self.played())
    }

    fn sign(&self) -> Option<Sign> {
        match &self.phase {
            &Phase::Paused { since } => Some(Sign { text: say::sign_paused(), since }),
            Phase::Over { since, result, .. } => {
                Some(Sign { text: result.banner.clone(), since: since + RESULT_DELAY_MS })
            }
            _ => None,
        }
    }

    /// Practice is not reviewed ahead, since it has no result to be reviewed from.
    fn job(&mut self) -> Option<Job> {
        match self.phase {
            Phase::Paused { .. } => None,
            _ if self.mode() == Mode::Practice => self.advice.job(),
            _ => self.session.job().or_else(|| Job::reviewing(&mut self.review)),
        }
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        match answer {
            Answer::Move(request, chosen) => self.session.take_opponents_move(&request, chosen),
            Answer::Hint(decision, hint) => self.advice.take_hint(&decision, hint),
            Answer::Verdicts(_) => answer.add_to(&mut self.review),
        }
    }
}
