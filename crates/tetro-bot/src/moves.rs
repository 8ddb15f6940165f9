//! The move generator.

use crate::band::{self, BANDS, ROWS};
use crate::flood::{Flood, Sets, at_corner, silhouettes};
use alloc::vec::Vec;
use tetro_core::Turn::{Anticlockwise, Clockwise};
use tetro_core::{Piece, Placement, Position, Spin, VISIBLE_HEIGHT};

/// Rows between the stack and a piece that let it turn and slide freely.
const CLEARANCE: usize = 2;
/// The row of a new piece's lowest cells, after its first step down.
const SPAWN_ROW: usize = VISIBLE_HEIGHT - 1;

/// Every distinct place where a piece can come to rest, with the best spin it can score there.
/// It may slide, fall a row at a time and make quarter turns.
///
/// ```
/// # use tetro_bot::Moves;
/// # use tetro_core::{Piece, Position};
/// assert_eq!(Moves::from_spawn(&Position::default(), Piece::T).len(), 34);
/// ```
#[derive(Clone)]
pub struct Moves {
    piece: Piece,
    /// The corners not yet returned, by band and then rotation.
    corners: [u64; 4 * BANDS],
    /// The first of `corners` that may hold any, and how many there are in all.
    next: usize,
    left: usize,
    /// Few places are spins, so they are listed apart.
    spins: Vec<(Placement, Spin)>,
}

impl Moves {
    /// The moves of a new piece. There are none if it has nowhere to appear.
    #[inline]
    pub fn from_spawn(position: &Position, piece: Piece) -> Self {
        let height = position.board.height();
        if height + CLEARANCE <= SPAWN_ROW {
            return Self::from_above(position, piece, height);
        }
        position.spawn(piece).map_or(Self::none(piece), |start| Self::from(position, start))
    }

    /// The moves of a piece that is already in play.
    pub fn from(position: &Position, start: Placement) -> Self {
        let height = position.board.height();
        if !position.board.fits(start) {
            Self::none(start.piece)
        } else if height + CLEARANCE <= SPAWN_ROW.min(start.bottom() as usize) {
            Self::from_above(position, start.piece, height)
        } else {
            Self::general(position, BANDS, start.piece, Some(start))
        }
    }

    #[inline(always)]
    fn none(piece: Piece) -> Self {
        Self { piece, corners: [0; 4 * BANDS], next: 0, left: 0, spins: Vec::new() }
    }

    /// For a piece that is clear of the stack. Only the rows of the stack matter then, and those
    /// from which a turn reaches it.
    #[inline(always)]
    fn from_above(position: &Position, piece: Piece, height: usize) -> Self {
        // Only an I drops two rows as it turns.
        let rows = height + if piece == Piece::I { 2 } else { 1 };
        match rows.div_ceil(ROWS) {
            1 => Self::specialised::<1>(position, piece),
            2 => Self::specialised::<2>(position, piece),
            bands => Self::general(position, bands, piece, None),
        }
    }

    /// A copy of the flood for each piece and each low height makes its shifts constants and keeps
    /// its sets in registers.
    fn specialised<const N: usize>(position: &Position, piece: Piece) -> Self {
        match piece {
            Piece::I => Self::flood(position, N, Piece::I, None),
            Piece::O => Self::flood(position, N, Piece::O, None),
            Piece::T => Self::flood(position, N, Piece::T, None),
            Piece::S => Self::flood(position, N, Piece::S, None),
            Piece::Z => Self::flood(position, N, Piece::Z, None),
            Piece::J => Self::flood(position, N, Piece::J, None),
            Piece::L => Self::flood(position, N, Piece::L, None),
        }
    }

    #[inline(never)]
    fn general(position: &Position, bands: usize, piece: Piece, from: Option<Placement>) -> Self {
        Self::flood(position, bands, piece, from)
    }

    #[inline(always)]
    fn flood(position: &Position, bands: usize, piece: Piece, from: Option<Placement>) -> Self {
        let mut sets = Sets::new();
        let mut flood = Flood::new(&mut sets, &position.board, bands, piece, from);
        let may_spin = piece == Piece::T && flood.has_cornered();
        // A spin depends on the way in, so it takes every way, not only every resting place.
        flood.run(may_spin);
        let mut moves = Self::none(piece);
        for i in 0..bands {
            for r in 0..silhouettes(piece) {
                let found = flood.found(r, i);
                moves.corners[4 * i + r] = found;
                moves.left += found.count_ones() as usize;
            }
        }
        if may_spin { moves.labelled(position, flood) } else { moves }
    }

    /// Asks the rules what each turn into a cornered place would score.
    fn labelled(mut self, position: &Position, flood: Flood) -> Self {
        for n in (0..4 * BANDS).filter(|&n| self.corners[n] != 0) {
            let mut corners = self.corners[n] & flood.cornered(n % 4, n / 4);
            while let Some(corner) = band::pop(&mut corners, n / 4) {
                let (place, mut best) = (at_corner(self.piece, n % 4, corner), Spin::None);
                for (turn, back) in [(Clockwise, Anticlockwise), (Anticlockwise, Clockwise)] {
                    let rotation = place.rotation.turned(back);
                    for &(dx, dy) in self.piece.kicks(rotation, turn) {
                        let from = Placement { rotation, ..place.shifted(-dx, -dy) };
                        if position.board.fits(from)
                            && flood.has_reached(from)
                            && let Some((to, spin)) = position.turned(from, turn)
                            && to == place
                        {
                            best = best.max(spin);
                        }
                    }
                }
                self.spins.push((place, best));
            }
        }
        self
    }
}

impl Iterator for Moves {
    type Item = (Placement, Spin);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while self.left > 0 {
            if let Some(corner) = band::pop(&mut self.corners[self.next], self.next / 4) {
                self.left -= 1;
                let place = at_corner(self.piece, self.next % 4, corner);
                let spun = self.spins.iter().find(|(spun, _)| *spun == place);
                return Some((place, spun.map_or(Spin::None, |&(_, spin)| spin)));
            }
            self.next += 1;
        }
        None
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Moves {}

/// The number of ways to play a queue from a position, without hold.
pub fn perft(position: &Position, queue: &[Piece]) -> u64 {
    let Some((&piece, rest)) = queue.split_first() else { return 1 };
    let mut count = 0;
    for (placement, spin) in Moves::from_spawn(position, piece) {
        let mut after = *position;
        after.lock(placement, spin);
        count += match *rest {
            [last] => Moves::from_spawn(&after, last).len() as u64,
            _ => perft(&after, rest),
        };
    }
    count
}
