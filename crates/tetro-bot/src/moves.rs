//! The move generator.

use crate::cells::{BAND_ROWS, Cells, pop_cell};
use crate::flood::{Flood, at_corner, corner_of, silhouettes};
use alloc::vec::Vec;
use tetro_core::{HEIGHT, Piece, Placement, Position, Spin, Turn};

const BANDS: usize = HEIGHT.div_ceil(BAND_ROWS);
const QUARTER_TURNS: [Turn; 2] = [Turn::Clockwise, Turn::Anticlockwise];
/// Rows between the stack and a piece that let it turn and slide freely.
const CLEARANCE: usize = 2;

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
    /// The part of `corners` that may hold any.
    next: usize,
    end: usize,
    /// Few places are spins, so they are listed apart.
    spins: Vec<(Placement, Spin)>,
}

impl Moves {
    /// The moves of a new piece. There are none if it has nowhere to appear.
    #[inline]
    pub fn from_spawn(position: &Position, piece: Piece) -> Self {
        let (mut moves, height) = (Self::none(piece), position.board.height());
        // A new piece's lowest cells are on row 20, and it steps down one.
        if height + CLEARANCE <= 19 {
            moves.fill(position, height, None);
        } else if let Some(start) = position.spawn(piece) {
            moves.fill(position, height, Some(start));
        }
        moves
    }

    /// The moves of a piece that is already in play.
    pub fn from(position: &Position, start: Placement) -> Self {
        let (mut moves, height) = (Self::none(start.piece), position.board.height());
        if position.board.fits(start) {
            let is_clear = height + CLEARANCE <= 19.min(start.bottom() as usize);
            moves.fill(position, height, (!is_clear).then_some(start));
        }
        moves
    }

    #[inline(always)]
    fn none(piece: Piece) -> Self {
        Self { piece, corners: [0; 4 * BANDS], next: 0, end: 0, spins: Vec::new() }
    }

    /// With no `start`, the piece is clear of the stack. Then only the bands that hold the stack
    /// and the clearance matter.
    fn fill(&mut self, position: &Position, height: usize, start: Option<Placement>) {
        match (start, (height + CLEARANCE).div_ceil(BAND_ROWS)) {
            (None, 1) if cfg!(not(target_family = "wasm")) => self.specialise::<1>(position),
            (None, ..=2) => self.specialise::<2>(position),
            (None, _) => self.specialise::<4>(position),
            _ => self.flood::<BANDS>(position, self.piece, start),
        }
    }

    /// A copy of the flood for each piece makes its shifts constants. The page does without, for size.
    fn specialise<const N: usize>(&mut self, position: &Position) {
        match self.piece {
            piece if cfg!(target_family = "wasm") => self.flood::<N>(position, piece, None),
            Piece::I => self.flood::<N>(position, Piece::I, None),
            Piece::O => self.flood::<N>(position, Piece::O, None),
            Piece::T => self.flood::<N>(position, Piece::T, None),
            Piece::S => self.flood::<N>(position, Piece::S, None),
            Piece::Z => self.flood::<N>(position, Piece::Z, None),
            Piece::J => self.flood::<N>(position, Piece::J, None),
            Piece::L => self.flood::<N>(position, Piece::L, None),
        }
    }

    #[inline(always)]
    fn flood<const N: usize>(
        &mut self,
        position: &Position,
        piece: Piece,
        from: Option<Placement>,
    ) {
        let solid = Cells::<N>::of(&position.board) | !Cells::below(HEIGHT);
        let mut flood = Flood::new(solid, piece, from);
        let spins = if piece == Piece::T { flood.cornered(solid) } else { [Cells::NONE; 4] };
        // A spin depends on the way in, so it takes the whole flood, not only every resting place.
        let thorough = !(spins[0] | spins[1] | spins[2] | spins[3]).is_empty();
        while thorough || !flood.is_complete() {
            flood.slide();
            if (!thorough && flood.is_complete()) || !flood.turn() {
                break;
            }
        }
        for r in 0..silhouettes(piece) {
            let found = flood.resting[r] & flood.reached_as(r);
            for band in 0..N {
                self.corners[4 * band + r] = found.0[band];
            }
        }
        self.end = 4 * N;
        if thorough {
            self.label(position, &flood.reached, spins);
        }
    }

    /// Asks the rules what each turn into a cornered place would score.
    fn label<const N: usize>(
        &mut self,
        position: &Position,
        reached: &[Cells<N>; 4],
        cornered: [Cells<N>; 4],
    ) {
        for r in 0..4 {
            let mut places = cornered[r] & reached[r];
            while let Some(corner) = places.pop() {
                let (place, mut best) = (at_corner(self.piece, r, corner), Spin::None);
                for (turn, back) in [(0, 1), (1, 0)] {
                    let rotation = place.rotation.turned(QUARTER_TURNS[back]);
                    for &(dx, dy) in self.piece.kicks(rotation, QUARTER_TURNS[turn]) {
                        let from = Placement { rotation, ..place.shifted(-dx, -dy) };
                        if !(reached[rotation as usize] & corner_of(from)).is_empty()
                            && let Some((to, spin)) = position.turned(from, QUARTER_TURNS[turn])
                            && to == place
                        {
                            best = best.max(spin);
                        }
                    }
                }
                self.spins.push((place, best));
            }
        }
    }
}

impl Iterator for Moves {
    type Item = (Placement, Spin);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while self.next < self.end {
            let corners = &mut self.corners[self.next];
            if *corners != 0 {
                let place = at_corner(self.piece, self.next % 4, pop_cell(corners, self.next / 4));
                let spun = self.spins.iter().find(|(spun, _)| *spun == place);
                return Some((place, spun.map_or(Spin::None, |&(_, spin)| spin)));
            }
            self.next += 1;
        }
        None
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.corners[..self.end].iter().map(|band| band.count_ones() as usize).sum();
        (count, Some(count))
    }
}

impl ExactSizeIterator for Moves {}

/// The number of ways to play a queue from a position, without hold.
pub fn perft(position: &Position, queue: &[Piece]) -> u64 {
    let Some((&piece, rest)) = queue.split_first() else { return 1 };
    let moves = Moves::from_spawn(position, piece);
    if rest.is_empty() {
        return moves.len() as u64;
    }
    let below = |(placement, spin)| {
        let mut after = *position;
        after.lock(placement, spin);
        perft(&after, rest)
    };
    moves.map(below).sum()
}
