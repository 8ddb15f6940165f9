//! When each seat of a round runs, stops, goes on and is given up.

use super::Host;
use crate::round::{Entry, LEAD_MS};
use crate::state::State;
use crate::{Fault, Id, Presence, Well};

const COUNTDOWN_MS: i64 = 3_000;
const MOST_LAPSES: u8 = 3;
/// A round is won by absence only if the network has not been blamed for this long, which is all of a
/// wait but its start. Two pages that both reach the broker for so long find each other there.
const BLAMELESS_MS: u64 = 25_000;

impl Host {
    /// After a reload or a sleep, every seat stops and every wait starts afresh.
    pub fn wake(&mut self, state: &mut State) {
        for guest in &mut self.guests {
            guest.away_since = None;
            guest.link.iter_mut().for_each(|link| link.doubted_at = state.now);
        }
        self.stop_clock(state);
        self.rest(state.now);
    }

    /// Leaves in play only the side of the computer with the lowest stack, counting the rows that wait.
    pub fn skip(&mut self, state: &mut State) {
        let lowest = seats(state, Well::is_in_play).into_iter().min_by_key(|it| it.height);
        for seat in
            seats(state, |well| well.is_in_play() && Some(well.side) != lowest.map(|it| it.side))
        {
            self.order(Entry::Retire(seat.index), state);
        }
    }

    pub(super) fn stop(&mut self, id: Id, state: &mut State) {
        for seat in seats(state, |well| well.is_running() && well.member == id) {
            self.order(Entry::Stop(seat.index), state);
        }
    }

    pub(super) fn stop_those_behind(&mut self, state: &mut State) {
        let (now, clock) = (state.now, self.clock(state.now));
        for seat in
            seats(state, |well| well.is_running() && i64::from(well.clock() + LEAD_MS) < clock)
        {
            self.order(Entry::Stop(seat.index), state);
            let Some(guest) = self.guests.iter_mut().find(|guest| guest.id == seat.member) else {
                continue;
            };
            if let Some(link) = &mut guest.link {
                guest.lapses += u8::from(link.is_prompt(now));
                link.doubted_at = now;
            }
            if guest.lapses >= MOST_LAPSES {
                self.send_away(seat.member, Presence::Dropped, Fault::SlowClock, state);
            }
        }
    }

    /// The round runs while two of its sides are in touch, or while all that are left in it are.
    pub(super) fn referee(&mut self, state: &mut State) {
        let doubt =
            self.doubt.filter(|&(_, at)| state.now < at + BLAMELESS_MS && self.zero.is_none());
        for seat in seats(state, Well::is_in_play) {
            match (seat.presence, doubt) {
                (Presence::Here, _) => {}
                (Presence::Away(_), _) => self.stop(seat.member, state),
                (Presence::Lost, Some((doubt, _))) => {
                    self.order(Entry::Abandon(Some(doubt)), state)
                }
                _ => self.order(Entry::Retire(seat.index), state),
            }
        }
        let in_play = seats(state, Well::is_in_play);
        let here: Vec<_> = in_play.iter().filter(|it| it.presence == Presence::Here).collect();
        let has_two_sides = here.iter().any(|it| it.side != here[0].side);
        if self.is_paused || in_play.is_empty() || !(has_two_sides || here.len() == in_play.len()) {
            return self.stop_clock(state);
        }
        let furthest = seats(state, |_| true).iter().map(|it| it.clock).max().unwrap_or(0);
        self.zero.get_or_insert(state.now as i64 + COUNTDOWN_MS - i64::from(furthest));
        let at = (self.clock(state.now) + COUNTDOWN_MS) as u32;
        for seat in here.into_iter().filter(|it| it.is_stopped) {
            self.order(Entry::Resume(seat.index, at.max(seat.clock)), state);
        }
    }

    fn stop_clock(&mut self, state: &mut State) {
        self.zero = None;
        for seat in seats(state, Well::is_running) {
            self.order(Entry::Stop(seat.index), state);
        }
    }

    /// The host's own entry fails only at the limits of a replay, where the round can go no further.
    fn order(&mut self, entry: Entry, state: &mut State) {
        if self.enter(entry, state).is_err() {
            _ = self.enter(Entry::Abandon(None), state);
        }
    }
}

/// What the referee needs to know of a well.
#[derive(Clone, Copy)]
struct Seat {
    index: usize,
    member: Id,
    side: u8,
    presence: Presence,
    is_stopped: bool,
    clock: u32,
    height: usize,
}

fn seats(state: &State, is_wanted: impl Fn(&Well) -> bool) -> Vec<Seat> {
    let wells = state.round_in_play().into_iter().flat_map(|round| round.wells.iter().enumerate());
    let seat = |(index, well): (usize, &Well)| Seat {
        index,
        member: well.member,
        side: well.side,
        presence: state.evening.member(well.member).map_or(Presence::Left, |it| it.presence),
        is_stopped: well.is_stopped,
        clock: well.clock(),
        height: well.game().position().board.height() + well.game().incoming() as usize,
    };
    wells.filter(|(_, well)| is_wanted(well)).map(seat).collect()
}
