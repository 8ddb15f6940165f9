//! One position tried again: from a review, or from the player's mistakes.

use crate::prelude::*;
use tetro_bot::{Aim, Judge, Move, Verdict};
use tetro_core::{Event, Game, Mode, Run, Setup};

pub struct Attempt {
    pub setup: Setup,
    /// The position before the piece.
    pub shown: Run,
    /// The stored mistake that it is, if it is one.
    pub mistake: Option<String>,
    /// What the move is judged in: the real game where there is one, with its goal.
    game: Game,
    aim: Aim,
    held: bool,
    judge: Option<Judge>,
}

impl Attempt {
    pub fn new(setup: Setup, mode: Mode, game: Option<Game>, mistake: Option<String>) -> Self {
        let shown = Run::new(&setup);
        let game = game.unwrap_or_else(|| shown.player().clone());
        Self { setup, shown, mistake, game, aim: Aim::of(mode), held: false, judge: None }
    }

    pub fn restart(&mut self) {
        (self.held, self.judge) = (false, None);
    }

    /// True once the piece has been placed.
    pub fn note(&mut self, event: Event) -> bool {
        self.held |= event == Event::Held;
        let Event::Locked(lock) = event else { return false };
        let played = Move { placement: lock.placement, spin: lock.clear.spin, hold: self.held };
        self.judge = Judge::new(&self.game, self.aim, played);
        true
    }

    pub fn is_working(&self) -> bool {
        self.judge.is_some() && self.verdict().is_none()
    }

    pub fn work(&mut self) {
        if let Some(judge) = &mut self.judge {
            judge.work();
        }
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.judge.as_ref()?.verdict()
    }
}
