//! What every page of a room has.

use crate::hand::Hand;
use crate::{Channel, Evening, Id, Member, Round};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct State {
    pub evening: Evening,
    /// The latest.
    pub round: Option<Round>,
    /// This page's member, once it has been let in.
    pub me: Option<Id>,
    #[serde(skip)]
    pub now: u64,
    #[serde(skip)]
    pub hands: Vec<Hand>,
    #[serde(skip)]
    pub outgoing: Vec<(Channel, Vec<u8>)>,
}

impl State {
    pub fn me(&self) -> Option<&Member> {
        self.evening.member(self.me?)
    }

    pub fn round_in_play(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| !round.is_over())
    }

    /// Takes up each running seat of these members, now that the round's clock reads `clock`.
    pub fn take_seats(&mut self, clock: i64, is_ours: impl Fn(&Member) -> bool) {
        self.drop_old_hands();
        let Some(round) = self.round.as_ref().filter(|round| !round.is_over()) else { return };
        for (seat, well) in round.wells.iter().enumerate().filter(|(_, well)| well.is_running()) {
            let is_taken = self.hands.iter().any(|hand| hand.turn.seat == seat);
            if !is_taken && self.evening.member(well.member).is_some_and(&is_ours) {
                self.hands.push(Hand::new(round, seat, self.now, clock));
            }
        }
    }

    pub fn drop_old_hands(&mut self) {
        self.hands.retain(|hand| self.round.as_ref().is_some_and(|round| hand.is_current(round)));
    }
}
