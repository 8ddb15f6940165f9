//! A position that was misplayed, kept until it has been solved twice.

use super::checksum_of;
use crate::fields::Fields;
use crate::modes::practice_from;
use tetro_bot::{Aim, Decision, Review};
use tetro_core::{Mode, Replay, Run, Setup};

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
    /// The gravity and the rows left in its game. An earlier coach did not keep them.
    pub conditions: Option<(u32, Option<u32>)>,
    /// The day on which it is next offered.
    pub due: u32,
    pub solved: u8,
}

impl Mistake {
    /// Its id follows from the position, so reviewing a game twice does not add it twice.
    pub fn of(review: &Review, index: usize, today: u32) -> Self {
        let (mode, seed) = (review.replay().setup().mode, review.replay().setup().seed);
        let setup = practice_from(&review.game_at(index), seed);
        let id = checksum_of(&Replay::new(setup.clone()).code());
        let conditions = review.decision_at(index).map(|it| it.conditions());
        Self { id, mode, setup, conditions, due: today, solved: 0 }
    }

    /// It stays in storage, so that no later review or import brings it back.
    pub fn retired(self) -> Self {
        Self { solved: SOLUTIONS_NEEDED, ..self }
    }

    /// What a try at it is judged in.
    pub fn decision(&self) -> Option<Decision> {
        let decision = Decision::of(Run::new(&self.setup).player(), Aim::of(self.mode))?;
        Some(self.conditions.into_iter().fold(decision, Decision::under))
    }

    pub fn read(id: &str, fields: &Fields) -> Option<Self> {
        Some(Self {
            id: id.into(),
            mode: Mode::from_name(fields.get("mode")?)?,
            setup: Replay::parse(fields.get("position")?).ok()?.setup().clone(),
            conditions: fields.parsed("fall").map(|fall_us| (fall_us, fields.parsed("left"))),
            due: fields.parsed("due")?,
            solved: fields.parsed("solved")?,
        })
    }

    pub fn text(&self) -> String {
        let mut fields = Fields::stored();
        fields.set("mode", self.mode.name());
        fields.set("due", self.due);
        fields.set("solved", self.solved);
        if let Some((fall_us, left)) = self.conditions {
            fields.set("fall", fall_us);
            left.into_iter().for_each(|left| fields.set("left", left));
        }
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
