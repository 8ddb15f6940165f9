//! The host's end: it hears each guest, orders the log, and tells everyone.

mod door;
mod link;
mod matches;
mod referee;

use crate::message::{BATCH_MS, BEAT_MS, Beat, FromGuest, FromHost, decode, encode};
use crate::round::{Entry, LEAD_MS, Report};
use crate::state::State;
use crate::{Channel, Doubt, Evening, Fault, Id, Presence, Round, Wish};
use link::Link;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Host {
    /// Decides the seeds.
    secret: u64,
    guests: Vec<Known>,
    /// The round before the latest, for a guest who was out of touch as it ended.
    earlier: Option<Round>,
    /// The host has paused the round.
    pub is_paused: bool,
    /// The page time at which the round's clock read zero. `None` while that clock stands still.
    #[serde(skip)]
    zero: Option<i64>,
    #[serde(skip)]
    next_round_at: u64,
    /// The latest reason to blame the network, and when the page gave it.
    #[serde(skip)]
    pub doubt: Option<(Doubt, u64)>,
    /// Who should reload, if a caller with another version has come since the last guest.
    #[serde(skip)]
    pub other_version: Option<Fault>,
    /// The evening as it was last sent, and when the last batch went.
    #[serde(skip)]
    told: Evening,
    #[serde(skip)]
    told_at: u64,
    /// Something should not wait for its batch.
    #[serde(skip)]
    has_news: bool,
}

/// A guest who has been let in, and may come back.
#[derive(Serialize, Deserialize)]
struct Known {
    id: Id,
    key: u64,
    #[serde(skip)]
    link: Option<Link>,
    #[serde(skip)]
    away_since: Option<u64>,
    /// How often their game has fallen behind in this round, although the link worked.
    #[serde(skip)]
    lapses: u8,
}

impl Host {
    pub fn new(secret: u64) -> Self {
        Self { secret, ..Self::default() }
    }

    pub fn holds(&self, channel: Channel) -> bool {
        self.links().any(|link| link.channel == channel)
    }

    pub fn close(&mut self, is_closed: impl Fn(Channel) -> bool) {
        self.guests
            .iter_mut()
            .for_each(|guest| _ = guest.link.take_if(|link| is_closed(link.channel)));
    }

    /// The longest round trip to a guest.
    pub fn delay_ms(&self) -> Option<u16> {
        self.links().filter_map(|link| link.delay_ms).max()
    }

    pub fn receive(&mut self, channel: Channel, bytes: &[u8], state: &mut State) {
        let is_its =
            |guest: &&Known| guest.link.as_ref().is_some_and(|link| link.channel == channel);
        let Some(id) = self.guests.iter().find(is_its).map(|guest| guest.id) else {
            return self.answer_knock(channel, bytes, state);
        };
        if let Err(fault) = self.hear(id, bytes, state) {
            self.send_away(id, Presence::Dropped, fault, state);
        }
    }

    pub fn update(&mut self, state: &mut State) {
        self.stop_those_behind(state);
        self.watch_presence(state);
        self.referee(state);
        if self.move_match_on(state) {
            self.referee(state);
        }
        let (me, clock) = (state.me, self.clock(state.now));
        state.take_seats(clock, |member| Some(member.id) == me || member.computer.is_some());
        if self.batch_at(state) <= state.now {
            self.send_batch(state);
        }
    }

    pub fn deadline(&self, state: &State) -> Option<u64> {
        let has_company = self.guests.iter().any(|it| it.link.is_some() || it.away_since.is_some());
        let is_running = state.evening.is_in_match && !self.is_paused;
        (has_company || is_running).then(|| self.batch_at(state))
    }

    /// Plays an entry, and passes it on unless it is wrong.
    pub fn enter(&mut self, entry: Entry, state: &mut State) -> Result<(), Fault> {
        let Some(round) = state.round.as_mut().filter(|round| !round.is_over()) else {
            return Ok(());
        };
        self.has_news |= round.enter(&entry)?;
        self.tell_all(&encode(&FromHost::Entry(entry)));
        if round.is_over() {
            self.conclude(state);
        }
        state.drop_old_hands();
        Ok(())
    }

    fn hear(&mut self, id: Id, bytes: &[u8], state: &mut State) -> Result<(), Fault> {
        let Some(link) = self.link_of(id) else { return Ok(()) };
        link.admit(state.now, bytes.len())?;
        match decode(bytes)? {
            FromGuest::Pong(sent_at) => link.hear_pong(sent_at, state.now)?,
            FromGuest::Report(round, stretch, report) => {
                self.hear_report(id, (round, stretch), report, state)?
            }
            FromGuest::Wish(wish) => {
                let leaves = matches!(wish, Wish::Leave);
                state.evening.grant(id, wish);
                self.guests
                    .iter_mut()
                    .filter(|it| it.id == id && leaves)
                    .for_each(|it| it.link = None);
            }
        }
        Ok(())
    }

    /// A report of an earlier stretch crossed the stop on its way, and is passed over.
    fn hear_report(
        &mut self,
        id: Id,
        stretch: (u32, u32),
        report: Report,
        state: &mut State,
    ) -> Result<(), Fault> {
        let Some((round, seat)) = state.round_in_play().and_then(|it| Some((it, it.seat_of(id)?)))
        else {
            return Ok(());
        };
        let well = &round.wells[seat];
        if stretch != (round.number, well.stretch) || !well.is_running() {
            return Ok(());
        }
        if i64::from(report.clock) > self.clock(state.now) + i64::from(LEAD_MS) + BEAT_MS as i64 {
            return Err(Fault::Impossible);
        }
        self.enter(Entry::Report(seat, report), state)
    }

    fn clock(&self, now: u64) -> i64 {
        self.zero.map_or(0, |zero| now as i64 - zero)
    }

    fn batch_at(&self, state: &State) -> u64 {
        let is_busy = self.zero.is_some() || self.told != state.evening;
        match (self.has_news, is_busy) {
            (true, _) => 0,
            (_, true) => self.told_at + BATCH_MS,
            _ => self.told_at + BEAT_MS,
        }
    }

    fn send_batch(&mut self, state: &mut State) {
        if self.told != state.evening {
            self.told = state.evening.clone();
            self.tell_all(&encode(&FromHost::Evening(self.told.clone())));
        }
        let (sent_at, clock) = (state.now, self.clock(state.now) as i32);
        for Known { id, link, .. } in &mut self.guests {
            let Some(link) = link else { continue };
            link.say(&encode(&FromHost::Beat(Beat {
                you: *id,
                sent_at,
                clock,
                delay_ms: link.delay_ms,
            })));
            state.outgoing.extend(link.take_messages());
        }
        (self.told_at, self.has_news) = (sent_at, false);
    }

    fn tell_all(&mut self, word: &[u8]) {
        self.guests
            .iter_mut()
            .filter_map(|guest| guest.link.as_mut())
            .for_each(|link| link.say(word));
    }

    fn links(&self) -> impl Iterator<Item = &Link> {
        self.guests.iter().filter_map(|guest| guest.link.as_ref())
    }

    fn link_of(&mut self, id: Id) -> Option<&mut Link> {
        self.guests.iter_mut().find(|guest| guest.id == id)?.link.as_mut()
    }
}
