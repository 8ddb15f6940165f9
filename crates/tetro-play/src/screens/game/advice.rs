//! What the coach has to say about the piece in play, in Practice.

use crate::text::{self, Text};
use crate::thinking::Job;
use tetro_bot::{Aim, Decision, Fault, Hint};
use tetro_core::{Game, Mode, Placement};

pub enum Advice {
    None,
    /// A hint has been asked for.
    Wanted(Decision),
    Hint(Hint),
    /// Why the drill gave this piece back.
    Fault(Fault),
}

impl Advice {
    pub fn wanted_for(game: &Game) -> Self {
        Decision::of(game, Aim::of(Mode::Practice)).map_or(Self::None, Self::Wanted)
    }

    pub fn job(&self) -> Option<Job> {
        match self {
            Self::Wanted(decision) => Some(Job::Hint(decision.clone())),
            _ => None,
        }
    }

    pub fn take_hint(&mut self, decision: &Decision, hint: Option<Hint>) {
        if matches!(self, Self::Wanted(wanted) if wanted == decision) {
            *self = hint.map_or(Self::None, Self::Hint);
        }
    }

    pub fn forget_hint(&mut self) {
        if matches!(self, Self::Wanted(_) | Self::Hint(_)) {
            *self = Self::None;
        }
    }

    /// The place to outline.
    pub fn place(&self) -> Option<Placement> {
        match self {
            Self::Hint(hint) => Some(hint.best.placement),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<Text> {
        match self {
            Self::Hint(hint) => Some(Text::Capitalised(text::presses(&hint.presses).into())),
            Self::Fault(fault) => Some(text::finesse(fault)),
            _ => None,
        }
    }
}
