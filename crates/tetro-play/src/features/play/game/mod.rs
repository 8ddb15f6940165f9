//! A real game, from its countdown to its result. It is saved as it goes, and reviewed meanwhile.

mod coach;
mod commands;
mod guide;
mod pace;
mod pausing;
mod practice;
mod saving;

pub use coach::{StartCoach, start_coach};

use super::english as say;
use super::result::Finish;
use crate::context::Context;
use crate::input::{Control, KeyGuard};
use crate::modes::has_splits;
use crate::page::Page;
use crate::session::{Countdown, Opponent, Session};
use crate::text::{self, Text};
use crate::thinking::{Answer, Job};
use crate::ui::{
    Activity, GAME, KeyPress, Next, Raw, Screen, Sign, Snapshot, Source, Stage, has_tenths, place,
    show_legend,
};
use coach::Coach;
use commands::Command;
use practice::Practice;
use saving::progress;
use tetro_core::{Device, Mode, Replay, Setup};
use tetro_store::{Category, Fields, Record, Reply, Save};

/// The result waits this long for the top-out to be seen. `style.css` has the same delay.
const RESULT_DELAY_MS: u64 = 450;
/// If the database has not answered by then, the result is shown: the journal has the game.
const PATIENCE_MS: u64 = 3000;
/// A game of this many pieces teaches the keys, and leaving it for another is worth a word.
const MANY_PIECES: u32 = 30;

pub struct GameScreen {
    session: Session,
    phase: Phase,
    save: Save,
    /// `None` until the rest of the app has come.
    coach: Option<Box<dyn Coach>>,
    /// All of the result but its sign and its figure. The coach brings it.
    result: Option<Box<dyn Screen>>,
    wants_hint: bool,
    /// When the moves since the last save must be saved.
    save_due: Option<u64>,
    saved_at: u64,
    practice: Option<Practice>,
}

enum Phase {
    Countdown(Countdown),
    Playing,
    /// The computer's move has not come, so the clock stands still.
    Waiting {
        since: u64,
    },
    Paused {
        since: u64,
    },
    /// The game has ended, and its result waits until it is safe in the database.
    Saving {
        since: u64,
        record: Record,
    },
    Over {
        since: u64,
        finish: Box<Finish>,
        guard: KeyGuard,
    },
}

impl GameScreen {
    pub fn start(mut setup: Setup, raced: Option<Replay>, context: &mut Context) -> Self {
        setup.manual_lock = setup.mode == Mode::Practice;
        let mut screen = Self::paused(Replay::new(setup), Save::default(), raced, context);
        screen.session.motion.entrance(context.now, context.appearance().liveliness);
        screen.store(context);
        screen.resume(context);
        screen
    }

    pub fn restore(
        id: String,
        replay: Replay,
        raced: Option<Replay>,
        context: &mut Context,
    ) -> Self {
        let mut screen = Self::paused(replay, Save::resumed_from(id), raced, context);
        if let Some(it) = &mut screen.practice {
            it.follow_setting(&screen.session);
        }
        context.storage.make_tabs_game(&screen.save);
        screen
    }

    fn paused(replay: Replay, save: Save, raced: Option<Replay>, context: &mut Context) -> Self {
        let opponent = Opponent::new(replay.setup(), raced);
        let practice =
            (replay.setup().mode == Mode::Practice).then(|| Practice::new(&context.settings));
        let session = Session::new(replay, opponent, context.steering());
        Self {
            coach: None,
            result: None,
            session,
            phase: Phase::Paused { since: context.now },
            save,
            wants_hint: false,
            save_due: None,
            saved_at: context.now,
            practice,
        }
    }

    pub fn meet_coach(&mut self, start: StartCoach, context: &mut Context) {
        self.coach.get_or_insert_with(|| start(&self.session, context));
    }

    fn mode(&self) -> Mode {
        self.session.setup().mode
    }

    /// Practice has topped out, and waits for an undo.
    fn is_stuck(&self) -> bool {
        self.practice.is_some() && self.session.game().ending().is_some()
    }

    fn is_in_play(&self) -> bool {
        matches!(self.phase, Phase::Countdown { .. } | Phase::Waiting { .. } | Phase::Playing)
    }

    /// Milliseconds until the clock on screen shows another figure, or Practice's next attack comes.
    fn clock_tick(&self) -> Option<u64> {
        let step = match self.mode() {
            _ if self.session.opponent().raced().is_some() => 33,
            Mode::Practice => return self.practice.as_ref()?.idle_ms(&self.session),
            Mode::Zen => return None,
            _ if has_tenths(self.session.setup()) => 100,
            _ => 1000,
        };
        Some(step - u64::from(self.session.run().clock()) % step)
    }

    fn advice(&self, context: &Context) -> Option<Text> {
        if matches!(self.phase, Phase::Waiting { .. }) {
            return Some(say::waiting_for_computer());
        }
        // Gestures have no shortest way, so the drill cannot judge them.
        let is_drill_idle = self.practice.is_some()
            && context.settings.drill
            && self.session.run().device() == Device::Touch;
        let advice = self.coach.as_ref().and_then(|coach| coach.advice(&self.session, context));
        advice.or(is_drill_idle.then(say::drill_needs_keys))
    }

    /// Leaves the review so far in the context, for a screen to go on with.
    fn keep_review(&mut self, context: &mut Context) {
        match (&mut self.result, &self.coach) {
            (Some(result), _) => result.suspend(context),
            (None, Some(coach)) => coach.keep_review(context),
            _ => {}
        }
    }

    fn played(&self) -> Stage<'_> {
        Stage {
            hint: self.coach.as_ref().and_then(|coach| coach.hint()),
            ..Stage::scored(Source::Played(&self.session))
        }
    }
}

impl Screen for GameScreen {
    fn name(&self) -> &'static str {
        match self.phase {
            Phase::Countdown { .. } | Phase::Waiting { .. } => "countdown",
            Phase::Playing | Phase::Saving { .. } => "playing",
            Phase::Paused { .. } => "paused",
            Phase::Over { .. } => "over",
        }
    }

    fn describe(&self, snapshot: &mut Snapshot, now: u64) {
        let has_started =
            matches!(self.phase, Phase::Countdown(Countdown { go_at, .. }) if go_at <= now);
        if has_started && !self.session.waits_for_opponent() {
            snapshot.screen = "playing";
        }
    }

    fn show(&self, page: &mut Page, context: &Context) {
        let (run, is_practice) = (self.session.run(), self.practice.is_some());
        self.played().show_with_figures(page, context);
        let setup = self.session.setup();
        page.text("title", context.setup_title(setup));
        page.flag("covered", self.activity() == Activity::Still);
        page.flag("show-buttons", context.settings.buttons);
        page.text("advice", self.advice(context));
        page.text("split", self.coach.as_ref().and_then(|coach| coach.split()));
        page.flag("paced", has_splits(setup));
        page.flag("practising", is_practice);
        page.flag("stuck", self.is_stuck());
        page.state("no-undo", !run.can_undo());
        page.state("no-redo", !run.can_redo());
        let is_for_practice = |it| matches!(it, Control::Undo | Control::Redo | Control::Hint);
        show_legend(
            page,
            run.player(),
            |control| is_practice || !is_for_practice(control),
            context,
        );
        let has_music = context.settings.has_music();
        if matches!(self.phase, Phase::Paused { .. }) {
            page.state("has-music", has_music);
            page.flag("is-dark", run.player().rules().is_dark);
        }
        // The button beside Pause is for a newcomer. The pause card always has one.
        let has_room =
            !is_practice && context.notice.is_none() && self.session.opponent().game(run).is_none();
        page.flag(
            "can-silence",
            has_music && has_room && self.is_in_play() && !context.settings.knows_the_keys(),
        );
        if let Phase::Over { finish, .. } = &self.phase {
            page.flag("is-match", run.opponent().is_some());
            page.flag("has-figure", finish.has_figure());
            match &self.result {
                Some(result) => result.show(page, context),
                None => page.text("result", text::outcome(&finish.record)),
            }
        }
    }

    fn command(&mut self, words: &str, context: &mut Context) -> Option<Next> {
        let next = self.result.as_mut().and_then(|result| result.command(words, context));
        next.or_else(|| self.obey(words.parse().ok()?, context))
    }

    fn key(&mut self, key: &KeyPress, context: &mut Context) -> Option<Next> {
        let control = if key.code == "Escape" { Some(Control::Pause) } else { key.control };
        if let Phase::Over { guard, .. } = &mut self.phase
            && guard.swallows(control, context.now)
        {
            return Some(Next::Stay);
        }
        let control =
            control.filter(|_| self.is_in_play() || key.code == "Escape").or(key.control_in_menu());
        let command = match (control.filter(|_| !key.repeat)?, &self.phase) {
            (Control::Pause, Phase::Paused { .. }) => Command::Resume,
            (Control::Restart, _) => Command::Again,
            (Control::Hint, Phase::Playing) => Command::Hint,
            (Control::Undo, Phase::Playing) => Command::Undo,
            _ if key.code == "Pad1" && matches!(self.phase, Phase::Paused { .. }) => {
                Command::Resume
            }
            _ => return None,
        };
        self.obey(command, context)
    }

    fn intercept(&mut self, raw: Raw, context: &mut Context) -> bool {
        match (raw, &mut self.phase) {
            (Raw::Tap { is_touch: true }, Phase::Over { guard, .. }) => {
                guard.swallows_touch(context.now)
            }
            _ => false,
        }
    }

    fn place(&self) -> Fields {
        match &self.phase {
            Phase::Over { finish, .. } => self.place_of_result(finish),
            _ => place(GAME),
        }
    }

    fn back(&mut self, context: &mut Context) -> Next {
        if self.activity() == Activity::Still {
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
        if let (Some(practice), Phase::Playing) = (&mut self.practice, &self.phase) {
            practice.send_garbage(&mut self.session, context);
        }
        self.wait_for_opponent(context);
        if matches!(self.phase, Phase::Saving { since, .. } if context.now >= since + PATIENCE_MS) {
            self.show_result(None, context);
        }
        if let (None, Some(coach), Phase::Over { finish, .. }) =
            (&self.result, &self.coach, &self.phase)
        {
            self.result = Some(coach.result(finish, &self.session, context));
        }
    }

    fn idle_ms(&self, context: &Context) -> Option<u64> {
        let clock = match self.phase {
            Phase::Countdown { .. } => Some(0),
            Phase::Playing => self.clock_tick(),
            Phase::Saving { since, .. } => Some((since + PATIENCE_MS).saturating_sub(context.now)),
            _ => None,
        };
        let save = self.save_due.map(|due| due.saturating_sub(context.now));
        [clock, save, self.session.idle_ms(context.now)].into_iter().flatten().min()
    }

    fn activity(&self) -> Activity {
        match self.phase {
            Phase::Countdown { .. } | Phase::Waiting { .. } => Activity::Countdown,
            Phase::Playing | Phase::Saving { .. } => Activity::Playing,
            _ => Activity::Still,
        }
    }

    fn suspend(&mut self, context: &mut Context) {
        self.pause(context);
        if self.session.is_over() {
            self.keep_review(context);
        }
    }

    fn uncover(&mut self, context: &mut Context) {
        if let Phase::Paused { since } | Phase::Over { since, .. } = &mut self.phase {
            *since = context.now;
        }
        if !self.session.is_over() {
            context.storage.make_tabs_game(&self.save);
        }
    }

    fn close(&mut self, context: &mut Context) -> Option<Text> {
        self.pause(context);
        if self.session.is_over() {
            self.keep_review(context);
            return None;
        }
        match self.save.is_written() {
            true => context.storage.close(&mut self.save, progress(&self.session, context)),
            false => context.storage.leave(&self.save),
        }
        // The game has a new id, by which the menus offer it.
        context.storage.refresh();
        (self.session.game().stats().placed >= MANY_PIECES).then(say::last_game_kept)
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
            Phase::Over { since, finish, .. } => {
                Some(Sign { text: finish.banner(), since: since + RESULT_DELAY_MS })
            }
            _ => None,
        }
    }

    fn job(&mut self) -> Option<Job> {
        if let Some(result) = &mut self.result {
            return result.job();
        }
        let is_paused = matches!(self.phase, Phase::Paused { .. });
        self.coach.as_mut().filter(|_| !is_paused)?.job(&mut self.session)
    }

    fn stored(&mut self, reply: &Reply, context: &mut Context) -> Next {
        if let Some(result) = &mut self.result {
            return result.stored(reply, context);
        }
        match reply {
            Reply::Best(best) if best.record.category == Category::of(self.session.setup()) => {
                self.coach.iter_mut().for_each(|coach| coach.compare_with(best));
            }
            Reply::Closed { id, best } if id == self.save.id() => {
                self.show_result(best.as_deref(), context)
            }
            Reply::Failed(_, Some(game)) if game.id == self.save.id() => {
                self.show_result(None, context)
            }
            _ => {}
        }
        Next::Stay
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        if let Some(result) = &mut self.result {
            return result.answer(answer, context);
        }
        if let Some(coach) = &mut self.coach {
            coach.answer(answer, &mut self.session);
        }
        Next::Stay
    }
}
