//! What the coach says of one piece.

use super::{Habit, Opener, PayOff, Reason, Stacking};
use crate::Fault;
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};
use tetro_bot::{Move, Press};
use tetro_core::{Piece, Position, Spin};

// The greatest loss of each grade.
pub const BEST: u32 = 30;
pub const GOOD: u32 = 220;
pub const INACCURACY: u32 = 350;
const MISTAKE: u32 = 900;

/// How good a placement was, from best to worst.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// Every grade, so that `ALL[grade as usize] == grade`.
    pub const ALL: [Self; 5] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The grade's name, in lower case.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it is worse than good. A retry passes if it is not.
    pub fn is_error(self) -> bool {
        self > Self::Good
    }

    /// The grade of a move that is worth so much less than the best.
    pub fn of(loss: u32) -> Self {
        Self::ALL[[BEST, GOOD, INACCURACY, MISTAKE].iter().filter(|&&limit| loss > limit).count()]
    }
}

/// The coach's view of one placement. All cells are on the board as it stood before the piece.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// How good the placement was.
    pub grade: Grade,
    /// What it gave away, up to 9,999 for a top-out. The grades are ranges of it.
    pub loss: u32,
    /// How healthy the board is after it, from 0 to 100.
    pub standing: u8,
    /// What was played.
    pub played: Move,
    /// The move to show. Of those that are good it is the nearest to what was played: the one that
    /// a misdrop missed, or else one with the same piece. For a best move it is the move itself.
    pub best: Move,
    /// The spin that `best` must score to be what is meant: one that clears rows, where spins pay.
    pub best_spin: Spin,
    /// For an error, the fewest presses that play `best`, up to its hard drop. They are for a
    /// retry, so they start from the piece as it appeared, before any hold, and allow for no gravity.
    pub presses: Vec<Press>,
    /// The opener that the piece belongs to. Its grade is then best.
    pub book: Option<Opener>,
    /// The opener that was being built until this piece, which could have gone on with it.
    pub left_book: Option<Opener>,
    /// The pay-off that the piece served, or made. It is then no error.
    pub plan: Option<PayOff>,
    /// The columns that the player was keeping open, and that the advice keeps open too.
    pub stacking: Option<Stacking>,
    /// The pieces that would follow `best`: three, or up to six if the sentence is about them.
    pub follow_up: Vec<Outline>,
    /// The same pieces as moves, each on the board that it meets.
    pub later_moves: Vec<Move>,
    /// Why it is an error. Every error has one, and nothing else.
    pub sentence: Option<Reason>,
    /// The cells that the sentence speaks of, as columns and rows.
    pub marked: Vec<(i8, i8)>,
    /// The move is an error, and `best` is one column or one turn away.
    pub misdrop: bool,
    /// The presses that it wasted. Only a review knows them.
    pub finesse: Option<Fault>,
}

impl Verdict {
    /// The kind of error that it is.
    pub fn habit(&self) -> Option<Habit> {
        Some(Habit::of(self.sentence?.claim))
    }
}

/// A later piece, drawn on the board as it stood. Rows that clear on the way are left in place, so
/// it overlaps nothing, and it is drawn in two parts if such a row runs through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    /// Which piece.
    pub piece: Piece,
    /// Its columns and rows.
    pub cells: [(i8, i8); 4],
}

/// The pieces after the first of a line, `most` at most.
pub fn follow_up(mut position: Position, line: &[Move], most: usize) -> Vec<Outline> {
    let (mut outlines, mut cleared) = (Vec::new(), 0_u64);
    for (index, step) in line.iter().enumerate().take(most.saturating_add(1)) {
        let full = super::surface::full_rows(&position.board, step.placement);
        let (mut cells, before) = (step.placement.cells(), cleared);
        for (_, y) in &mut cells {
            let is_cleared = full >> *y & 1;
            for row in 0..64 {
                *y += i8::from(row <= *y && before >> row & 1 == 1);
            }
            cleared |= is_cleared << *y;
        }
        if index > 0 {
            outlines.push(Outline { piece: step.placement.piece, cells });
        }
        position.lock(step.placement, step.spin);
    }
    outlines
}
