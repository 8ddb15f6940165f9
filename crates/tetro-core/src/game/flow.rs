//! How a game moves on: actions, deadlines, and the way from one piece to the next.

use super::{Action, Ending, Event, Falling, Game, Lock, Phase};
use crate::stack::has_garbage;
use crate::{Goal, Gravity, HEIGHT, Piece, Placement, Rotation, Spin, Turn};
use alloc::vec::Vec;

const ALL_THE_WAY: u32 = HEIGHT as u32;
const DIG_ROWS_SHOWN: u32 = 9;
/// What soft drop multiplies where there is no gravity.
const LEVEL_ONE_US: u32 = 1_000_000;

/// All that one piece changed, from which [`Game::repeat`] plays it again.
#[derive(Clone, Copy)]
pub(crate) struct Played {
    held: bool,
    placement: Placement,
    spin: Spin,
    /// The game's total afterwards.
    drop_points: u32,
}

impl Played {
    pub fn new(Lock { placement, held, clear, .. }: Lock, after: &Game) -> Self {
        Self { held, placement, spin: clear.spin, drop_points: after.stats.drop_points }
    }
}

impl Game {
    /// Lets time pass until `to`, and returns what happened. The clock never runs backward.
    pub fn advance(&mut self, to: u32) -> Vec<Event> {
        self.run_until(to);
        core::mem::take(&mut self.events)
    }

    /// Lets time pass until `at`, then takes an action. A deadline in that millisecond comes first.
    /// An action that is impossible does nothing.
    pub fn act(&mut self, at: u32, action: Action) -> Vec<Event> {
        self.run_until(at);
        match action {
            Action::Left => self.shift(-1),
            Action::Right => self.shift(1),
            Action::Turn(turn) => self.turn(turn),
            Action::Down => self.step_down(),
            Action::SoftDropStart => self.set_soft_drop(true),
            Action::SoftDropEnd => self.set_soft_drop(false),
            Action::SoftDropSpeed(speed) => self.soft_drop_speed = speed,
            Action::HardDrop => self.hard_drop(),
            Action::Hold => self.swap_hold(),
        }
        self.settle();
        self.advance(at)
    }

    /// Takes an attack: garbage rows with one hole column, [`HEIGHT`] of them at most. Unless the
    /// player's clears cancel them, they rise after a lock that clears nothing.
    ///
    /// ```
    /// # use tetro_core::{Action, Event, Game, MAX_RISING_ROWS, Rules};
    /// let mut game = Game::new(Rules::default(), 7);
    /// game.receive_garbage(10);
    /// assert!(game.act(0, Action::HardDrop).contains(&Event::Rose(MAX_RISING_ROWS.into())));
    /// assert_eq!(game.incoming(), 2);
    /// ```
    pub fn receive_garbage(&mut self, rows: u32) {
        self.garbage.receive(rows);
    }

    /// The new gravity first pulls a whole interval from now.
    pub(crate) fn set_gravity(&mut self, gravity: Gravity) -> Vec<Event> {
        if core::mem::replace(&mut self.rules.gravity, gravity) != gravity {
            self.restart_gravity();
            self.settle();
        }
        core::mem::take(&mut self.events)
    }

    pub(crate) fn win(&mut self, now: u32) {
        self.clock = now;
        self.phase = Phase::Over(Ending::Completed);
    }

    /// Becomes `other`, taken as its piece appeared, at a later time. It keeps its rules and the
    /// player's handling.
    pub(crate) fn restore(&mut self, other: Self, clock: u32) {
        let Self { rules, soft_dropping, soft_drop_speed, .. } = *self;
        *self = Self { clock, rules, soft_dropping, soft_drop_speed, ..other };
        if let Some(falling) = self.piece() {
            self.spawn(falling.piece);
            self.settle();
            self.events.clear();
        }
    }

    /// Takes a turn again, in no time. Practice has no wait after a clear, so the next piece appears.
    pub(crate) fn repeat(&mut self, turn: Played) {
        self.soft_dropping = false;
        if turn.held {
            self.swap_hold();
        }
        if let Phase::Falling(falling) = &mut self.phase {
            (falling.placement, falling.spin) = (turn.placement, turn.spin);
        }
        self.stats.count_drop(turn.drop_points - self.stats.drop_points);
        self.lock(None);
        self.advance(self.clock);
    }

    fn run_until(&mut self, to: u32) {
        let to = to.max(self.clock);
        while let Some(deadline) = self.deadline().filter(|&deadline| deadline <= to) {
            self.clock = deadline;
            self.meet_deadline();
            self.settle();
        }
        if self.ending().is_none() {
            self.clock = to;
        }
    }

    fn meet_deadline(&mut self) {
        let (interval, goal) = (self.fall_interval_us(), self.goal());
        match &mut self.phase {
            _ if goal == Goal::Time(self.clock) => self.end(Ending::Completed),
            Phase::Falling(falling) if falling.rests(&self.position) => self.lock(None),
            Phase::Falling(falling) => {
                falling.fall_at_us =
                    falling.fall_at_us.zip(interval).map(|(at, us)| at + u64::from(us));
                self.fall(1, self.soft_dropping);
            }
            &mut Phase::Clearing { rotation, hold, .. } => self.next_piece(rotation, hold),
            Phase::Over(_) => {}
        }
    }

    /// Follows every change to the piece: applies instant gravity, then starts the right timer.
    fn settle(&mut self) {
        let interval = self.fall_interval_us();
        if interval == Some(0) {
            self.fall(ALL_THE_WAY, self.soft_dropping);
        }
        if let Phase::Falling(falling) = &mut self.phase {
            falling.arm(&self.position, self.clock, interval);
            if self.rules.manual_lock && self.rules.gravity == Gravity::None {
                falling.lock_at = None;
            }
        }
    }

    fn fall_interval_us(&self) -> Option<u32> {
        let gravity = self.rules.gravity.interval_us(self.level());
        if !self.soft_dropping {
            return gravity;
        }
        Some(gravity.unwrap_or(LEVEL_ONE_US).checked_div(self.soft_drop_speed.into()).unwrap_or(0))
    }

    fn fall(&mut self, most: u32, paid: bool) {
        let Phase::Falling(falling) = &mut self.phase else { return };
        let rows = falling.fall(&self.position, most);
        if rows > 0 {
            self.stats.count_drop(if paid { rows } else { 0 });
            self.events.push(Event::Fell);
        }
    }

    fn restart_gravity(&mut self) {
        if let Phase::Falling(falling) = &mut self.phase {
            falling.fall_at_us = None;
        }
    }

    fn step_down(&mut self) {
        self.fall(1, true);
        self.restart_gravity();
    }

    fn set_soft_drop(&mut self, on: bool) {
        match (core::mem::replace(&mut self.soft_dropping, on), on) {
            (false, true) => self.step_down(),
            (true, false) => self.restart_gravity(),
            _ => {}
        }
    }

    fn shift(&mut self, dx: i8) {
        if let Phase::Falling(falling) = &mut self.phase
            && let Some(moved) = self.position.shifted(falling.placement, dx, 0)
        {
            falling.steer(moved, Spin::None, self.clock);
            self.events.push(Event::Moved);
        }
    }

    fn turn(&mut self, turn: Turn) {
        match &mut self.phase {
            Phase::Falling(falling) => {
                if let Some((turned, spin)) = self.position.turned(falling.placement, turn) {
                    falling.steer(turned, spin, self.clock);
                    self.events.push(Event::Turned(spin));
                }
            }
            Phase::Clearing { rotation, .. } => *rotation = rotation.turned(turn),
            Phase::Over(_) => {}
        }
    }

    pub(super) fn swap_hold(&mut self) {
        match &mut self.phase {
            Phase::Falling(falling) if !self.hold_used => {
                let held = self.hold.replace(falling.placement.piece);
                let piece = held.unwrap_or_else(|| self.bag.deal());
                self.hold_used = true;
                self.events.push(Event::Held);
                self.spawn(piece);
            }
            Phase::Clearing { hold, .. } => *hold = true,
            _ => {}
        }
    }

    fn hard_drop(&mut self) {
        let Phase::Falling(falling) = &mut self.phase else { return };
        let rows = falling.fall(&self.position, ALL_THE_WAY);
        self.stats.count_drop(2 * rows);
        self.lock(Some(rows as u8));
    }

    /// The first phase of a clear: scores the piece and marks the full rows.
    pub(super) fn lock(&mut self, dropped: Option<u8>) {
        let Phase::Falling(Falling { placement, spin, .. }) = self.phase else { return };
        let level = self.level();
        let clear = self.position.lock(placement, spin);
        let points = u64::from(clear.points(self.rules.scoring)) * u64::from(level);
        self.stats.count_lock(clear, points);
        self.stack.place(placement);
        let held = core::mem::take(&mut self.hold_used);
        self.events.push(Event::Locked(Lock { placement, held, dropped, clear, points }));
        for (y, row) in self.stack.full_rows() {
            self.stats.garbage_lines += u32::from(has_garbage(&row));
            self.events.push(Event::Marked { y, row });
        }
        if self.level() > level {
            self.events.push(Event::LevelUp(self.level()));
        }
        if let sent @ 1.. = self.garbage.cancel(clear.attack()) {
            self.events.push(Event::Attacked(sent));
        }
        if clear.rows == 0 {
            let holes = self.garbage.rising();
            return self.raise_and_deal(&holes);
        }
        let until = self.clock.saturating_add(self.rules.clear_wait_ms.into());
        self.phase = Phase::Clearing { until, rotation: Rotation::North, hold: false };
    }

    /// The second phase: removes the rows, and gives the new piece what was pressed in the wait.
    fn next_piece(&mut self, rotation: Rotation, hold: bool) {
        self.stack.remove_full_rows();
        self.position.board = self.stack.board();
        self.events.push(Event::Removed);
        let missing = match self.goal() {
            Goal::Lines(goal) if self.stats.lines >= goal => return self.end(Ending::Completed),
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
        self.raise_and_deal(&holes);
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

    fn raise_and_deal(&mut self, holes: &[u8]) {
        let holes = [holes, &core::mem::take(&mut self.told_holes)].concat();
        if !holes.is_empty() {
            let room = holes.iter().all(|&hole| self.stack.raise(hole.into()));
            self.position.board = self.stack.board();
            self.events.push(Event::Rose(holes.len() as u32));
            if !room {
                return self.end(Ending::ToppedOut);
            }
        }
        let piece = self.bag.deal();
        self.spawn(piece);
    }

    fn spawn(&mut self, piece: Piece) {
        let mut higher = (1..HEIGHT as i8).map(|up| Placement::spawn(piece).shifted(0, up));
        let lifted = || higher.find(|&it| self.rules.imported && self.position.board.fits(it));
        let Some(placement) = self.position.spawn(piece).or_else(lifted) else {
            return self.end(Ending::ToppedOut);
        };
        self.phase = Phase::Falling(Falling::new(placement));
        self.events.push(Event::Spawned);
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.phase = Phase::Over(ending);
        self.events.push(Event::Ended(ending));
    }
}
