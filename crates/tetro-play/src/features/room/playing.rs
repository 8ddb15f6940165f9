//! Keeps the page's games in step with the room, in the order that it asks for.

use super::computer::Computer;
use super::{RoomScreen, View};
use crate::context::Context;
use crate::input::KeyGuard;
use crate::platform::Cue;
use crate::session::{Countdown, Opponent, Session};
use tetro_core::{Input, Seat};
use tetro_room::{Outcome, Phase};

/// A player who is out sees their own well for so long, and then the others'.
const LAST_LOOK_MS: u64 = 1200;

impl RoomScreen {
    pub(super) fn play(&mut self, context: &mut Context) {
        self.play_own(context);
        let room = &mut self.meeting.room;
        self.computers.iter_mut().for_each(|computer| computer.play(room, context.now));
        room.update(context.now);
        self.follow_turns(context);
        self.follow_phase(context);
        self.follow_wells(context);
        self.keep_up(context);
        self.meeting.carry(context);
    }

    /// Whether a key or a touch may have been meant for the game that has just stopped.
    pub(super) fn is_guarded(&self) -> bool {
        self.session.is_some() && matches!(self.view(), View::Card | View::Watching)
    }

    pub(super) fn play_own(&mut self, context: &mut Context) {
        let (Some(session), room) = (&mut self.session, &mut self.meeting.room) else { return };
        if let Some(turn) = self.turn {
            room.take_garbage(turn)
                .into_iter()
                .for_each(|rows| session.record(Input::Garbage(rows)));
            session.advance(room.play_until(turn, context.now));
            room.follow(turn, session.replay(), context.now);
        }
        context.present_events(session);
        if let Some(countdown) = &mut self.countdown {
            context.count_down(countdown, &mut [session]);
        }
    }

    fn follow_turns(&mut self, context: &Context) {
        let room = &self.meeting.room;
        self.computers.retain(|computer| room.turns().any(|turn| turn == computer.turn));
        for turn in room.turns() {
            if self.computers.iter().all(|computer| computer.turn != turn) {
                self.computers.extend(Computer::new(turn, room));
            }
        }
        let own = room.round().zip(room.seat()).map(|(round, seat)| round.wells[seat].replay());
        let turn = room.turns().find(|turn| Some(turn.seat) == room.seat());
        let has_changed = std::mem::replace(&mut self.turn, turn) != turn;
        let is_stale =
            self.session.as_ref().map(|it| it.setup().seed) != own.map(|it| it.setup().seed);
        if is_stale || (has_changed && turn.is_some()) {
            self.session =
                own.map(|replay| Session::new(replay.clone(), Opponent::None, context.steering()));
        }
        if let Some(session) = self.session.as_mut().filter(|_| has_changed) {
            self.countdown = turn.map(|turn| Countdown::until(turn.go_at));
            match turn {
                Some(turn) => session.start(turn.go_at, context.steering()),
                None => session.stop(),
            }
        }
    }

    fn follow_phase(&mut self, context: &mut Context) {
        let (room, now) = (&self.meeting.room, context.now);
        let (phase, before) = (room.phase(), self.phase.0);
        let own = room.round().zip(room.seat());
        let has_won = own.is_some_and(|(round, seat)| round.outcome(seat) == Some(Outcome::Won));
        let has_looked =
            phase != Phase::Watching || (before == phase && now >= self.phase.1 + LAST_LOOK_MS);
        let is_out = own.is_some_and(|(round, seat)| !round.wells[seat].is_in_play())
            && (self.is_out || has_looked);
        if std::mem::replace(&mut self.is_out, is_out) != is_out || phase != before {
            self.guard = KeyGuard::new(now);
        }
        if phase == before {
            return;
        }
        self.phase = (phase, now);
        match (phase, &mut self.session) {
            (Phase::Countdown(_), _) => self.has_left_round = None,
            (Phase::Playing, Some(session)) => {
                if self.countdown.take().is_some() {
                    context.call_go();
                }
                // Keys may have gone up or down while the game took none.
                session.let_go();
                context.held.controls().for_each(|control| session.hold_down(control));
            }
            (Phase::RoundOver | Phase::Over, _)
                if has_won && matches!(before, Phase::Playing | Phase::Watching) =>
            {
                context.sound(Cue::Win)
            }
            _ => {}
        }
    }

    fn follow_wells(&mut self, context: &Context) {
        let (view, rival) = (self.view(), self.only_rival());
        let is_shown =
            |seat| view == View::Watching || (view != View::Lobby && Some(seat) == rival);
        let events = self.wells.advance(self.meeting.room.round(), is_shown, context);
        if let Some(session) = self.session.as_mut().filter(|_| view != View::Watching) {
            let theirs: Vec<_> = events.into_iter().map(|event| (Seat::OPPONENT, event)).collect();
            session.motion.follow(&theirs, context.now, context.appearance().liveliness);
        }
    }
}
