//! Who has won a round, and its replay. Game clocks decide, so delay favours nobody.

use super::{Round, Well};
use crate::{Doubt, Id};
use serde::{Deserialize, Serialize};
use tetro_core::{Ending, Replay};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum End {
    /// At this time, this side had won. With none, the last two topped out together.
    Decided(u32, Option<u8>),
    Abandoned(Option<Doubt>),
}

/// How a round went for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Outcome {
    Won,
    Lost,
    Drawn,
}

impl Round {
    /// Whether it has been decided or broken off.
    pub fn is_over(&self) -> bool {
        self.end.is_some()
    }

    /// The members who won it.
    pub fn winners(&self) -> Vec<Id> {
        let has_won = |well: &&Well| matches!(self.end, Some(End::Decided(_, Some(side))) if side == well.side);
        self.wells.iter().filter(has_won).map(|well| well.member).collect()
    }

    /// If it was broken off with no result: whether the network was to blame.
    pub fn abandoned(&self) -> Option<Option<Doubt>> {
        if let Some(End::Abandoned(doubt)) = self.end { Some(doubt) } else { None }
    }

    /// `None` while the seat's side could still win.
    pub fn outcome(&self, seat: usize) -> Option<Outcome> {
        let own = &self.wells[seat];
        let is_beaten = self.side(own.side).all(|it| it.game().ending().is_some());
        match self.end {
            Some(End::Decided(_, Some(side))) if side == own.side => Some(Outcome::Won),
            Some(End::Decided(at, None)) if self.reach(own.side) == at => Some(Outcome::Drawn),
            Some(End::Decided(..)) => Some(Outcome::Lost),
            _ => (is_beaten || has_retired(own)).then_some(Outcome::Lost),
        }
    }

    /// Whether that outcome is owed to leaving: the seat's own, or that of all its rivals.
    pub fn is_forfeit(&self, seat: usize) -> bool {
        let own = &self.wells[seat];
        match self.outcome(seat) {
            Some(Outcome::Won) => {
                self.wells.iter().filter(|it| it.side != own.side).all(has_retired)
            }
            outcome => outcome == Some(Outcome::Lost) && has_retired(own),
        }
    }

    /// Every well as far as all are known, with this seat first.
    pub fn replay(&self, first: usize) -> Replay {
        let replay = |well: &Well| match self.end {
            Some(End::Decided(at, Some(side))) if side == well.side => {
                well.ended_at(at, Ending::Completed)
            }
            Some(End::Decided(at, _)) => well.ended_at(at, Ending::Retired),
            _ => well.replay().clone(),
        };
        let mut seats: Vec<_> = self.wells.iter().map(replay).collect();
        seats.rotate_left(first);
        Replay::of_seats(&seats).expect("the wells start from one setup")
    }

    /// The end, once no further entry can change it.
    pub(super) fn decide(&self) -> Option<End> {
        let finishes = self.wells.iter().filter_map(|well| Some((well.finished_at?, well.side)));
        if let Some((at, side)) = finishes.min() {
            let could_be_sooner = |well: &Well| well.is_running() && well.clock() < at;
            return (!self.wells.iter().any(could_be_sooner))
                .then_some(End::Decided(at, Some(side)));
        }
        let mut in_play = self.wells.iter().filter(|well| well.is_in_play()).map(|well| well.side);
        let survivor = in_play.next();
        if in_play.any(|side| Some(side) != survivor) {
            return None;
        }
        let side = survivor.or(self.wells.iter().max_by_key(|it| it.clock()).map(|it| it.side))?;
        let rivals = || self.wells.iter().filter(|well| well.side != side);
        let (reach, last_out) = (self.reach(side), rivals().map(Well::clock).max()?);
        // A survivor has only to outlast those who topped out, and not those who went.
        if rivals().all(|well| well.clock() < reach || (has_retired(well) && survivor.is_some())) {
            Some(End::Decided(reach.min(last_out + 1), Some(side)))
        } else {
            survivor.is_none().then_some(End::Decided(reach, None))
        }
    }

    fn side(&self, side: u8) -> impl Iterator<Item = &Well> {
        self.wells.iter().filter(move |well| well.side == side)
    }

    /// The time to which a side is known to have lasted.
    fn reach(&self, side: u8) -> u32 {
        self.side(side).map(Well::clock).max().unwrap_or(0)
    }
}

fn has_retired(well: &Well) -> bool {
    well.game().ending() == Some(Ending::Retired)
}
