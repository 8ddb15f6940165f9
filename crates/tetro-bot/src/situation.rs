//! What a player can see, and what they can do about it.

use crate::{Moves, path};
use alloc::vec::Vec;
use tetro_core::{Action, Game, Piece, Placement, Position, Spin};

/// One turn: a hold or none, then a piece locked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Where the piece locks.
    pub placement: Placement,
    /// The spin that it scores.
    pub spin: Spin,
    /// The turn starts with a hold.
    pub hold: bool,
}

/// What a player can see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation {
    /// The board, combo and back-to-back.
    pub position: Position,
    /// The falling piece, where it is now.
    pub piece: Placement,
    /// The held piece.
    pub hold: Option<Piece>,
    /// Whether the falling piece may still be held.
    pub can_hold: bool,
    /// The pieces that come next.
    pub previews: Vec<Piece>,
    /// The rows of garbage that wait to rise.
    pub incoming: u32,
    /// The rows of garbage at the bottom of the well.
    pub garbage: u32,
}

impl Situation {
    /// What the player of a game sees. `None` when no piece is falling.
    pub fn of(game: &Game) -> Option<Self> {
        let rows = game.stack().rows().iter();
        let garbage = rows.take_while(|row| row.iter().flatten().any(|tile| tile.piece.is_none()));
        Some(Self {
            position: *game.position(),
            piece: game.piece()?,
            hold: game.hold(),
            can_hold: game.can_hold(),
            previews: game.previews().to_vec(),
            incoming: game.incoming(),
            garbage: garbage.count() as u32,
        })
    }

    /// Every move, but for those that hold only to get the same piece back.
    pub fn moves(&self) -> Vec<Move> {
        self.moves_where(&mut |_| true)
    }

    /// Those of [`Situation::moves`] that are wanted.
    pub(crate) fn moves_where(&self, is_wanted: &mut dyn FnMut(Move) -> bool) -> Vec<Move> {
        let mut moves = Vec::new();
        for &hold in &[false, true] {
            let Some(start) = self.start(hold) else { continue };
            if !hold || start.piece != self.piece.piece {
                for (placement, spin) in Moves::from(&self.position, start) {
                    let choice = Move { placement, spin, hold };
                    if is_wanted(choice) {
                        moves.push(choice);
                    }
                }
            }
        }
        moves
    }

    /// The inputs that play a move: its hold, if it has one, then as [`path`].
    pub fn path(&self, to: Move) -> Option<Vec<Action>> {
        let mut actions = path(&self.position, self.start(to.hold)?, to.placement, to.spin)?;
        if to.hold {
            actions.insert(0, Action::Hold);
        }
        Some(actions)
    }

    /// The piece in play after a hold, or after none.
    fn start(&self, hold: bool) -> Option<Placement> {
        if !hold {
            return Some(self.piece);
        }
        let piece = self.hold.or(self.previews.first().copied()).filter(|_| self.can_hold)?;
        self.position.spawn(piece)
    }
}
