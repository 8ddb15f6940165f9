//! A game from anywhere, without its rules.

use crate::import::Cut;
use tetro_core::{Ending, Mode, Piece, Placement, Spin};

#[allow(dead_code)]
pub struct Transcript {
    pub player: String,
    /// The nearest of Tetro's modes, with its goal.
    pub mode: (Mode, u16),
    /// The pieces in the order they were dealt, and some beyond.
    pub bags: Vec<Vec<Piece>>,
    /// The holes of the garbage rows that rose before the first lock.
    pub first_garbage: Vec<u8>,
    pub turns: Vec<Turn>,
    /// `None` if the player left, or the game is cut.
    pub ending: Option<Ending>,
    pub ms: u32,
    pub cut: Option<Cut>,
}

/// One piece. Times are in milliseconds.
#[allow(dead_code)]
pub struct Turn {
    pub held_at: Option<u32>,
    pub locked_at: u32,
    pub placement: Placement,
    pub spin: Spin,
    /// The holes of the garbage rows that rose between this lock and the next.
    pub garbage: Vec<u8>,
}
