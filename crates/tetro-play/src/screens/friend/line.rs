//! The channel to a friend: opening it, keeping strangers off it, and opening another when it drops.

use super::room::Room;
use crate::context::Context;
use crate::effect::Effect;
use crate::platform::{Call, Channel, News};
use crate::text::{Text, say};
use tetro_duel::{Duel, Role};

/// How long a first connection may take, so that its failure is told within 15 s.
const PATIENCE_MS: u64 = 12_000;
/// Later ones are tried afresh after this long, or after the shorter time if they fail outright.
const REDIAL_MS: u64 = 7_000;
const RETRY_MS: u64 = 1_500;
/// A friend who has been gone this long is no longer dialled.
const GIVE_UP_MS: u64 = 90_000;
const MOST_CALLERS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Broker {
    ToBeAsked,
    Asked,
    There,
    /// It stays so while it is asked again.
    Lost,
}

pub struct Line {
    pub room: Room,
    /// Lets a host who has reloaded take the room again.
    pub token: String,
    channel: Option<Channel>,
    broker: Broker,
    /// The broker has answered, though it may have been lost since.
    pub is_registered: bool,
    /// The friend has answered through the broker, and is not in touch yet.
    is_answered: bool,
    /// When the attempt under way is given up, or the next is made.
    due: Option<u64>,
    /// Since when it has been trying to get back in touch.
    lost_at: Option<u64>,
    /// A host's other channels, and when each is closed unless it has proved to be the friend's.
    callers: Vec<(Channel, u64)>,
    /// Why it has stopped trying.
    pub trouble: Option<Text>,
}

impl Line {
    /// It dials at its first update, by when any screen that this one replaces has hung up.
    pub fn new(room: Room, token: String) -> Self {
        Self {
            room,
            token,
            channel: None,
            broker: Broker::ToBeAsked,
            is_registered: false,
            is_answered: false,
            due: None,
            lost_at: None,
            callers: Vec::new(),
            trouble: None,
        }
    }

    pub fn has_lost_broker(&self) -> bool {
        self.broker == Broker::Lost
    }

    /// The next update dials afresh.
    pub fn hang_up(&mut self, context: &mut Context) {
        call(context, Call::HangUp);
        *self = Self::new(self.room.clone(), self.token.clone());
    }

    pub fn hear(&mut self, news: &News, duel: &mut Duel, context: &mut Context) {
        let (is_host, now) = (duel.role() == Role::Host, context.now);
        match *news {
            _ if self.broker == Broker::ToBeAsked => {}
            News::Registered => {
                (self.broker, self.is_registered) = (Broker::There, true);
                self.due.take_if(|_| is_host);
            }
            // A host is often away for a moment, sending the link.
            News::BrokerLost if duel.has_friend() || (is_host && self.is_registered) => {
                (self.broker, self.due) = (Broker::Lost, Some(now + RETRY_MS));
            }
            News::BrokerLost => self.fail(say::broker_down(), context),
            // The broker tells a host so when a caller has left before the answer reached them.
            News::NoSuchHost if is_host => {}
            News::NoSuchHost if !duel.has_friend() => self.fail(say::room_gone(), context),
            News::NoSuchHost => (self.is_answered, self.due) = (false, Some(now + RETRY_MS)),
            News::Unavailable => self.fail(say::no_webrtc(), context),
            News::Called(_) if !is_host => self.is_answered = true,
            News::Called(channel) if self.callers.len() < MOST_CALLERS => {
                self.is_answered = true;
                self.callers.push((channel, now + PATIENCE_MS));
            }
            News::Called(channel) => call(context, Call::Close(channel)),
            News::Opened(channel) if !is_host => self.adopt(channel, duel, context),
            News::Opened(_) => {}
            News::Received(channel, ref bytes) => self.receive(channel, bytes, duel, context),
            News::Closed(channel) if self.channel == Some(channel) => {
                self.channel = None;
                duel.disconnected(now);
            }
            News::Closed(_) if !is_host && !duel.has_friend() => {
                self.fail(say::no_route(), context)
            }
            News::Closed(_) => {}
        }
    }

    pub fn send(&self, duel: &mut Duel, context: &mut Context) {
        let calls =
            duel.take_outgoing().into_iter().filter_map(|it| Some(Call::Send(self.channel?, it)));
        context.effects.extend(calls.map(Effect::Network));
    }

    /// Sends what waits, and acts on what has become due.
    pub fn update(&mut self, duel: &mut Duel, context: &mut Context) {
        self.send(duel, context);
        if self.trouble.is_some() {
            return;
        }
        let now = context.now;
        for (channel, _) in self.callers.extract_if(.., |(_, until)| *until <= now) {
            call(context, Call::Close(channel));
            if !duel.has_friend() {
                context.notify(say::no_route());
            }
        }
        let is_lost = duel.has_friend() && (self.channel.is_none() || duel.wants_new_channel());
        self.lost_at = is_lost.then(|| self.lost_at.unwrap_or(now));
        self.is_answered &= is_lost || !duel.has_friend();
        let is_due = self.due.take_if(|due| *due <= now).is_some();
        if is_due && self.broker == Broker::Asked {
            self.broker = Broker::Lost;
        }
        match duel.role() {
            _ if self.broker == Broker::ToBeAsked => self.dial(duel, context),
            Role::Host => self.keep_hosting(is_due, duel, context),
            Role::Guest => self.keep_calling(is_due, duel, context),
        }
        duel.set_cut_off(self.has_lost_broker() || self.is_answered);
    }

    pub fn deadline(&self) -> Option<u64> {
        self.callers.iter().map(|&(_, until)| until).chain(self.due).min()
    }

    /// A socket to the broker can die unnoticed, so a host whose friend does not call registers again.
    fn keep_hosting(&mut self, is_due: bool, duel: &Duel, context: &mut Context) {
        if is_due && !self.is_registered && !duel.has_friend() {
            self.fail(say::broker_down(), context);
        } else if is_due {
            self.dial(duel, context);
        } else if self.broker == Broker::There {
            let is_awaited = self.lost_at.is_some() && !self.has_given_up(context.now);
            let due = self.due.unwrap_or(context.now + PATIENCE_MS);
            self.due = (is_awaited && self.callers.is_empty()).then_some(due);
        }
    }

    fn keep_calling(&mut self, is_due: bool, duel: &Duel, context: &mut Context) {
        if self.has_given_up(context.now) {
            self.fail(say::room_gone(), context);
        } else if is_due && !duel.has_friend() {
            // The broker goes on listing a host whose phone sleeps.
            let trouble = match (self.is_registered, self.is_answered) {
                (false, _) => say::broker_down(),
                (true, false) => say::room_gone(),
                (true, true) => say::no_route(),
            };
            self.fail(trouble, context);
        } else if self.lost_at.is_none() {
            self.due.take_if(|_| duel.has_friend());
        } else if self.due.is_none() {
            self.dial(duel, context);
        }
    }

    fn has_given_up(&self, now: u64) -> bool {
        self.lost_at.is_some_and(|at| now > at + GIVE_UP_MS)
    }

    fn dial(&mut self, duel: &Duel, context: &mut Context) {
        let id = self.room.id();
        let request = match duel.role() {
            Role::Host => Call::Host { id, token: self.token.clone() },
            Role::Guest => Call::Join { id },
        };
        call(context, request);
        self.due = Some(context.now + if duel.has_friend() { REDIAL_MS } else { PATIENCE_MS });
        if !self.has_lost_broker() {
            self.broker = Broker::Asked;
        }
    }

    /// A host takes a new channel only from its first guest, who proves who they are when they return.
    fn receive(&mut self, channel: Channel, bytes: &[u8], duel: &mut Duel, context: &mut Context) {
        if self.callers.iter().any(|&(caller, _)| caller == channel) {
            if duel.has_friend() && !duel.is_returning(bytes) {
                return call(context, Call::Send(channel, Duel::refusal()));
            }
            self.callers.retain(|&(caller, _)| caller != channel);
            self.adopt(channel, duel, context);
        }
        if self.channel == Some(channel) {
            duel.receive(context.now, bytes);
        }
    }

    fn adopt(&mut self, channel: Channel, duel: &mut Duel, context: &mut Context) {
        if let Some(old) = self.channel.replace(channel) {
            call(context, Call::Close(old));
        }
        duel.connected(context.now);
    }

    fn fail(&mut self, trouble: Text, context: &mut Context) {
        self.hang_up(context);
        self.trouble = Some(trouble);
    }
}

fn call(context: &mut Context, call: Call) {
    context.effects.push(Effect::Network(call));
}
