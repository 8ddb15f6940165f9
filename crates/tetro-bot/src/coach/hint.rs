//! A suggestion for the falling piece.

use super::Press;
use super::probe::{Choice, Probe};
use crate::{Aim, Move, Situation};
use alloc::vec::Vec;
use tetro_core::{Action, Game};

/// Finds a good move from where the piece is now, a slice at a time.
pub struct Hint {
    thinking: Option<(Choice, Probe)>,
    best: Option<Move>,
    presses: Vec<Press>,
}

impl Hint {
    /// With no piece falling it is done at once, and suggests nothing.
    pub fn new(game: &Game, aim: Aim) -> Self {
        let thinking = Situation::of(game).map(|situation| {
            let choice = Choice::new(game, situation, aim);
            let probe = choice.probe(choice.moves.clone());
            (choice, probe)
        });
        Self { thinking, best: None, presses: Vec::new() }
    }

    /// Thinks for one slice.
    pub fn work(&mut self) {
        let Some((choice, probe)) = &mut self.thinking else { return };
        let Some(line) = probe.work(choice) else { return };
        if let Some(&best) = line.moves.first()
            && let Some(routes) = &choice.routes[usize::from(best.hold)]
            && let Some(mut presses) = routes.to(best.placement, best.spin)
        {
            if best.hold {
                presses.insert(0, Press::Tap(Action::Hold));
            }
            presses.push(Press::Tap(Action::HardDrop));
            (self.best, self.presses) = (Some(best), presses);
        }
        self.thinking = None;
    }

    /// Whether it has finished thinking.
    pub fn is_done(&self) -> bool {
        self.thinking.is_none()
    }

    /// The suggested move, once it is done.
    pub fn best(&self) -> Option<Move> {
        self.best
    }

    /// The fewest presses that play it: a hold if it needs one, the steering, and a hard drop.
    pub fn presses(&self) -> &[Press] {
        &self.presses
    }
}
