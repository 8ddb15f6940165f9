//! A game in time: its state, and what can be read of it.

mod event;
mod fact;
mod falling;
mod flow;
mod lock;

pub use event::{Action, Ending, Event, Lock};
pub use fact::Fact;

pub(crate) use flow::Played;

use crate::bag::Bag;
use crate::garbage::Garbage;
use crate::{
    Goal, Gravity, Piece, Placement, Position, Rotation, Rules, Scoring, Stack, Start, Stats,
};
use alloc::vec::Vec;
use falling::Falling;

/// One player's game. The crate's front page has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    clock: u32,
    phase: Phase,
    position: Position,
    stack: Stack,
    bag: Bag,
    garbage: Garbage,
    /// The rows that a rising floor has brought, and when it brings the next.
    floor_rows: u32,
    floor_at: Option<u32>,
    /// In an imported game, the holes of the rows that rise before the next piece.
    told_holes: Vec<u8>,
    told_level: Option<u8>,
    /// As [`Input::Gravity`](crate::Input::Gravity) at a seat.
    seats_gravity: u8,
    hold: Option<Piece>,
    hold_used: bool,
    soft_dropping: bool,
    soft_drop_speed: u8,
    stats: Stats,
    /// What has happened during the current call.
    events: Vec<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Falling(Falling),
    /// Between two pieces, with any full rows marked. Turns and a hold pressed now wait for the next piece.
    Clearing {
        until: u32,
        rotation: Rotation,
        hold: bool,
    },
    Over(Ending),
}

impl Game {
    /// A game at time 0, with its first piece in an empty well.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::from_start(rules, seed, &Start::default())
    }

    /// A game at time 0 in a given position.
    pub fn from_start(rules: Rules, seed: u64, start: &Start) -> Self {
        let mut game = Self {
            rules,
            clock: 0,
            phase: Phase::Clearing { until: 0, rotation: Rotation::North, hold: false },
            position: Position {
                streak: start.streak,
                chain: start.chain,
                rules: rules.set.placing(),
                ..Position::default()
            },
            stack: start.stack.clone(),
            bag: Bag::new(&rules.set, seed, &start.queue, start.skipped),
            garbage: Garbage::new(seed),
            floor_rows: 0,
            floor_at: rules.floor_wait_ms(0),
            told_holes: Vec::new(),
            told_level: None,
            seats_gravity: 1,
            hold: start.hold,
            hold_used: false,
            soft_dropping: false,
            soft_drop_speed: 20,
            stats: Stats::default(),
            events: Vec::new(),
        };
        game.advance(0);
        game
    }

    /// This moment as the start of another game. With the same seed, the same pieces follow.
    pub fn to_start(&self) -> Start {
        let (upcoming, skipped) = self.bag.remainder();
        let mut stack = self.stack.clone();
        stack.remove_full_rows();
        let falling = self.piece().map(|placement| placement.piece);
        let queue = falling.iter().chain(upcoming).copied().collect();
        let Position { streak, chain, .. } = self.position;
        let chain = if self.rules.set.counts_links() { chain } else { chain.min(1) };
        Start { stack, hold: self.hold, queue, skipped, streak, chain }
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Milliseconds since the start. It stops when the game ends.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// When the game next changes by itself, if it ever does.
    pub fn deadline(&self) -> Option<u32> {
        let phase = match &self.phase {
            Phase::Falling(falling) => falling.deadline(&self.position),
            Phase::Clearing { until, .. } => Some(*until),
            Phase::Over(_) => return None,
        };
        let limit = if let Goal::Time(limit) = self.goal() { Some(limit) } else { None };
        Some([phase, limit, self.floor_at].into_iter().flatten().min()?.max(self.clock))
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Over(ending) => Some(ending),
            _ => None,
        }
    }

    /// The board, without any marked rows, and the running combo and back-to-back.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The locked cells as they are shown, marked rows included.
    pub fn stack(&self) -> &Stack {
        &self.stack
    }

    /// The falling piece. There is none while rows are marked, or after the end.
    pub fn piece(&self) -> Option<Placement> {
        self.falling().map(|falling| falling.placement)
    }

    /// Where a hard drop would put the falling piece.
    pub fn ghost(&self) -> Option<Placement> {
        self.piece().map(|placement| self.position.dropped(placement))
    }

    /// When the lock delay ends, if it is running.
    pub fn lock_deadline(&self) -> Option<u32> {
        self.falling()?.lock_at
    }

    /// The held piece.
    pub fn hold(&self) -> Option<Piece> {
        self.hold
    }

    /// Whether the falling piece may still be held.
    pub fn can_hold(&self) -> bool {
        self.rules.set.hold && !self.hold_used
    }

    /// The next pieces, as many as the rules show.
    pub fn previews(&self) -> &[Piece] {
        self.bag.previews()
    }

    /// The rows of garbage that wait to rise, those in flight included.
    pub fn incoming(&self) -> u32 {
        self.garbage.incoming()
    }

    /// The rows of garbage that have come too lately to rise yet.
    pub fn in_flight(&self) -> u32 {
        self.garbage.incoming() - self.garbage.landed(self.clock)
    }

    /// The rows that the back-to-back chain would send if it broke now.
    pub fn surge(&self) -> u32 {
        self.rules.set.surge_of(self.position.chain, self.clock)
    }

    /// The microseconds in which gravity pulls a piece down a row: 0 is instant, and `None` is never.
    pub fn fall_us(&self) -> Option<u32> {
        let own = self.rules.fall_us(self.level(), self.clock);
        match self.seats_gravity {
            0 => None,
            1 => own,
            level => own.into_iter().chain(Gravity::Steep.interval_us(level.into())).min(),
        }
    }

    /// The totals so far.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// The score, unless the game was imported without the rules by which it was scored.
    pub fn own_score(&self) -> Option<u64> {
        (!self.rules.imported || self.rules.scoring == Scoring::League).then_some(self.stats.score)
    }

    /// The level, from 1.
    pub fn level(&self) -> u32 {
        self.told_level.map_or(self.rules.level(self.stats.lines), u32::from)
    }

    /// The goal that the game itself acts on.
    fn goal(&self) -> Goal {
        if self.rules.imported { Goal::Endless } else { self.rules.goal }
    }

    fn falling(&self) -> Option<&Falling> {
        match &self.phase {
            Phase::Falling(falling) => Some(falling),
            _ => None,
        }
    }
}
