//! The piece in play and its two timers.

use crate::{Placement, Position, Spin};

/// How long a landed piece waits before it locks.
pub const LOCK_DELAY_MS: u32 = 500;
const REFRESHES: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Falling {
    pub placement: Placement,
    pub spin: Spin,
    /// When gravity next pulls, unless the piece rests. Microseconds, so that rounding never adds up.
    pub fall_at_us: Option<u64>,
    /// Set when the piece lands. It runs on in the air.
    pub lock_at: Option<u32>,
    refreshes: u8,
    lowest: i8,
}

impl Falling {
    pub fn new(placement: Placement) -> Self {
        let (spin, lowest) = (Spin::None, placement.bottom());
        Self { placement, spin, fall_at_us: None, lock_at: None, refreshes: REFRESHES, lowest }
    }

    pub fn rests(&self, position: &Position) -> bool {
        position.shifted(self.placement, 0, -1).is_none()
    }

    /// When the piece next falls or locks.
    pub fn deadline(&self, position: &Position) -> Option<u32> {
        if self.rests(position) {
            self.lock_at
        } else {
            u32::try_from(self.fall_at_us?.div_ceil(1000)).ok()
        }
    }

    /// A move or a turn by the player, which restarts a running lock delay while refreshes last.
    pub fn steer(&mut self, to: Placement, spin: Spin, now: u32) {
        if self.lock_at.is_some() && self.refreshes > 0 {
            self.refreshes -= 1;
            self.lock_at = Some(now.saturating_add(LOCK_DELAY_MS));
        }
        self.go(to, spin);
    }

    /// Falls up to `most` rows, and returns how many.
    pub fn fall(&mut self, position: &Position, most: u32) -> u32 {
        let mut rows = 0;
        while rows < most
            && let Some(lower) = position.shifted(self.placement, 0, -1)
        {
            self.go(lower, Spin::None);
            rows += 1;
        }
        rows
    }

    /// Starts whichever timer the piece needs where it is now.
    pub fn arm(&mut self, position: &Position, now: u32, interval_us: Option<u32>) {
        if self.rests(position) {
            self.fall_at_us = None;
            self.lock_at.get_or_insert(now.saturating_add(LOCK_DELAY_MS));
        } else if self.fall_at_us.is_none() {
            self.fall_at_us = interval_us.map(|us| u64::from(now) * 1000 + u64::from(us));
        }
    }

    fn go(&mut self, to: Placement, spin: Spin) {
        (self.placement, self.spin) = (to, spin);
        if to.bottom() < self.lowest {
            (self.lowest, self.lock_at, self.refreshes) = (to.bottom(), None, REFRESHES);
        }
    }
}
