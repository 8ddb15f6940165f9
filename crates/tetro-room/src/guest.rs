//! A guest's end: it mirrors the host, and checks every entry by playing it.

use crate::message::{Answer, BEAT_MS, Beat, FromGuest, FromHost, Knock, MOST_BYTES, SILENCE_MS};
use crate::message::{decode, encode, greeting, read_greeting};
use crate::state::State;
use crate::{Channel, Fault, Refusal, Round};
use serde::{Deserialize, Serialize};

/// More than the longest round that a host accepts takes.
const MOST_ROUND_BYTES: usize = 32_000_000;

#[derive(Serialize, Deserialize)]
pub struct Guest {
    /// Tells this tab from the browser's others.
    token: u64,
    pub knock: Knock,
    pub fault: Option<Fault>,
    /// Why the last call was turned away.
    #[serde(skip)]
    pub refusal: Option<Refusal>,
    /// Since when the host has been out of touch.
    #[serde(skip)]
    pub alone_since: Option<u64>,
    #[serde(skip)]
    pub delay_ms: Option<u16>,
    #[serde(skip)]
    link: Option<Link>,
}

struct Link {
    channel: Channel,
    is_welcome: bool,
    has_beat: bool,
    heard_at: u64,
    pong_at: u64,
    /// As much of a round as has come.
    round: Vec<u8>,
}

impl Guest {
    pub fn new(token: u64, knock: Knock) -> Self {
        Self {
            token,
            knock,
            fault: None,
            refusal: None,
            alone_since: None,
            delay_ms: None,
            link: None,
        }
    }

    /// A channel has opened, in place of any other.
    pub fn open(&mut self, channel: Channel, state: &mut State) {
        self.close(state);
        if self.fault.is_none() {
            let (heard_at, round) = (state.now, Vec::new());
            self.link = Some(Link {
                channel,
                is_welcome: false,
                has_beat: false,
                heard_at,
                pong_at: 0,
                round,
            });
            state.outgoing.push((channel, greeting(self.token, &self.knock)));
        }
    }

    pub fn close(&mut self, state: &mut State) {
        self.link = None;
        state.hands.clear();
    }

    pub fn channel(&self) -> Option<Channel> {
        self.link.as_ref().map(|link| link.channel)
    }

    pub fn is_silent(&self, now: u64) -> bool {
        self.link.as_ref().is_none_or(|link| now - link.heard_at >= SILENCE_MS)
    }

    pub fn is_in_touch(&self, now: u64) -> bool {
        !self.is_silent(now) && self.link.as_ref().is_some_and(|link| link.has_beat)
    }

    pub fn send(&self, message: &FromGuest, state: &mut State) {
        let link = self.link.as_ref().filter(|link| link.is_welcome);
        state.outgoing.extend(link.map(|link| (link.channel, encode(message))));
    }

    pub fn receive(&mut self, bytes: &[u8], state: &mut State) {
        if let Err(fault) = self.hear(bytes, state) {
            self.fault = Some(fault);
            self.close(state);
        }
        state.drop_old_hands();
    }

    pub fn update(&mut self, now: u64) {
        self.alone_since = (!self.is_in_touch(now)).then(|| self.alone_since.unwrap_or(now));
    }

    fn hear(&mut self, mut bytes: &[u8], state: &mut State) -> Result<(), Fault> {
        let Some(link) = &mut self.link else { return Ok(()) };
        link.heard_at = state.now;
        if bytes.len() > MOST_BYTES {
            return Err(Fault::Oversized);
        }
        if !link.is_welcome {
            match read_greeting(bytes)?.1 {
                Answer::Welcome => {
                    (link.is_welcome, self.knock.has_met, self.refusal) = (true, true, None)
                }
                Answer::Later(refusal) => (self.link, self.refusal) = (None, Some(refusal)),
                Answer::Never(fault) => return Err(fault),
            }
            return Ok(());
        }
        while !bytes.is_empty() {
            let word;
            (word, bytes) = postcard::take_from_bytes(bytes).or(Err(Fault::Malformed))?;
            match word {
                FromHost::Evening(evening) => state.evening = evening,
                FromHost::Round(part, is_last) => self.hear_round(&part, is_last, state)?,
                FromHost::Entry(entry) => {
                    _ = state.round.as_mut().ok_or(Fault::Impossible)?.enter(&entry)?
                }
                FromHost::Beat(beat) => self.hear_beat(beat, state),
                FromHost::Stop(fault) => return Err(fault),
            }
        }
        Ok(())
    }

    fn hear_round(&mut self, part: &[u8], is_last: bool, state: &mut State) -> Result<(), Fault> {
        let Some(Link { round, .. }) = &mut self.link else { return Ok(()) };
        round.extend(part);
        if round.len() > MOST_ROUND_BYTES {
            return Err(Fault::Oversized);
        }
        if is_last {
            let round: Round = decode(&std::mem::take(round))?;
            if !round.is_valid() {
                return Err(Fault::Impossible);
            }
            // The round before the latest is news only to a page that has not gone on from it.
            if state.round.as_ref().is_none_or(|here| here.number <= round.number) {
                state.round = Some(round);
            }
            state.hands.clear();
        }
        Ok(())
    }

    fn hear_beat(&mut self, beat: Beat, state: &mut State) {
        let Some(link) = &mut self.link else { return };
        (state.me, self.delay_ms, link.has_beat) = (Some(beat.you), beat.delay_ms, true);
        self.knock.watches = state.me().map_or(self.knock.watches, |me| me.watches);
        let on_its_way = beat.delay_ms.unwrap_or(0) / 2;
        state.take_seats(i64::from(beat.clock) + i64::from(on_its_way), |member| {
            member.id == beat.you
        });
        if state.now >= link.pong_at {
            // Beats come this far apart at most, and each of those must be answered.
            link.pong_at = state.now + BEAT_MS / 2;
            self.send(&FromGuest::Pong(beat.sent_at), state);
        }
    }
}
