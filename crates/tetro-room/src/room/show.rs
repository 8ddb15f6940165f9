//! What the page can read.

use super::{Role, Room};
use crate::guest::Guest;
use crate::host::Host;
use crate::message::{WAIT_MS, badge_of};
use crate::{Channel, Evening, Fault, Id, Member, Refusal, Round, Turn, Well};

/// Where things stand for this page. Times are its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A guest has not been let in.
    Connecting,
    /// No round has been played since this member came.
    Lobby,
    /// The member's seat starts, or goes on after a stop, at this time.
    Countdown(u64),
    /// Its game runs.
    Playing,
    /// Others play, and the member is out or has no seat.
    Watching,
    /// The member's seat has stopped, or the whole round has.
    Waiting,
    /// The next round starts by itself.
    RoundOver,
    /// The match has ended. Ready asks for another.
    Over,
    /// The host has gone in mid-match, or the guest's part in the room is over.
    BrokenOff,
}

impl Room {
    /// Where things stand, as of the last update.
    pub fn phase(&self) -> Phase {
        let now = self.state.now;
        let Some(round) = self.round() else {
            return if self.me().is_some() && self.fault().is_none() {
                Phase::Lobby
            } else {
                Phase::Connecting
            };
        };
        let hand = self.state.hands.iter().find(|hand| Some(hand.turn.seat) == self.seat());
        let is_seated = self.seat().is_some_and(|seat| round.wells[seat].is_in_play());
        match hand {
            _ if round.is_over() && !self.evening().is_in_match => Phase::Over,
            _ if self.fault().is_some() || self.wait_for_host_ms() == Some(0) => Phase::BrokenOff,
            _ if self.wait_for_host_ms().is_some() => Phase::Waiting,
            _ if round.is_over() => Phase::RoundOver,
            Some(hand) if hand.has_topped_out() => Phase::Watching,
            Some(hand) if now < hand.turn.go_at => Phase::Countdown(hand.turn.go_at),
            Some(hand) if self.limit(hand.turn) > Some(now) => Phase::Playing,
            _ if is_seated || !round.wells.iter().any(Well::is_running) => Phase::Waiting,
            _ => Phase::Watching,
        }
    }

    /// Who is there, what they play, and the score.
    pub fn evening(&self) -> &Evening {
        &self.state.evening
    }

    /// This page's member, once it has been let in.
    pub fn me(&self) -> Option<&Member> {
        self.state.me()
    }

    /// The latest round, unless it was over before this member came.
    pub fn round(&self) -> Option<&Round> {
        self.state
            .round
            .as_ref()
            .filter(|round| self.me().is_some_and(|me| me.first_round <= round.number))
    }

    /// This member's seat in that round.
    pub fn seat(&self) -> Option<usize> {
        self.round()?.seat_of(self.state.me?)
    }

    /// The seats that this page plays now: the member's own, and on the host's page the computers'.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.state.hands.iter().map(|hand| hand.turn)
    }

    /// Whether this page opened the room.
    pub fn is_host(&self) -> bool {
        self.as_host().is_some()
    }

    /// Whether the host has paused the round.
    pub fn is_paused(&self) -> bool {
        self.as_host().is_some_and(|host| host.is_paused)
    }

    /// Why a guest's part is over.
    pub fn fault(&self) -> Option<Fault> {
        self.as_guest()?.fault
    }

    /// Why a guest's last call was turned away.
    pub fn refusal(&self) -> Option<Refusal> {
        self.as_guest()?.refusal
    }

    /// Who should reload, if a caller with another version has come to a host since the last guest.
    pub fn other_version(&self) -> Option<Fault> {
        self.as_host()?.other_version
    }

    /// While a guest is out of touch: how much longer until the host counts as gone. The guest calls on even then.
    pub fn wait_for_host_ms(&self) -> Option<u64> {
        Some((self.as_guest()?.alone_since? + WAIT_MS).saturating_sub(self.state.now))
    }

    /// Whether a guest's channel has been silent for some seconds, or there is none.
    pub fn wants_new_channel(&self) -> bool {
        self.as_guest()
            .is_some_and(|guest| guest.fault.is_none() && guest.is_silent(self.state.now))
    }

    /// Whether a channel is still of use.
    pub fn holds(&self, channel: Channel) -> bool {
        match &self.role {
            Role::Host(host) => host.holds(channel),
            Role::Guest(guest) => guest.channel() == Some(channel),
        }
    }

    /// The recent round trip: a guest's own, or the longest of a host's.
    pub fn delay_ms(&self) -> Option<u16> {
        self.as_host().map_or(self.as_guest().and_then(|guest| guest.delay_ms), Host::delay_ms)
    }

    /// What a guest's call carries through the broker. It does not admit anyone.
    pub fn badge(&self) -> u32 {
        self.as_guest().map_or(0, |guest| badge_of(guest.knock.key))
    }

    /// Whether a call with this badge is one that a host waits for.
    pub fn awaits(&self, badge: u32) -> bool {
        self.as_host().is_some_and(|host| host.awaits(badge, &self.state))
    }

    /// For a host: a player who is out of touch in mid-round, if a newcomer may be that player in another browser.
    pub fn successor(&self) -> Option<Id> {
        Some(self.as_host()?.successor(&self.state)?[0])
    }

    fn as_host(&self) -> Option<&Host> {
        if let Role::Host(host) = &self.role { Some(host) } else { None }
    }

    fn as_guest(&self) -> Option<&Guest> {
        if let Role::Guest(guest) = &self.role { Some(guest) } else { None }
    }
}
