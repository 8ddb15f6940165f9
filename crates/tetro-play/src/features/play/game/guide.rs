//! What a stage says as it is played: its goal, and in a lesson where each piece goes.

use crate::text::{self, Text};
use crate::ui::honours;
use tetro_bot::{Aim, Move};
use tetro_coach::{Decision, Hint};
use tetro_core::{Board, Event, Game, Playhead, Seat, Setup, Spin};
use tetro_descent::Stage;

/// The goal stays up until so many pieces have been placed.
const GOAL_PIECES: u32 = 3;

pub struct Guide {
    stage: &'static Stage,
    /// The first moves of the stage's proof, each with the board that it was made on.
    moves: Vec<(Board, Move)>,
    pub hint: Option<Hint>,
}

impl Guide {
    pub fn of(setup: &Setup) -> Option<Self> {
        let stage = Stage::of(setup)?;
        let (mut proof, mut moves) = (Playhead::new(stage.proof()), Vec::new());
        let mut board = proof.run().player().position().board;
        while moves.len() < stage.guided
            && let Some((_, events)) = proof.tick(u32::MAX)
        {
            for event in events {
                if let (Seat::PLAYER, Event::Locked(lock)) = event {
                    moves.push((board, lock.into()));
                }
            }
            board = proof.run().player().position().board;
        }
        Some(Self { stage, moves, hint: None })
    }

    /// A player who has gone their own way is shown nothing. `spun` is what the piece would score where it is.
    pub fn follow(&mut self, game: &Game, spun: Spin) {
        let next = self.moves.get(game.stats().placed as usize);
        self.hint =
            next.filter(|(board, _)| *board == game.position().board).and_then(|&(_, best)| {
                let best = Move { hold: game.piece()?.piece != best.placement.piece, ..best };
                let hint = Hint { best, presses: Vec::new(), perfect_clear: Vec::new() };
                Decision::of(game, Aim::Attack)?.follow(&hint, spun)
            });
    }

    /// An outline speaks for itself, unless it takes a hold or a spin.
    pub fn words(&self, game: &Game) -> Option<Text> {
        match &self.hint {
            Some(hint) if hint.best.hold => Some(text::say::press_hold()),
            Some(hint) if hint.best.spin != Spin::None => Some(text::presses(&hint.presses)),
            _ => (game.stats().placed < GOAL_PIECES).then(|| honours::goal(self.stage)),
        }
    }
}
