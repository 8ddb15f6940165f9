//! Auto-repeat of the sideways keys, on the game's clock.

use tetro_core::Action;

#[derive(Clone, Default)]
pub struct AutoRepeat {
    /// Each held direction and when its delay ends. The last pressed is the one that repeats.
    held: Vec<(Action, u32)>,
    /// No repeat comes before this.
    resting_until: u32,
}

impl AutoRepeat {
    pub fn press(&mut self, direction: Action, charged_at: u32) {
        self.release(direction);
        self.held.push((direction, charged_at));
    }

    /// The other direction, if it is still held, carries on with the charge it had.
    pub fn release(&mut self, direction: Action) {
        self.held.retain(|&(held, _)| held != direction);
    }

    pub fn rest_until(&mut self, time: u32) {
        self.resting_until = self.resting_until.max(time);
    }

    /// The next repeat and its earliest time.
    pub fn next(&self) -> Option<(Action, u32)> {
        self.held
            .last()
            .map(|&(direction, charged_at)| (direction, charged_at.max(self.resting_until)))
    }
}
