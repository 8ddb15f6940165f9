//! Keeps the keys and fingers that played a game from also working the screen that follows it.

use super::Control;

const GUARD_MS: u64 = 600;

pub struct KeyGuard {
    until: u64,
}

impl KeyGuard {
    pub fn new(now: u64) -> Self {
        Self { until: now + GUARD_MS }
    }

    /// Whether a key for this control should do nothing. Someone still hammering at the game keeps
    /// the guard up.
    pub fn swallows(&mut self, control: Option<Control>, now: u64) -> bool {
        let Some(control) = control.filter(|_| now < self.until) else { return false };
        if control.action().is_some() {
            *self = Self::new(now);
        }
        true
    }

    /// A tap counts as a turn.
    pub fn swallows_touch(&mut self, now: u64) -> bool {
        self.swallows(Some(Control::Clockwise), now)
    }
}
