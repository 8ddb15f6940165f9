//! What happened in one seat of a round, piece by piece.

use super::chance::garbage_rows;
use crate::hindsight::Step;
use alloc::vec::Vec;
use tetro_core::{Event, Game, Position};

/// A spike is measured over so long.
pub const SPIKE_MS: u32 = 5000;

#[derive(Clone, Copy)]
pub struct Placed {
    /// The playhead's ticks before the piece appeared.
    pub appeared: usize,
    /// When it locked.
    pub at: u32,
    pub step: Step,
    /// The rows of garbage in the well, and those that waited, as it locked.
    pub garbage: u32,
    pub waiting: u32,
    pub attack: u32,
    pub dug: u32,
    /// The rows that rose after it.
    pub rose: u32,
}

/// Rows that came one after another.
#[derive(Clone, Copy)]
pub struct Burst {
    pub from: u32,
    pub until: u32,
    pub rows: u32,
}

/// From each of these attacks, given as its time and its rows, all that come within `SPIKE_MS`.
pub fn bursts(attacks: &[(u32, u32)]) -> impl DoubleEndedIterator<Item = Burst> {
    attacks.iter().enumerate().map(|(index, &(from, _))| {
        let within = attacks[index..].iter().take_while(|it| it.0 - from <= SPIKE_MS);
        let until = within.clone().last().map_or(from, |it| it.0);
        Burst { from, until, rows: within.map(|it| it.1).sum() }
    })
}

#[derive(Default)]
pub struct Log {
    pub pieces: Vec<Placed>,
    /// When each attack arrived, and its rows.
    pub arrivals: Vec<(u32, u32)>,
    /// The well as the last tick left it.
    position: Position,
    garbage: u32,
    waiting: u32,
    dug: u32,
    appeared: usize,
}

impl Log {
    /// Takes in one tick: the seat's events, and its game after them.
    pub fn note(
        &mut self,
        events: impl Iterator<Item = Event>,
        game: &Game,
        at: u32,
        ticks: usize,
    ) {
        let mut has_changed = false;
        for event in events {
            match event {
                Event::Locked(lock) => {
                    let (before, mut after) = (self.position, self.position);
                    after.lock(lock.placement, lock.clear.spin);
                    self.pieces.push(Placed {
                        appeared: core::mem::replace(&mut self.appeared, ticks),
                        at,
                        step: Step { before, played: lock.into(), clear: lock.clear, after },
                        garbage: self.garbage,
                        waiting: self.waiting,
                        attack: lock.attack.total(),
                        dug: game.stats().garbage_lines - self.dug,
                        rose: 0,
                    });
                }
                Event::Rose(rows) => {
                    self.pieces.last_mut().into_iter().for_each(|it| it.rose += rows)
                }
                Event::Removed => {}
                _ => continue,
            }
            has_changed = true;
        }
        if has_changed || ticks == 0 {
            (self.position, self.garbage) = (*game.position(), garbage_rows(game));
            self.dug = game.stats().garbage_lines;
        } else if game.incoming() > self.waiting {
            self.arrivals.push((at, game.incoming() - self.waiting));
        }
        self.waiting = game.incoming();
    }

    /// The seat's own spikes. Of two that overlap, it gives the larger.
    pub fn spikes(&self) -> Vec<Burst> {
        let attacks = self.pieces.iter().filter(|it| it.attack > 0).map(|it| (it.at, it.attack));
        let mut spikes: Vec<Burst> = Vec::new();
        for burst in bursts(&Vec::from_iter(attacks)) {
            match spikes.last_mut().filter(|last| burst.from <= last.until) {
                Some(last) if burst.rows > last.rows => *last = burst,
                Some(_) => {}
                None => spikes.push(burst),
            }
        }
        spikes
    }

    /// The index of the piece that was in play at a time.
    pub fn piece_at(&self, time: u32) -> usize {
        self.pieces.partition_point(|it| it.at < time).min(self.pieces.len().saturating_sub(1))
    }
}
