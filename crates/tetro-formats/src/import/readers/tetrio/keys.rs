//! Which keys are down, and how far left and right have charged.

use super::events::Key;
use super::rules::Handling;
use tetro_core::{Turn, WIDTH};

pub struct Keys {
    handling: Handling,
    down: Vec<Key>,
    /// Left, then right.
    charges: [Charge; 2],
    /// The direction that wins when both are down.
    latest: i8,
}

#[derive(Clone, Copy, Default)]
struct Charge {
    das: f64,
    arr: f64,
}

impl Keys {
    pub fn new(handling: Handling) -> Self {
        Self { handling, down: Vec::new(), charges: Default::default(), latest: -1 }
    }

    pub fn is_down(&self, key: Key) -> bool {
        self.down.contains(&key)
    }

    pub fn press(&mut self, key: Key, hoisted: bool) {
        if !self.is_down(key) {
            self.down.push(key);
        }
        if let Key::Shift(direction) = key {
            let Handling { das, dcd, arr, .. } = self.handling;
            *self.charge(direction) = Charge { das: if hoisted { das - dcd } else { 0.0 }, arr };
            self.latest = direction;
        }
    }

    pub fn release(&mut self, key: Key) {
        self.down.retain(|&other| other != key);
        if let Key::Shift(direction) = key {
            if self.is_down(Key::Shift(-direction)) {
                self.latest = -direction;
            }
            if self.handling.cancel {
                *self.charge(-direction) = Charge { das: 0.0, arr: self.handling.arr };
            }
        }
    }

    /// Lets some part of a frame pass, and gives a direction and how many shifts that way are due.
    pub fn repeat(&mut self, frames: f64) -> (i8, usize) {
        let (Handling { das, arr, .. }, direction) = (self.handling, self.latest);
        if !self.is_down(Key::Shift(direction)) {
            return (direction, 0);
        }
        let charge = self.charge(direction);
        let past_das = (frames - (das - charge.das).max(0.0)).max(0.0);
        charge.das = (charge.das + frames).min(das);
        if charge.das < das {
            return (direction, 0);
        }
        charge.arr += past_das;
        let due = if arr == 0.0 { WIDTH as f64 } else { (charge.arr / arr).floor() };
        charge.arr -= arr * due;
        (direction, (due as usize).min(WIDTH))
    }

    /// Takes some of the charge away, so that a piece does not fly off as soon as it is free to.
    pub fn cut_das(&mut self) {
        let Handling { das, dcd, arr, .. } = self.handling;
        if dcd > 0.0 {
            self.charges =
                self.charges.map(|charge| Charge { das: charge.das.min(das - dcd), arr });
        }
    }

    /// The sum of the turn keys that are down.
    pub fn held_turn(&self) -> Option<Turn> {
        let turns = [Turn::Clockwise, Turn::Half, Turn::Anticlockwise];
        let down = turns.into_iter().filter(|&turn| self.is_down(Key::Turn(turn)));
        let quarters = down.map(|turn| turn as usize).sum::<usize>() % 4;
        turns.into_iter().find(|&turn| turn as usize == quarters)
    }

    fn charge(&mut self, direction: i8) -> &mut Charge {
        &mut self.charges[usize::from(direction > 0)]
    }
}
