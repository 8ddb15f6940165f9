//! From one round to the next, and what the host orders between them.

use super::Host;
use super::link::in_parts;
use crate::message::{FromHost, encode};
use crate::state::State;
use crate::{Evening, Fault, Order, Presence, Round};
use rand_pcg::{Pcg32, rand_core::Rng};

/// Between a round and the next countdown.
const REST_MS: u64 = 3_000;

impl Host {
    pub fn obey(&mut self, order: Order, state: &mut State) {
        let evening = &mut state.evening;
        match order {
            Order::AddComputer(level) if evening.has_room(false) => {
                let Some(member) = evening.admit(None, false, 0) else { return };
                (member.computer, member.is_ready) = (Some(level), true);
                self.forget_all_but_members(member.id, state);
            }
            Order::Remove(id) if id != Evening::HOST => {
                let is_guest = self.guests.iter().any(|guest| guest.id == id);
                self.send_away(
                    id,
                    if is_guest { Presence::Removed } else { Presence::Left },
                    Fault::Removed,
                    state,
                );
            }
            Order::Close(is_closed) => evening.is_closed = is_closed,
            Order::Start if !evening.is_in_match && evening.has_two_sides() => {
                self.start_match(state)
            }
            Order::LetIn => self.let_in(state),
            Order::Skip => self.skip(state),
            Order::Pause(is_paused) => self.is_paused = is_paused && evening.is_in_match,
            _ => {}
        }
    }

    /// True if a round has begun.
    pub(super) fn move_match_on(&mut self, state: &mut State) -> bool {
        let (evening, before) = (&state.evening, state.evening.rounds);
        match (evening.is_in_match, evening.has_two_sides()) {
            _ if state.round_in_play().is_some() => {}
            (false, true) if evening.is_everyone_ready() => self.start_match(state),
            (false, _) => self.is_paused = false,
            // Whoever has stayed wins.
            (true, false) => state.evening.end_match(|it| it.is_player() && it.is_ready),
            (true, true) if state.now >= self.next_round_at && !self.is_paused => {
                self.deal(false, state)
            }
            (true, true) => {}
        }
        state.evening.rounds > before
    }

    /// The round has just ended.
    pub(super) fn conclude(&mut self, state: &mut State) {
        match &state.round {
            Some(round) if round.abandoned().is_none() => state.evening.score(&round.winners()),
            _ => state.evening.end_match(|_| false),
        }
        self.zero = None;
        self.rest(state.now);
    }

    pub(super) fn rest(&mut self, now: u64) {
        self.next_round_at = now + REST_MS;
    }

    fn start_match(&mut self, state: &mut State) {
        state.evening.start_match();
        self.deal(true, state);
    }

    fn deal(&mut self, is_first: bool, state: &mut State) {
        self.earlier = state.round.take();
        let last = self.earlier.as_ref();
        let seated = state.evening.deal(&last.map(Round::winners).unwrap_or_default());
        let seed = Pcg32::new(self.secret, state.evening.rounds.into()).next_u64();
        let place = last.filter(|_| !is_first).map_or((seed, 1), |it| (it.place.0, it.place.1 + 1));
        let round = Round::new(&state.evening, &seated, seed, place);
        self.told = state.evening.clone();
        self.tell_all(&encode(&FromHost::Evening(self.told.clone())));
        in_parts(&round).iter().for_each(|part| self.tell_all(part));
        self.guests.iter_mut().for_each(|guest| guest.lapses = 0);
        (state.round, self.zero) = (Some(round), None);
    }
}
