//! The rules that need no clock.

use crate::{Board, Clear, Piece, Placement, Spin, Turn};

/// Everything that decides what a placement is worth.
///
/// ```
/// # use tetro_core::{Board, Piece, Placement, Position, Spin};
/// let mut position = Position::new(Board::from_rows([0b11_1000_0111]));
/// let landed = position.dropped(Placement::spawn(Piece::I));
/// let clear = position.lock(landed, Spin::None);
/// assert!(clear.rows == 1 && clear.perfect);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    /// The locked cells.
    pub board: Board,
    /// How many of the latest pieces each cleared rows.
    pub streak: u8,
    /// The last clear was difficult.
    pub back_to_back: bool,
}

impl Position {
    /// A position with no combo or back-to-back running.
    pub fn new(board: Board) -> Self {
        Self { board, streak: 0, back_to_back: false }
    }

    /// Where a new piece starts: one row below its spawn place if that is free. `None` is a top-out.
    #[inline]
    pub fn spawn(&self, piece: Piece) -> Option<Placement> {
        let spawn = Placement::spawn(piece);
        self.board.fits(spawn).then(|| self.shifted(spawn, 0, -1).unwrap_or(spawn))
    }

    /// The piece moved right by `dx` and up by `dy`, if it fits there.
    #[inline]
    pub fn shifted(&self, placement: Placement, dx: i8, dy: i8) -> Option<Placement> {
        Some(placement.shifted(dx, dy)).filter(|&moved| self.board.fits(moved))
    }

    /// Where the piece lands if it falls straight down.
    pub fn dropped(&self, mut placement: Placement) -> Placement {
        while let Some(lower) = self.shifted(placement, 0, -1) {
            placement = lower;
        }
        placement
    }

    /// The piece after a turn, and the spin it scores if it locks right there.
    pub fn turned(&self, placement: Placement, turn: Turn) -> Option<(Placement, Spin)> {
        let turned = Placement { rotation: placement.rotation.turned(turn), ..placement };
        let kicks = placement.piece.kicks(placement.rotation, turn);
        kicks.iter().enumerate().find_map(|(test, &(dx, dy))| {
            let kicked = self.shifted(turned, dx, dy)?;
            Some((kicked, self.spin(kicked, test == 4 && turn != Turn::Half)))
        })
    }

    /// Locks a piece, which should fit, and removes the rows that it completes.
    #[inline]
    pub fn lock(&mut self, placement: Placement, spin: Spin) -> Clear {
        let mut clear = Clear { rows: self.board.place(placement), spin, ..Clear::default() };
        if clear.rows == 0 {
            self.streak = 0;
            return clear;
        }
        clear.back_to_back = self.back_to_back && clear.is_difficult();
        clear.combo = self.streak;
        clear.perfect = self.board.height() == 0;
        self.streak = self.streak.saturating_add(1);
        self.back_to_back = clear.is_difficult();
        clear
    }

    fn spin(&self, placement: Placement, fifth_test: bool) -> Spin {
        if placement.piece != Piece::T {
            return Spin::None;
        }
        // Clockwise from the top left, so a T points at the corner of its rotation and the next.
        let solid = [(0, 2), (2, 2), (2, 0), (0, 0)]
            .map(|(x, y)| self.board.is_solid(placement.x + x, placement.y + y));
        let front = placement.rotation as usize;
        if solid.iter().filter(|&&corner| corner).count() < 3 {
            Spin::None
        } else if fifth_test || (solid[front] && solid[(front + 1) % 4]) {
            Spin::Full
        } else {
            Spin::Mini
        }
    }
}
