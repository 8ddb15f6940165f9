//! Starting, with or without a countdown, pausing, and waiting for the computer.

use super::{GameScreen, Phase};
use crate::context::{Context, Offer};
use crate::effect::Effect;
use crate::features::play::english as say;
use crate::modes::has_countdown;
use crate::scene::{Liveliness, Motion};
use crate::session::Countdown;

/// After a longer wait for the computer, the player is counted in again.
const LONG_WAIT_MS: u64 = 1000;

impl GameScreen {
    pub fn resume(&mut self, context: &mut Context) {
        if let Some(practice) = &mut self.practice {
            practice.apply_gravity(&mut self.session, &context.settings);
        }
        let has_begun = self.session.run().clock() > 0;
        if !has_begun && has_countdown(self.mode()) {
            return self.start_countdown(context);
        }
        if has_begun && context.appearance().liveliness == Liveliness::Full {
            self.session.motion.banner(say::sign_paused(), 260, false, context.now);
        }
        self.session.start(context.now, context.steering());
        context.announcement = say::go();
        self.go(context);
    }

    /// Stops the clock while the computer's move is overdue, and pauses if that cannot come.
    pub(super) fn wait_for_opponent(&mut self, context: &mut Context) {
        match (&self.phase, self.session.waits_for_opponent()) {
            (Phase::Playing, true) => {
                self.session.let_go();
                self.session.stop();
                self.phase = Phase::Waiting { since: context.now };
                context.effects.extend(self.coach.is_none().then_some(Effect::LoadLater));

                self.wait_for_opponent(context);
            }
            (Phase::Waiting { .. }, true) if context.is_stalled => {
                self.pause(context);
                context.stall(say::cannot_think(), Offer::TryAgain);
            }
            (&Phase::Waiting { since }, false) if context.now > since + LONG_WAIT_MS => {
                self.start_countdown(context)
            }
            (Phase::Waiting { .. }, false) => {
                self.session.start(context.now, context.steering());
                self.go(context);
            }
            _ => {}
        }
    }

    fn start_countdown(&mut self, context: &mut Context) {
        let countdown = Countdown::starting(context.now);
        self.session.start(countdown.go_at, context.steering());
        self.phase = Phase::Countdown(countdown);
        self.count_down(context);
    }

    pub(super) fn count_down(&mut self, context: &mut Context) {
        let Phase::Countdown(countdown) = &mut self.phase else { return };
        context.count_down(countdown, &mut [&mut self.session]);
        if countdown.go_at <= context.now {
            context.call_go();
            self.go(context);
        }
    }

    fn go(&mut self, context: &mut Context) {
        self.phase = Phase::Playing;
        context.held.controls().for_each(|control| self.session.hold_down(control));
    }

    pub(super) fn pause(&mut self, context: &mut Context) {
        if self.is_in_play() {
            self.session.let_go();
            self.session.stop();
            self.session.motion = Motion::default();
            self.phase = Phase::Paused { since: context.now };
            self.store(context);
        }
    }
}
