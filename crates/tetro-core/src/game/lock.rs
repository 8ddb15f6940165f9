//! The way from one piece to the next: the lock, its attack, the garbage that rises, and the spawn.

use super::{Ending, Event, Falling, Game, Lock, Phase};
use crate::stack::has_garbage;
use crate::{Attack, Goal, HEIGHT, Piece, Placement, Rotation, Scoring, Turn};
use alloc::vec::Vec;

const DIG_ROWS_SHOWN: u32 = 9;

impl Game {
    /// The first phase of a clear: scores the piece and marks the full rows.
    pub(super) fn lock(&mut self, dropped: Option<u8>) {
        let Phase::Falling(Falling { placement, spin, .. }) = self.phase else { return };
        let (level, set) = (self.level(), self.rules.set);
        let mut clear = self.position.lock(placement, spin);
        self.stack.place(placement);
        let dug = self.stack.full_rows().filter(|(_, row)| has_garbage(row)).count() as u32;
        clear.dug = dug > 0;
        let paid_level = match self.rules.scoring {
            Scoring::Retro => self.rules.level(self.stats.lines + u32::from(clear.rows)),
            _ => level,
        };
        let points = u64::from(clear.points(self.rules.scoring)) * u64::from(paid_level);
        let attack = set.attack(clear, self.clock);
        self.stats.count_lock(placement.piece, clear, points, attack.total());
        self.stats.garbage_lines += dug;
        let held = core::mem::take(&mut self.hold_used);
        self.events.push(Event::Locked(Lock { placement, held, dropped, clear, points, attack }));
        self.events.extend(self.stack.full_rows().map(|(y, row)| Event::Marked { y, row }));
        if self.level() > level {
            self.events.push(Event::LevelUp(self.level()));
        }
        self.send(attack);
        // A soft drop that locks pieces would otherwise go on to lock the next.
        self.soft_dropping &= set.hard_drop && set.lock_delay_ms > 0;
        let wait = self.wait_ms(placement, clear.rows > 0);
        let until = self.clock.saturating_add(wait);
        self.phase = Phase::Clearing { until, rotation: Rotation::North, hold: false };
        if clear.rows == 0 {
            let cap = if self.rules.imported { 0 } else { set.garbage_cap.into() };
            let holes = self.garbage.take(self.garbage.landed(self.clock).min(cap));
            if self.raise(&holes) && wait == 0 {
                self.deal();
            }
        }
    }

    /// The second phase: removes the rows, and gives the new piece what was pressed in the wait.
    pub(super) fn next_piece(&mut self, rotation: Rotation, hold: bool) {
        if self.stack.full_rows().next().is_some() {
            self.stack.remove_full_rows();
            self.events.push(Event::Removed);
        }
        self.position.board = self.stack.board();
        let missing = match self.goal() {
            Goal::Lines(goal) if self.stats.lines >= goal => return self.end(Ending::Completed),
            Goal::Feat(feat, goal) if feat.count(&self.stats) >= goal => {
                return self.end(Ending::Completed);
            }
            Goal::Garbage(goal) if self.stats.garbage_lines >= goal => {
                return self.end(Ending::Completed);
            }
            Goal::Garbage(goal) => {
                let shown = self.stack.rows().iter().filter(|row| has_garbage(row)).count();
                (goal - self.stats.garbage_lines).min(DIG_ROWS_SHOWN).saturating_sub(shown as u32)
            }
            _ => 0,
        };
        let holes: Vec<u8> = (0..missing).map(|_| self.garbage.next_hole() as u8).collect();
        if self.raise(&holes) {
            self.deal();
        }
        if hold {
            self.swap_hold();
        }
        match rotation {
            Rotation::North => {}
            Rotation::East => self.turn(Turn::Clockwise),
            Rotation::South => self.turn(Turn::Half),
            Rotation::West => self.turn(Turn::Anticlockwise),
        }
    }

    pub(super) fn spawn(&mut self, piece: Piece) {
        if self.rules.is_swept && self.position.spawn(piece).is_none() {
            self.sweep();
        }
        let may_lift = self.rules.imported || (self.rules.set.clutch && self.position.streak > 0);
        let mut higher = (1..HEIGHT as i8).map(|up| self.position.entry(piece).shifted(0, up));
        let lifted = || higher.find(|&it| may_lift && self.position.board.fits(it));
        let Some(placement) = self.position.spawn(piece).or_else(lifted) else {
            return self.end(Ending::ToppedOut);
        };
        self.phase = Phase::Falling(Falling::new(placement, self.clock, &self.rules.set));
        self.events.push(Event::Spawned);
    }

    /// Every row goes as a cleared one does, and earns nothing.
    fn sweep(&mut self) {
        let stack = core::mem::take(&mut self.stack);
        self.events.extend((0..).zip(stack.rows()).map(|(y, &row)| Event::Marked { y, row }));
        self.events.push(Event::Removed);
        self.position.board = self.stack.board();
    }

    fn deal(&mut self) {
        if self.rules.piece_limit.is_some_and(|limit| self.stats.placed >= limit) {
            return self.end(Ending::OutOfPieces);
        }
        let piece = self.bag.deal();
        self.spawn(piece);
    }

    fn send(&mut self, attack: Attack) {
        for rows in attack.parts() {
            let (waiting, stats) = (self.garbage.incoming(), &mut self.stats);
            let cancelled = self.rules.set.cancelled(rows, waiting, stats.placed, stats.sent);
            self.garbage.take(cancelled);
            if let sent @ 1.. = rows.saturating_sub(cancelled) {
                stats.sent = stats.sent.saturating_add(sent);
                self.events.push(Event::Attacked(sent));
            }
        }
    }

    /// The time from a lock to the next piece.
    fn wait_ms(&self, placement: Placement, has_cleared: bool) -> u32 {
        let set = &self.rules.set;
        let steps = (placement.bottom() as u32 + 2) / 4;
        let clear = u32::from(self.rules.clear_wait_ms) + u32::from(set.clear_delay_ms);
        u32::from(set.entry_delay_ms)
            + u32::from(set.entry_growth_ms) * steps.min(4)
            + if has_cleared { clear } else { 0 }
    }

    /// Raises rows with these holes, and any that the game was told of. False if that ended it.
    fn raise(&mut self, holes: &[u8]) -> bool {
        self.garbage.take(self.told_holes.len() as u32);
        let holes = [holes, &core::mem::take(&mut self.told_holes)].concat();
        if holes.is_empty() {
            return true;
        }
        let has_room = holes.iter().all(|&hole| self.stack.raise(hole.into()));
        self.position.board = self.stack.board();
        self.events.push(Event::Rose(holes.len() as u32));
        if !has_room {
            self.end(Ending::ToppedOut);
        }
        has_room
    }
}
