//! One page's end of a room: what the page tells it.

mod save;
mod show;

pub use show::Phase;

use crate::guest::Guest;
use crate::host::Host;
use crate::message::{BATCH_MS, BEAT_MS, FromGuest, Knock};
use crate::round::Entry;
use crate::state::State;
use crate::{Channel, Doubt, Evening, Order, Terms, Turn, Wish};
use serde::{Deserialize, Serialize};
use tetro_core::Replay;

/// A longer gap between two calls means that the page slept. A hidden tab's timers may be a second
/// late, and that is no pause.
const SLEEP_MS: u64 = 2_000;

/// One page's end of an evening, over any number of channels and matches.
///
/// The page plays the games of its own seats. After anything has happened, it does all of this, in order:
///
/// 1. For each game it records [`take_garbage`](Self::take_garbage), advances to
///    [`play_until`](Self::play_until), and lets the room [`follow`](Self::follow) it.
/// 2. It calls [`update`](Self::update).
/// 3. It makes a game for each new one of the [`turns`](Self::turns), and stops any other.
/// 4. It stores [`take_save`](Self::take_save), and then sends [`take_outgoing`](Self::take_outgoing).
/// 5. It sleeps no later than the [`deadline`](Self::deadline).
///
/// Times are milliseconds on the page's own clock, which need not agree with any other's.
pub struct Room {
    state: State,
    role: Role,
    saved: Option<save::Saved>,
}

#[derive(Serialize, Deserialize)]
enum Role {
    Host(Host),
    Guest(Guest),
}

impl Room {
    /// A new room with its host alone in it. `secret` must be random.
    pub fn host(name: &str, terms: Terms, secret: u64) -> Self {
        let mut state = State { me: Some(Evening::HOST), ..State::default() };
        state.evening.terms = terms;
        state.evening.admit(None, false, 1);
        state.evening.grant(Evening::HOST, Wish::Name(name.to_owned().into()));
        Self { state, role: Role::Host(Host::new(secret)), saved: None }
    }

    /// A guest with no channel yet. The tabs of one browser share a secret `key`, and each has its own `token`.
    pub fn guest(name: &str, watches: bool, key: u64, token: u64) -> Self {
        let knock = Knock { key, has_met: false, name: name.to_owned().into(), watches };
        Self { state: State::default(), role: Role::Guest(Guest::new(token, knock)), saved: None }
    }

    /// A channel has opened. A guest speaks first on it, and gives up any other.
    pub fn opened(&mut self, channel: Channel, now: u64) {
        self.pass_time(now);
        if let Role::Guest(guest) = &mut self.role {
            guest.open(channel, &mut self.state);
        }
    }

    /// Takes a message. Any bytes are safe. To a host, one on a channel that it does not [hold](Self::holds) is a knock.
    pub fn receive(&mut self, channel: Channel, now: u64, bytes: &[u8]) {
        self.pass_time(now);
        match &mut self.role {
            Role::Host(host) => host.receive(channel, bytes, &mut self.state),
            Role::Guest(guest) if guest.channel() == Some(channel) => {
                guest.receive(bytes, &mut self.state)
            }
            Role::Guest(_) => {}
        }
    }

    /// Some channels have closed.
    pub fn closed(&mut self, is_closed: impl Fn(Channel) -> bool) {
        match &mut self.role {
            Role::Host(host) => host.close(is_closed),
            Role::Guest(guest) if guest.channel().is_some_and(is_closed) => {
                guest.close(&mut self.state)
            }
            Role::Guest(_) => {}
        }
    }

    /// The page calls this after each update for as long as the network is known to be at fault. A
    /// wait that ends soon afterwards gives nobody the round.
    pub fn blame_network(&mut self, doubt: Doubt) {
        if let Role::Host(host) = &mut self.role {
            host.doubt = Some((doubt, self.state.now));
        }
    }

    /// Asks for something as this page's member. A guest's wish is lost while it is out of touch, but for its name.
    pub fn wish(&mut self, wish: Wish) {
        match &mut self.role {
            Role::Host(_) => _ = self.state.evening.grant(Evening::HOST, wish),
            Role::Guest(guest) => {
                if let Wish::Name(name) = &wish {
                    guest.knock.name = name.clone();
                }
                guest.send(&FromGuest::Wish(wish), &mut self.state);
            }
        }
    }

    /// A guest's orders do nothing.
    pub fn order(&mut self, order: Order) {
        if let Role::Host(host) = &mut self.role {
            host.obey(order, &mut self.state);
        }
    }

    /// Leaves, and loses any round under way. A host's going ends the room.
    pub fn leave(&mut self) {
        self.wish(Wish::Leave);
        let seat = self.seat();
        match (&mut self.role, &mut self.state.round, seat) {
            (Role::Host(host), ..) => host.leave(&mut self.state),
            // It will hear no more, so it makes the entry that the host will.
            (Role::Guest(guest), Some(round), Some(seat)) if guest.is_in_touch(self.state.now) => {
                _ = round.enter(&Entry::Retire(seat));
            }
            _ => {}
        }
        self.closed(|_| true);
    }

    /// Attacks for a turn's game to record at once, each as an [`Input::Garbage`](tetro_core::Input::Garbage).
    pub fn take_garbage(&mut self, turn: Turn) -> Vec<u8> {
        let State { hands, round, .. } = &mut self.state;
        let hand = hands.iter_mut().find(|hand| hand.turn == turn).zip(round.as_ref());
        hand.map_or(Vec::new(), |(hand, round)| hand.take_garbage(&round.wells[turn.seat]))
    }

    /// The page time to which a turn's game may be advanced. That is `now`, unless the host has slept, or
    /// has not been heard to pass that game on.
    pub fn play_until(&self, turn: Turn, now: u64) -> u64 {
        let limit = self.limit(turn).filter(|_| !self.has_host_slept(now));
        now.min(limit.unwrap_or(self.state.now))
    }

    /// Takes up what is new in a turn's game.
    pub fn follow(&mut self, turn: Turn, replay: &Replay, now: u64) {
        let hand = self.state.hands.iter_mut().find(|hand| hand.turn == turn);
        let Some(report) = hand.and_then(|hand| hand.follow(replay, now)) else { return };
        match &mut self.role {
            Role::Guest(guest) => {
                guest.send(&FromGuest::Report(turn.round, turn.stretch, report), &mut self.state)
            }
            Role::Host(host) => {
                if host.enter(Entry::Report(turn.seat, report), &mut self.state).is_err() {
                    _ = host.enter(Entry::Retire(turn.seat), &mut self.state);
                }
            }
        }
    }

    /// The page may be about to close, so no move and no save waits for its time.
    pub fn hurry(&mut self) {
        self.state.hands.iter_mut().for_each(|hand| hand.hurry());
        self.saved = None;
    }

    /// Moves the room on, and queues what is to be sent.
    pub fn update(&mut self, now: u64) {
        self.pass_time(now);
        match &mut self.role {
            Role::Host(host) => host.update(&mut self.state),
            Role::Guest(guest) => guest.update(self.state.now),
        }
    }

    /// When [`Room::update`] is next needed. `None` if nothing happens until something is passed in.
    pub fn deadline(&self) -> Option<u64> {
        let now = self.state.now;
        let tick = match &self.role {
            Role::Host(host) => host.deadline(&self.state),
            Role::Guest(guest) => guest.fault.is_none().then_some(now + BEAT_MS),
        };
        let hands = self.turns().map(|it| if it.go_at > now { it.go_at } else { now + BATCH_MS });
        hands.chain(tick).min()
    }

    /// The messages to send, in order.
    pub fn take_outgoing(&mut self) -> Vec<(Channel, Vec<u8>)> {
        std::mem::take(&mut self.state.outgoing)
    }

    fn limit(&self, turn: Turn) -> Option<u64> {
        let hand = self.state.hands.iter().find(|hand| hand.turn == turn)?;
        Some(hand.limit(&self.state.round.as_ref()?.wells[turn.seat]))
    }

    fn has_host_slept(&self, now: u64) -> bool {
        self.is_host() && now.saturating_sub(self.state.now) > SLEEP_MS
    }

    /// Comes first in every call that is given the time.
    fn pass_time(&mut self, now: u64) {
        let has_slept = self.has_host_slept(now);
        self.state.now = self.state.now.max(now);
        if let (true, Role::Host(host)) = (has_slept, &mut self.role) {
            host.wake(&mut self.state);
        }
    }
}
