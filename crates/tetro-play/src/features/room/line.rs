//! The channels of a room. A host stays at the broker all evening, and a guest calls for as long as it
//! is out of touch.

use super::code::Code;
use super::english as say;
use crate::context::Context;
use crate::effect::Effect;
use crate::platform::{Call, Channel, News};
use tetro_room::{Doubt, MOST_PLAYERS, MOST_WATCHERS, Room};

/// The broker is called slow after the first of these, and is asked afresh after the second.
const SLOW_BROKER_MS: u64 = 5_000;
const BROKER_MS: u64 = 60_000;
/// A socket to the broker can die unnoticed. A host checks it this often, and replaces it if the
/// answer takes longer than `RETRY_MS`.
const CHECK_MS: u64 = 6_000;
const RETRY_MS: u64 = 3_000;
/// A guest calls this often, and less often once the wait has become long.
const CALL_MS: u64 = 7_000;
const LONG_WAIT_MS: u64 = 90_000;
const LATER_CALL_MS: u64 = 15_000;
/// An answered call is said to have no route after the first of these. A channel that the room does not
/// hold is closed after the second, by when any last message has left.
const NO_ROUTE_MS: u64 = 8_000;
const OPENING_MS: u64 = 12_000;
/// The line is updated at least this often, so a gap of `SLEEP_MS` means that the page slept.
const TICK_MS: u64 = 1_000;
const SLEEP_MS: u64 = 3_000;
/// After a host's reload, everyone calls at once.
const MOST_CALLERS: usize = MOST_PLAYERS + MOST_WATCHERS;

#[derive(Clone, Copy, PartialEq)]
enum Broker {
    ToBeAsked,
    Asked { at: u64 },
    There,
    BeingChecked,
    Lost,
}

/// Why the others have not been reached, apart from their not being there.
#[derive(Clone, Copy, PartialEq)]
pub enum Setback {
    NoWebRtc,
    NoBroker,
    SlowBroker,
    NoRoute,
}

/// A call that both ends know of through the broker.
struct Attempt {
    channel: Channel,
    /// When it was made, or when the room last held it.
    since: u64,
    /// Someone is at the other end as far as is known, so a failure to open is the network's.
    is_awaited: bool,
    /// A caller has one knock on a channel.
    has_knocked: bool,
}

pub struct Line {
    pub code: Code,
    /// Lets a host who has reloaded take the room again.
    pub token: String,
    /// The broker has answered, though it may have been lost since.
    pub is_confirmed: bool,
    pub setback: Option<Setback>,
    broker: Broker,
    attempts: Vec<Attempt>,
    /// The host has answered the guest's latest call.
    is_answered: bool,
    /// When the broker is next asked, checked or given up on.
    due: Option<u64>,
    alone_since: Option<u64>,
    updated_at: u64,
}

impl Line {
    /// A line dials at its first update, by when any screen that this one replaces has hung up.
    pub fn new(code: Code, token: String) -> Self {
        Self {
            code,
            token,
            is_confirmed: false,
            setback: None,
            broker: Broker::ToBeAsked,
            attempts: Vec::new(),
            is_answered: false,
            due: None,
            alone_since: None,
            updated_at: 0,
        }
    }

    pub fn has_waited_long(&self) -> bool {
        self.alone_since.is_some_and(|since| self.updated_at >= since + LONG_WAIT_MS)
    }

    /// The next update asks the broker afresh. Open channels go on.
    pub fn dial_again(&mut self) {
        (self.broker, self.setback) = (Broker::ToBeAsked, None);
    }

    pub fn hang_up(&mut self, room: &mut Room, context: &mut Context) {
        send(room, context);
        call(context, Call::HangUp);
        room.closed(|_| true);
        *self = Self::new(self.code.clone(), self.token.clone());
    }

    pub fn hear(&mut self, news: &News, room: &mut Room, context: &mut Context) {
        let now = context.now;
        let attempt =
            |channel, is_awaited| Attempt { channel, since: now, is_awaited, has_knocked: false };
        match *news {
            _ if self.broker == Broker::ToBeAsked || self.setback == Some(Setback::NoWebRtc) => {}
            News::Registered => {
                (self.broker, self.is_confirmed) = (Broker::There, true);
                self.setback.take_if(|it| matches!(it, Setback::NoBroker | Setback::SlowBroker));
                self.due = Some(now + if room.is_host() { CHECK_MS } else { self.call_ms() });
            }
            News::BrokerLost => {
                (self.broker, self.setback) = (Broker::Lost, Some(Setback::NoBroker));
                self.due = Some(now + RETRY_MS);
            }
            News::Unavailable => {
                call(context, Call::HangUp);
                (self.setback, self.due) = (Some(Setback::NoWebRtc), None);
            }
            News::Called(channel, badge) => {
                // A host who wakes hears every call that was made meanwhile, and the last are alive.
                let loose: Vec<_> = (0..self.attempts.len())
                    .filter(|&it| !room.holds(self.attempts[it].channel))
                    .collect();
                if loose.len() >= MOST_CALLERS {
                    call(context, Call::Close(self.attempts.remove(loose[0]).channel));
                }
                self.attempts.push(attempt(channel, room.awaits(badge)));
            }
            News::Answered(channel) => {
                self.attempts.iter_mut().for_each(|it| it.is_awaited = false);
                self.attempts.push(attempt(channel, true));
                (self.is_answered, self.due) = (true, Some(now + OPENING_MS));
            }
            News::Gone(channel) => {
                self.attempts.iter_mut().for_each(|it| it.is_awaited &= it.channel != channel)
            }
            News::Opened(channel) => room.opened(channel, now),
            News::Received(channel, ref bytes) => self.receive(channel, bytes, room, now),
            News::Closed(channel) => room.closed(|it| it == channel),
        }
    }

    /// Sends what waits, and acts on what has become due.
    pub fn update(&mut self, room: &mut Room, context: &mut Context) {
        send(room, context);
        let now = context.now;
        if now >= std::mem::replace(&mut self.updated_at, now) + SLEEP_MS {
            self.attempts.iter_mut().for_each(|attempt| attempt.is_awaited = false);
        }
        if self.setback == Some(Setback::NoWebRtc) {
            return;
        }
        let is_alone = room.wants_new_channel();
        self.alone_since = is_alone.then(|| self.alone_since.unwrap_or(now));
        self.watch_attempts(room, context);
        self.watch_broker(room, now);
        match self.broker {
            Broker::ToBeAsked => self.dial(room, context),
            _ if !room.is_host() && !is_alone => self.due = None,
            _ if self.due.is_some_and(|due| due > now) => {}
            Broker::There if room.is_host() => {
                call(context, Call::Check);
                (self.broker, self.due) = (Broker::BeingChecked, Some(now + RETRY_MS));
            }
            Broker::There if !self.is_answered => {
                // Whatever came of an earlier call is out of date, now that the host is not there.
                self.setback = None;
                self.dial(room, context);
            }
            _ => self.dial(room, context),
        }
    }

    pub fn deadline(&self) -> u64 {
        self.due.unwrap_or(u64::MAX).min(self.updated_at + TICK_MS)
    }

    fn watch_attempts(&mut self, room: &mut Room, context: &mut Context) {
        let now = context.now;
        for attempt in self.attempts.iter_mut().filter(|it| room.holds(it.channel)) {
            (attempt.since, attempt.is_awaited) = (now, false);
        }
        let has_no_route = |it: &Attempt| it.is_awaited && now >= it.since + NO_ROUTE_MS;
        if self.attempts.iter().any(has_no_route) {
            room.blame_network(Doubt::NoRoute);
            if room.wants_new_channel() {
                self.setback = Some(Setback::NoRoute);
            }
        }
        for attempt in self.attempts.extract_if(.., |it| now >= it.since + OPENING_MS) {
            call(context, Call::Close(attempt.channel));
            if has_no_route(&attempt) && room.is_host() && !room.evening().is_in_match {
                context.notify(say::no_route());
            }
        }
    }

    fn watch_broker(&mut self, room: &mut Room, now: u64) {
        let waited = if let Broker::Asked { at } = self.broker { now - at } else { 0 };
        let is_late = waited >= SLOW_BROKER_MS;
        if waited >= BROKER_MS {
            self.setback = Some(Setback::NoBroker);
        } else if is_late {
            self.setback.get_or_insert(Setback::SlowBroker);
        }
        if is_late || self.setback == Some(Setback::NoBroker) {
            room.blame_network(Doubt::NoBroker);
        }
    }

    fn call_ms(&self) -> u64 {
        if self.has_waited_long() { LATER_CALL_MS } else { CALL_MS }
    }

    fn dial(&mut self, room: &Room, context: &mut Context) {
        let id = self.code.id();
        let request = match room.is_host() {
            true => Call::Host { id, token: self.token.clone() },
            false => Call::Join { id, badge: room.badge() },
        };
        call(context, request);
        (self.broker, self.is_answered) = (Broker::Asked { at: context.now }, false);
        self.due = Some(context.now + BROKER_MS);
    }

    fn receive(&mut self, channel: Channel, bytes: &[u8], room: &mut Room, now: u64) {
        let attempt = self.attempts.iter_mut().find(|it| it.channel == channel);
        let is_first = attempt.is_some_and(|it| !std::mem::replace(&mut it.has_knocked, true));
        if is_first {
            // The caller's earlier calls came to nothing, and no route is to blame.
            self.attempts.iter_mut().for_each(|it| it.is_awaited = false);
        }
        if is_first || room.holds(channel) {
            room.receive(channel, now, bytes);
        }
        if is_first && !room.is_host() {
            (self.setback, self.due) = (None, Some(now + self.call_ms()));
        }
    }
}

fn send(room: &mut Room, context: &mut Context) {
    room.take_outgoing()
        .into_iter()
        .for_each(|(channel, bytes)| call(context, Call::Send(channel, bytes)));
}

fn call(context: &mut Context, call: Call) {
    context.effects.push(Effect::Network(call));
}
