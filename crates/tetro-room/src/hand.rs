//! A seat that this page plays, from one stop to the next: the player's own, or a computer's.

use crate::message::BATCH_MS;
use crate::round::{LEAD_MS, MOVES_A_REPORT, Move, Report, Round, Well, checksum};
use tetro_core::{Event, Playhead, Replay, Step};

/// A stretch of play in one seat. Each needs a new game, made from that seat's [replay](Well::replay).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    /// The seat.
    pub seat: usize,
    /// The page time at which that game's clock starts to run.
    pub go_at: u64,
    pub(crate) round: u32,
    pub(crate) stretch: u32,
}

pub struct Hand {
    pub turn: Turn,
    /// The game's clock at the start.
    from: u32,
    /// Follows the page's game, to find what is new in it.
    follower: Playhead,
    unsent: Vec<Move>,
    /// The game clock in the last report, and the page time of the next.
    reported: u32,
    report_at: u64,
    /// How many attacks have been given to the page's game.
    delivered: usize,
}

impl Hand {
    /// The round's clock reads `clock` at page time `now`.
    pub fn new(round: &Round, seat: usize, now: u64, clock: i64) -> Self {
        let well = &round.wells[seat];
        let go_at = now.saturating_add_signed(i64::from(well.clock()) - clock);
        let mut follower = Playhead::new(well.replay().clone());
        follower.seek(u32::MAX);
        Self {
            turn: Turn { seat, go_at, round: round.number, stretch: well.stretch },
            from: well.clock(),
            follower,
            unsent: Vec::new(),
            reported: well.clock(),
            report_at: 0,
            delivered: well.taken,
        }
    }

    pub fn is_current(&self, round: &Round) -> bool {
        let is_running = |well: &Well| well.is_running() && well.stretch == self.turn.stretch;
        round.number == self.turn.round
            && !round.is_over()
            && round.wells.get(self.turn.seat).is_some_and(is_running)
    }

    pub fn has_topped_out(&self) -> bool {
        self.follower.run().ending().is_some()
    }

    /// The page time at which the game would be as far ahead of the log as it may go.
    pub fn limit(&self, well: &Well) -> u64 {
        self.turn.go_at + u64::from((well.clock() + LEAD_MS).saturating_sub(self.from))
    }

    pub fn take_garbage(&mut self, well: &Well) -> Vec<u8> {
        let owed = well.owed.iter().skip(self.delivered.wrapping_sub(well.taken));
        let rows: Vec<_> = owed.map(|attack| attack.rows).collect();
        self.delivered = self.delivered.wrapping_add(rows.len());
        rows
    }

    /// Takes up what is new in the page's game, and gives the report that is due. A clear or an end does not wait.
    pub fn follow(&mut self, replay: &Replay, now: u64) -> Option<Report> {
        if !self.follower.follow(replay) {
            return None;
        }
        while let Some((input, events)) = self.follower.tick(u32::MAX) {
            let at = self.follower.run().clock();
            self.unsent.extend(input.and_then(|input| Move::of(Step { at, input })));
            if events.iter().any(|(_, event)| {
                matches!(event, Event::Marked { .. } | Event::Attacked(_) | Event::Ended(_))
            }) {
                self.hurry();
            }
        }
        self.follower.play_to(u32::MAX);
        let game = self.follower.run().player();
        let has_news = !self.unsent.is_empty() || game.clock() != self.reported;
        let is_due = now >= self.report_at || self.unsent.len() > MOVES_A_REPORT / 2;
        (has_news && is_due).then(|| {
            (self.reported, self.report_at) = (game.clock(), now + BATCH_MS);
            Report {
                moves: std::mem::take(&mut self.unsent),
                clock: game.clock(),
                checksum: checksum(game),
            }
        })
    }

    /// The next report does not wait for its batch.
    pub fn hurry(&mut self) {
        self.report_at = 0;
    }
}
