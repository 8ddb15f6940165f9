//! What the coach is asked about: one piece, and what the player knew.

use super::judge::judge;
use super::probe::Choice;
use super::{Outline, Verdict};
use crate::routes::{NO_GRAVITY, Press, Routes, fall_us, is_free};
use crate::{Aim, Move, Situation};
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};
use tetro_core::{Action, Game, Goal, Piece};

/// All that the coach needs to know of a game. It is cheap to make and small to send, and the
/// thinking happens wherever [`Decision::judge`] or [`Decision::hint`] is called.
///
/// ```
/// # use tetro_bot::{Aim, Decision};
/// # use tetro_core::{Game, Rules};
/// let decision = Decision::of(&Game::new(Rules::default(), 7), Aim::Attack).unwrap();
/// let hint = decision.hint().unwrap();
/// assert!(!decision.judge(hint.best).unwrap().grade.is_error());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    situation: Situation,
    aim: Aim,
    /// Microseconds a row.
    fall_us: u32,
    /// The rows that are left to clear, in a race.
    left: Option<u32>,
    pub(super) hindsight: Hindsight,
}

/// What a replay shows of a piece and those after it. It is empty where there is no replay.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hindsight {
    /// The moves from this piece on, each with the rows of garbage that rose after it.
    pub moves: Vec<(Move, u8)>,
    /// What was in hold after the last of them, and the pieces that were to come.
    pub hold: Option<Piece>,
    pub queue: Vec<Piece>,
}

/// A suggestion for the falling piece.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// The suggested move.
    pub best: Move,
    /// The fewest presses that play it: a hold if it needs one, the steering, and a hard drop.
    pub presses: Vec<Press>,
    /// If the move starts a perfect clear, the rest of it.
    pub perfect_clear: Vec<Outline>,
}

impl Decision {
    /// The decision that a game's player faces. `None` when no piece is falling.
    pub fn of(game: &Game, aim: Aim) -> Option<Self> {
        let left = match (game.rules().goal, aim) {
            (Goal::Lines(goal), Aim::Sprint) => goal.checked_sub(game.stats().lines),
            (Goal::Garbage(goal), Aim::Dig) => goal.checked_sub(game.stats().garbage_lines),
            _ => None,
        };
        let (situation, hindsight) = (Situation::of(game)?, Hindsight::default());
        Some(Self { situation, aim, fall_us: fall_us(game), left, hindsight })
    }

    /// Grades a move, in a decision taken as the piece appeared, before any hold. `None` if the
    /// move does not fit the board.
    pub fn judge(&self, played: Move) -> Option<Verdict> {
        let position = &self.situation.position;
        // A held soft drop may already have pulled the piece down, which the player chose.
        // In an imported game, one that had no room stays where it appeared.
        let piece = position.spawn(self.situation.piece.piece).unwrap_or(self.situation.piece);
        let situation = Situation { piece, ..self.situation.clone() };
        let choice = Choice::new(situation, self.aim, self.fall_us, self.left);
        position.board.fits(played.placement).then(|| judge(&choice, played))
    }

    /// A good move from where the piece is now.
    pub fn hint(&self) -> Option<Hint> {
        let Situation { position, piece, .. } = &self.situation;
        // Where finesse takes no account of gravity, a hint must not count on it to stop a held key.
        let fall_us =
            if is_free(position, *piece, self.fall_us) { NO_GRAVITY } else { self.fall_us };
        let choice = Choice::new(self.situation.clone(), self.aim, fall_us, self.left);
        let best = *choice.probe(&choice.moves).moves.first()?;
        let start = self.situation.start(best.hold)?;
        let steering = Routes::by_hand(position, start, fall_us).to(best.placement, best.spin)?;
        let hold = best.hold.then_some(Press::Tap(Action::Hold));
        let presses = hold.into_iter().chain(steering).chain([Press::Tap(Action::HardDrop)]);
        Some(Hint { best, presses: presses.collect(), perfect_clear: Vec::new() })
    }

    /// The hint's move and those that would follow it, as far as the previews go. Each is placed on
    /// the board that the moves before it leave.
    pub fn best_line(&self) -> Vec<Move> {
        let choice = Choice::new(self.situation.clone(), self.aim, self.fall_us, self.left);
        choice.probe(&choice.moves).moves
    }
}
