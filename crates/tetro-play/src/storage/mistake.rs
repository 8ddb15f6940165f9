//! A position that was misplayed, kept until it has been solved twice.

use super::checksum_of;
use crate::fields::Fields;
use tetro_core::{Mode, Replay, Setup};

/// Days until a position comes back after its first solution. After a failure it is one.
const DAYS_AFTER_SOLVING: u32 = 3;
const SOLUTIONS_NEEDED: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub id: String,
    /// The mode that it was made in, which says what a good move is.
    pub mode: Mode,
    /// Practice from that position.
    pub setup: Setup,
    /// The day on which it is next offered.
    pub due: u32,
    pub solved: u8,
}

impl Mistake {
    /// Its id follows from the position, so reviewing a game twice does not add it twice.
    pub fn new(mode: Mode, setup: Setup, today: u32) -> Self {
        let id = checksum_of(&Replay::new(setup.clone()).code());
        Self { id, mode, setup, due: today, solved: 0 }
    }

    pub fn read(id: &str, fields: &Fields) -> Option<Self> {
        Some(Self {
            id: id.into(),
            mode: Mode::from_name(fields.get("mode")?)?,
            setup: Replay::parse(fields.get("position")?).ok()?.setup().clone(),
            due: fields.parsed("due")?,
            solved: fields.parsed("solved")?,
        })
    }

    pub fn text(&self) -> String {
        let mut fields = Fields::stored();
        fields.set("mode", self.mode.name());
        fields.set("due", self.due);
        fields.set("solved", self.solved);
        fields.set("position", Replay::new(self.setup.clone()));
        fields.to_string()
    }

    pub fn is_learnt(&self) -> bool {
        self.solved >= SOLUTIONS_NEEDED
    }

    pub fn is_due(&self, today: u32) -> bool {
        !self.is_learnt() && self.due <= today
    }

    /// Only an attempt made when it is due counts: a second go straight after seeing the answer
    /// proves nothing.
    pub fn attempted(&mut self, passed: bool, today: u32) {
        if self.is_due(today) {
            self.solved += u8::from(passed);
            self.due = today + if passed { DAYS_AFTER_SOLVING } else { 1 };
        }
    }
}
