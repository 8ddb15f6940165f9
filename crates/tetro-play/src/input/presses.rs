//! Presses that the player did not mean: the second of a double tap that lands on a new screen, the
//! bounce of a worn key, and a double click on a button that asks twice.

/// Systems count two presses this close, in time and in CSS pixels, as a double click.
const DOUBLE_MS: u64 = 450;
const DOUBLE_DISTANCE: f32 = 32.0;
/// No finger presses a key twice this fast.
const BOUNCE_MS: u64 = 8;

/// A finger or a mouse button going down, and the screen that it did so on.
#[derive(Clone, Copy)]
pub struct Tap {
    pub at: u64,
    pub place: (f32, f32),
    pub screen: &'static str,
}

impl Tap {
    /// Whether this repeats a tap that was meant for another screen.
    pub fn strays_from(self, earlier: Self) -> bool {
        let distance = (self.place.0 - earlier.place.0).hypot(self.place.1 - earlier.place.1);
        self.screen != earlier.screen
            && self.at < earlier.at + DOUBLE_MS
            && distance < DOUBLE_DISTANCE
    }
}

/// Two presses of one key with the same time come from a script or a coarse clock, not a switch.
pub fn is_bounce(pressed_at: u64, now: u64) -> bool {
    (1..=BOUNCE_MS).contains(&now.saturating_sub(pressed_at))
}

/// Whether a second press comes late enough to be an answer to the first.
pub fn confirms(asked_at: u64, now: u64) -> bool {
    now >= asked_at + DOUBLE_MS
}
