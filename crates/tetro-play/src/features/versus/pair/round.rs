//! One round between two players at one screen. Each has a well of their own, and attacks pass at once.

use super::player::Player;
use crate::context::Context;
use crate::input::HeldKeys;
use crate::session::{Countdown, Opponent, Session};
use tetro_core::{Event, Replay};
use tetro_room::Terms;

/// The wells take turns this often, so that neither runs ahead of the other's attacks or its end.
const SLICE_MS: u64 = 16;

pub struct Round {
    pub sessions: [Session; 2],
    countdown: Option<Countdown>,
    /// What each player's handicap has left over of a row.
    carried: [u8; 2],
    /// The page time up to which both have been played, unless they are stopped.
    played_to: Option<u64>,
}

impl Round {
    pub fn new(context: &Context) -> Self {
        let (seed, settings) = (context.new_seed(), &context.settings);
        let mut round = Self::stopped(
            Player::BOTH.map(|it| {
                it.handicap(settings)
                    .opening(seed, Terms { rules: settings.ruleset(), ..Terms::default() })
            }),
            context,
        );
        round.resume(context);
        round
    }

    /// At the end of the left and the right player's replays.
    pub fn stopped(replays: [Replay; 2], context: &Context) -> Self {
        let sessions = Player::BOTH
            .map(|it| Session::new(replays[it.0].clone(), Opponent::None, it.steering(context)));
        Self { sessions, countdown: None, carried: [0; 2], played_to: None }
    }

    pub fn resume(&mut self, context: &Context) {
        let countdown = Countdown::starting(context.now);
        for player in Player::BOTH {
            self.sessions[player.0].start(countdown.go_at, player.steering(context));
        }
        (self.played_to, self.countdown) = (Some(countdown.go_at), Some(countdown));
    }

    pub fn stop(&mut self) {
        (self.played_to, self.countdown) = (None, None);
        self.sessions.iter_mut().for_each(Session::stop);
    }

    pub fn is_running(&self) -> bool {
        self.played_to.is_some()
    }

    pub fn takes_input(&self) -> bool {
        self.is_running() && self.countdown.is_none()
    }

    pub fn is_over(&self) -> bool {
        self.sessions.iter().any(Session::is_over)
    }

    /// From the left player's side.
    pub fn replay(&self) -> Replay {
        let seats = self.sessions.each_ref().map(|session| session.replay().clone());
        Replay::of_seats(&seats).expect("both wells start from one setup")
    }

    pub fn update(&mut self, held: &[HeldKeys; 2], context: &mut Context) {
        if let Some(countdown) = &mut self.countdown {
            context.count_down(countdown, &mut self.sessions.each_mut());
        }
        if self.countdown.take_if(|countdown| countdown.go_at <= context.now).is_some() {
            context.call_go();
            for (session, held) in self.sessions.iter_mut().zip(held) {
                held.controls().for_each(|control| session.hold_down(control));
            }
        }
        self.pass_attacks(context);
        while let Some(before) =
            self.played_to.filter(|&before| before < context.now && !self.is_over())
        {
            let to = *self.played_to.insert(context.now.min(before + SLICE_MS));
            self.sessions.iter_mut().for_each(|session| session.advance(to));
            self.pass_attacks(context);
        }
        // A round is won by outlasting the other, if only by a millisecond.
        if let Some(to) = self.played_to.filter(|_| self.is_over()) {
            self.sessions.iter_mut().for_each(|session| session.advance(to + 1));
            self.stop();
        }
    }

    fn pass_attacks(&mut self, context: &mut Context) {
        for (from, to) in [(0, 1), (1, 0)] {
            for event in context.present_events(&mut self.sessions[from]) {
                if let Event::Attacked(rows) = event
                    && let sent @ 1.. = Player(from)
                        .handicap(&context.settings)
                        .share(rows, &mut self.carried[from])
                {
                    self.sessions[to].take_attack(sent.into());
                }
            }
        }
    }
}
