//! Who comes in, who is still there, and who goes.

use super::link::{Link, in_parts};
use super::{Host, Known};
use crate::message::{
    Answer, FromHost, Knock, MOST_BYTES, WAIT_MS, badge_of, encode, greeting, read_greeting,
};
use crate::round::Entry;
use crate::state::State;
use crate::{Channel, Fault, Id, Member, Presence, Refusal};

impl Host {
    /// Whether a call with this badge is one that the room waits for.
    pub fn awaits(&self, badge: u32, state: &State) -> bool {
        !state.evening.is_in_match
            || self.guests.iter().any(|it| it.away_since.is_some() && badge_of(it.key) == badge)
    }

    /// A player who is out of touch, and a newcomer who may be that player in another browser.
    pub fn successor(&self, state: &State) -> Option<[Id; 2]> {
        let (round, evening) = (state.round_in_play()?, &state.evening);
        let is_awaited = |it: &&Member| {
            matches!(it.presence, Presence::Away(_))
                && round.seat_of(it.id).is_some_and(|seat| round.wells[seat].is_in_play())
        };
        let is_new = |it: &&Member| {
            it.presence == Presence::Here && it.played == 0 && it.first_round == round.number
        };
        let newcomers = evening.players().filter(is_new).filter(|it| it.computer.is_none());
        Some([evening.members.iter().find(is_awaited)?.id, newcomers.last()?.id])
    }

    /// Nothing can prove that a page in another browser is the player's, so the host decides.
    pub fn let_in(&mut self, state: &mut State) {
        let Some([absent, newcomer]) = self.successor(state) else { return };
        self.guests.retain(|guest| guest.id != absent);
        self.guests
            .iter_mut()
            .filter(|guest| guest.id == newcomer)
            .for_each(|guest| guest.id = absent);
        state.evening.members.retain(|member| member.id != newcomer);
    }

    /// The member goes. A guest is told why, after all that has happened until then.
    pub fn send_away(&mut self, id: Id, presence: Presence, fault: Fault, state: &mut State) {
        state.evening.member_mut(id).into_iter().for_each(|member| member.go(presence));
        self.referee(state);
        self.send_batch(state);
        self.hang_up(id, fault, state);
    }

    /// The room ends with its host. A round that this does not decide is broken off.
    pub fn leave(&mut self, state: &mut State) {
        self.update(state);
        _ = self.enter(Entry::Abandon(None), state);
        if state.evening.is_in_match {
            state.evening.end_match(|_| false);
        }
        self.send_batch(state);
        for id in Vec::from_iter(self.guests.iter().map(|guest| guest.id)) {
            self.hang_up(id, Fault::HostLeft, state);
        }
    }

    pub(super) fn answer_knock(&mut self, channel: Channel, bytes: &[u8], state: &mut State) {
        let knock =
            if bytes.len() > MOST_BYTES { Err(Fault::Oversized) } else { read_greeting(bytes) };
        if let Err(fault @ (Fault::TheyShouldReload | Fault::WeShouldReload)) = knock {
            self.other_version = Some(fault);
        }
        // Another version reads no further than the version in the answer.
        let admitted = knock.map_err(Answer::Never).and_then(|(token, knock): (_, Knock)| {
            Ok((token, knock.has_met, self.admit(token, knock, state)?))
        });
        let answer = admitted.as_ref().err().unwrap_or(&Answer::Welcome);
        state.outgoing.push((channel, greeting(0, answer)));
        let Ok((token, has_met, id)) = admitted else { return };
        self.hang_up(id, Fault::Moved, state);
        self.stop(id, state);
        let mut link = Link::new(channel, token, state.now);
        link.say(&encode(&FromHost::Evening(state.evening.clone())));
        if let Some(earlier) = self.earlier.as_ref().filter(|_| has_met) {
            in_parts(earlier).iter().for_each(|part| link.say(part));
            // The guest's page keeps that round before the next message replaces it.
            link.end_message();
        }
        state.round.iter().flat_map(in_parts).for_each(|part| link.say(&part));
        if let Some(guest) = self.guests.iter_mut().find(|guest| guest.id == id) {
            guest.link = Some(link);
        }
        (self.other_version, self.has_news) = (None, true);
    }

    pub(super) fn watch_presence(&mut self, state: &mut State) {
        let now = state.now;
        for guest in &mut self.guests {
            let member = state.evening.member_mut(guest.id).filter(|member| member.is_present());
            let is_away =
                member.is_some() && !guest.link.as_ref().is_some_and(|link| link.works(now));
            guest.away_since = is_away.then(|| guest.away_since.unwrap_or(now));
            let Some(member) = member else { continue };
            match guest.away_since.map(|since| (since + WAIT_MS).saturating_sub(now)) {
                None => member.presence = Presence::Here,
                Some(ms @ 1..) => member.presence = Presence::Away(ms.div_ceil(1000) as u8),
                Some(0) => {
                    member.go(Presence::Lost);
                    guest.link = None;
                }
            }
        }
    }

    fn admit(&mut self, token: u64, knock: Knock, state: &mut State) -> Result<Id, Answer> {
        let first_round = state.evening.rounds + u32::from(state.round_in_play().is_none());
        let (evening, known) =
            (&mut state.evening, self.guests.iter().find(|guest| guest.key == knock.key));
        let id = known.map(|guest| guest.id);
        let has_newer_tab =
            |link: &Link| knock.has_met && link.token != token && link.works(state.now);
        let member = match id.and_then(|id| evening.member(id)).map(|it| it.presence) {
            _ if known.and_then(|it| it.link.as_ref()).is_some_and(has_newer_tab) => {
                return Err(Answer::Never(Fault::Moved));
            }
            Some(Presence::Removed) => return Err(Answer::Never(Fault::Removed)),
            Some(Presence::Here | Presence::Away(_)) => id.and_then(|id| evening.member_mut(id)),
            None | Some(Presence::Dropped) if evening.is_closed => {
                return Err(Answer::Later(Refusal::Closed));
            }
            _ => evening.admit(id, knock.watches, first_round),
        };
        let member = member.ok_or(Answer::Later(Refusal::Full))?;
        if !knock.name.as_str().is_empty() {
            member.name = knock.name;
        }
        let id = member.id;
        if known.is_none() {
            self.forget_all_but_members(id, state);
            self.guests.push(Known { id, key: knock.key, link: None, away_since: None, lapses: 0 });
        }
        Ok(id)
    }

    /// A new member may have the number of one whom the evening has forgotten.
    pub(super) fn forget_all_but_members(&mut self, newest: Id, state: &State) {
        self.guests.retain(|guest| guest.id != newest && state.evening.member(guest.id).is_some());
    }

    fn hang_up(&mut self, id: Id, fault: Fault, state: &mut State) {
        let link =
            self.guests.iter_mut().find(|guest| guest.id == id).and_then(|guest| guest.link.take());
        state.outgoing.extend(link.map(|link| (link.channel, encode(&FromHost::Stop(fault)))));
    }
}
