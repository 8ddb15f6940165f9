//! How a game moves on: actions and deadlines.

use super::{Action, Ending, Event, Game, Lock, Phase};
use crate::{Goal, Gravity, HEIGHT, Placement, Spin, Turn};
use alloc::vec::Vec;

const ALL_THE_WAY: u32 = HEIGHT as u32;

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
    at: u32,
}

impl Played {
    pub fn new(Lock { placement, held, clear, .. }: Lock, after: &Game) -> Self {
        Self {
            held,
            placement,
            spin: clear.spin,
            drop_points: after.stats.drop_points,
            at: after.clock,
        }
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

    /// Takes an attack of [`HEIGHT`] rows at most. Unless the player's clears cancel them, they rise
    /// after a lock that clears nothing, once their flight is over.
    ///
    /// ```
    /// # use tetro_core::{Action, Event, Game, MAX_RISING_ROWS, Rules};
    /// let mut game = Game::new(Rules::default(), 7);
    /// game.receive_garbage(10);
    /// assert!(game.act(0, Action::HardDrop).contains(&Event::Rose(MAX_RISING_ROWS.into())));
    /// assert_eq!(game.incoming(), 2);
    /// ```
    pub fn receive_garbage(&mut self, rows: u32) {
        self.receive_at(self.clock, rows);
    }

    /// The attack's flight starts at a time that the game's clock may not have been brought to.
    pub(crate) fn receive_at(&mut self, at: u32, rows: u32) {
        if self.ending().is_none() {
            self.garbage.receive(rows, at, &self.rules.set);
        }
    }

    /// The new gravity first pulls a whole interval from now.
    pub(crate) fn set_gravity(&mut self, gravity: Gravity) -> Vec<Event> {
        if core::mem::replace(&mut self.rules.gravity, gravity) != gravity {
            self.restart_gravity();
            self.settle();
        }
        core::mem::take(&mut self.events)
    }

    pub(crate) fn set_seats_gravity(&mut self, level: u8) -> Vec<Event> {
        self.seats_gravity = level;
        self.restart_gravity();
        self.settle();
        core::mem::take(&mut self.events)
    }

    pub(crate) fn win(&mut self, now: u32) -> Vec<Event> {
        self.clock = now;
        self.end(Ending::Completed);
        core::mem::take(&mut self.events)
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
        (self.soft_dropping, self.clock) = (false, turn.at);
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
            _ if self.floor_at == Some(self.clock) => self.bring_floor(),
            Phase::Falling(falling) if falling.drop_at == Some(self.clock) => {
                self.fall(ALL_THE_WAY, false);
                self.lock(None);
            }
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

    /// The row waits as an attack does.
    fn bring_floor(&mut self) {
        self.floor_rows += 1;
        self.floor_at =
            self.rules.floor_wait_ms(self.floor_rows).and_then(|ms| self.clock.checked_add(ms));
        self.receive_garbage(1);
    }

    /// Follows every change to the piece: applies instant gravity, then starts the right timer.
    pub(super) fn settle(&mut self) {
        let interval = self.fall_interval_us();
        if interval == Some(0) {
            self.fall(ALL_THE_WAY, self.soft_dropping);
        }
        if let Phase::Falling(falling) = &mut self.phase {
            falling.arm(&self.position, self.clock, interval, &self.rules.set);
            if self.rules.imported || self.rules.manual_lock && self.rules.gravity == Gravity::None
            {
                (falling.lock_at, falling.drop_at) = (None, None);
            }
        }
    }

    fn fall_interval_us(&self) -> Option<u32> {
        let gravity = self.fall_us().filter(|_| !self.rules.imported);
        if !self.soft_dropping {
            return gravity;
        }
        let usual = gravity.unwrap_or(LEVEL_ONE_US);
        Some(match self.rules.set.soft_drop_ms {
            0 => usual.checked_div(self.soft_drop_speed.into()).unwrap_or(0),
            ms => usual.min(u32::from(ms) * 1000),
        })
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

    /// With no lock delay, a piece that cannot step down locks.
    fn step_down(&mut self) {
        if self.rules.set.lock_delay_ms == 0
            && self.falling().is_some_and(|it| it.rests(&self.position))
        {
            return self.lock(Some(0));
        }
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
            falling.steer(moved, Spin::None, self.clock, &self.rules.set);
            self.events.push(Event::Moved);
        }
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        match &mut self.phase {
            Phase::Falling(falling) => {
                if let Some((turned, spin)) = self.position.turned(falling.placement, turn) {
                    falling.steer(turned, spin, self.clock, &self.rules.set);
                    self.events.push(Event::Turned(spin));
                }
            }
            Phase::Clearing { rotation, .. } => *rotation = rotation.turned(turn),
            Phase::Over(_) => {}
        }
    }

    pub(super) fn swap_hold(&mut self) {
        match &mut self.phase {
            _ if !self.rules.set.hold => {}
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
        if !self.rules.set.hard_drop {
            return self.set_soft_drop(true);
        }
        let rows = falling.fall(&self.position, ALL_THE_WAY);
        self.stats.count_drop(2 * rows);
        self.lock(Some(rows as u8));
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.phase = Phase::Over(ending);
        self.events.push(Event::Ended(ending));
    }
}
