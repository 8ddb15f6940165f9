//! The little of a report that is kept, so that many rounds can be added up.

use super::{Cause, Figures, Report};
use serde::{Deserialize, Serialize};

/// A round from its first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The first seat's figures.
    pub own: Figures,
    /// Its [rival's](Report::rival).
    pub theirs: Figures,
    /// If the first seat lost: how, and the index of the piece to look at.
    pub downfall: Option<(Downfall, u32)>,
}

/// A kind of [`Cause`].
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Downfall {
    Spike,
    SlowDigging,
    Outpaced,
    Misdrop,
    Uncancelled,
    OwnStack,
    Overwhelmed,
}

impl Downfall {
    /// Every kind, so that `ALL[kind as usize] == kind`.
    pub const ALL: [Self; 7] = [
        Self::Spike,
        Self::SlowDigging,
        Self::Outpaced,
        Self::Misdrop,
        Self::Uncancelled,
        Self::OwnStack,
        Self::Overwhelmed,
    ];

    /// The kind's name in files.
    pub fn name(self) -> &'static str {
        self.into()
    }

    fn of(cause: Cause) -> Self {
        match cause {
            Cause::Overwhelmed { .. } => Self::Overwhelmed,
            Cause::Uncancelled { .. } => Self::Uncancelled,
            Cause::Spike { .. } | Cause::Unrecovered { .. } => Self::Spike,
            Cause::Misdrop { .. } => Self::Misdrop,
            Cause::OwnStack { .. } => Self::OwnStack,
            Cause::Outpaced { .. } | Cause::WornDown { .. } => Self::Outpaced,
            Cause::SlowDigging { .. } | Cause::Stranded { .. } => Self::SlowDigging,
        }
    }
}

impl Report {
    /// What is kept of it.
    pub fn summary(&self) -> Summary {
        let loss = self.loss.filter(|loss| loss.seat == 0);
        let downfall = loss.map(|loss| (Downfall::of(loss.cause), loss.piece));
        Summary { own: self.players[0], theirs: self.players[self.rival()], downfall }
    }
}
