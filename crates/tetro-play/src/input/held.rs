//! The keys and on-screen buttons that are down, and whose press the app took.

use super::Control;

/// Each with the control that it worked in a game, if it did.
#[derive(Default)]
pub struct HeldKeys(Vec<(String, Option<Control>)>);

impl HeldKeys {
    pub fn press(&mut self, code: &str, control: Option<Control>) {
        self.0.push((code.into(), control));
    }

    /// Returns the control that this lets go of, unless another key still holds it.
    pub fn release(&mut self, code: &str) -> Option<Control> {
        let control = self.control_of(code);
        self.0.retain(|(held, _)| held != code);
        control.filter(|&control| self.controls().all(|other| other != control))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn contains(&self, code: &str) -> bool {
        self.0.iter().any(|(held, _)| held == code)
    }

    pub fn control_of(&self, code: &str) -> Option<Control> {
        self.0.iter().find(|(held, _)| held == code)?.1
    }

    pub fn controls(&self) -> impl Iterator<Item = Control> {
        self.0.iter().filter_map(|&(_, control)| control)
    }
}
