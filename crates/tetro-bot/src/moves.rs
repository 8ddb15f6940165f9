//! The move generator.

use crate::band::{self, BANDS, ROWS};
use crate::flood::{Flood, Sets, at_corner, silhouettes, unrolled};
use alloc::vec::Vec;
use tetro_core::Turn::{Anticlockwise, Clockwise, Half};
use tetro_core::{
    HalfTurns, Kicks, Piece, Placement, Placing, Position, Preset, Spawn, Spin, TSpins,
    VISIBLE_HEIGHT,
};

/// Rows between the stack and a piece that let it turn and slide freely.
const CLEARANCE: usize = 2;
/// The row of a new piece's lowest cells, after its first step down.
const SPAWN_ROW: usize = VISIBLE_HEIGHT - 1;

/// The kicks that the flood is compiled for: Tetro's and the league's.
const COMPILED: [Placing; 2] =
    [searched(Preset::Tetro.ruleset().placing()), Preset::League.ruleset().placing()];

/// Rules with only the turns that the engine makes. Half turns are among them under SRS+ alone, since
/// puzzles, openers and finesse are defined without.
pub const fn searched(mut rules: Placing) -> Placing {
    if !matches!(rules.kicks, Kicks::SrsPlus) {
        rules.half_turns = HalfTurns::Off;
    }
    rules
}

/// Every distinct place where a piece can come to rest, with the best spin it can score there.
/// It may slide, fall a row at a time and turn, under the position's rules.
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
        if height + CLEARANCE <= SPAWN_ROW && position.rules.spawn != Spawn::Inside {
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
        let Placing { kicks, half_turns, .. } = searched(position.rules);
        match (rows.div_ceil(ROWS), kicks, half_turns) {
            (1, Kicks::Srs, _) => Self::specialised::<1, 0>(position, piece),
            (2, Kicks::Srs, _) => Self::specialised::<2, 0>(position, piece),
            (1, Kicks::SrsPlus, HalfTurns::Full) => Self::specialised::<1, 1>(position, piece),
            (2, Kicks::SrsPlus, HalfTurns::Full) => Self::specialised::<2, 1>(position, piece),
            (bands, ..) => Self::general(position, bands, piece, None),
        }
    }

    /// A copy of the flood for each piece, each low height and each table of kicks makes its shifts
    /// constants and keeps its sets in registers.
    fn specialised<const N: usize, const TABLE: usize>(position: &Position, piece: Piece) -> Self {
        let rules = COMPILED[TABLE];
        match piece {
            Piece::I => Self::flood(position, N, Piece::I, rules, None),
            Piece::O => Self::flood(position, N, Piece::O, rules, None),
            Piece::T => Self::flood(position, N, Piece::T, rules, None),
            Piece::S => Self::flood(position, N, Piece::S, rules, None),
            Piece::Z => Self::flood(position, N, Piece::Z, rules, None),
            Piece::J => Self::flood(position, N, Piece::J, rules, None),
            Piece::L => Self::flood(position, N, Piece::L, rules, None),
        }
    }

    #[inline(never)]
    fn general(position: &Position, bands: usize, piece: Piece, from: Option<Placement>) -> Self {
        Self::flood(position, bands, piece, searched(position.rules), from)
    }

    #[inline(always)]
    fn flood(
        position: &Position,
        bands: usize,
        piece: Piece,
        rules: Placing,
        from: Option<Placement>,
    ) -> Self {
        let mut sets = Sets::new();
        let mut flood = Flood::new(&mut sets, &position.board, bands, piece, rules, from);
        let is_cornered = piece == Piece::T && flood.has_any(Flood::cornered);
        // A T's spin depends on the way in, so it takes every way, not only every resting place.
        flood.run(is_cornered);
        let counts_stuck = match piece {
            Piece::T => position.rules.t_spins == TSpins::LandedOrStuck,
            _ => position.rules.other_spins != Spin::None,
        };
        // This is written out, and only a T lends the flood to a function, so that its sets stay in registers.
        let (mut corners, mut left, mut spins) = ([0; 4 * BANDS], 0, Vec::new());
        unrolled!(i in bands, [0 1], {
            unrolled!(r in silhouettes(piece), [0 1 2 3], {
                let found = flood.found(r, i);
                corners[4 * i + r] = found;
                left += found.count_ones() as usize;
                // The rules are asked about each place that is cornered, or that the piece cannot leave.
                let cornered = if is_cornered { flood.cornered(r, i) } else { 0 };
                let stuck = if counts_stuck { flood.stuck(r, i) } else { 0 };
                let mut asked = found & (cornered | stuck);
                while let Some(corner) = band::pop(&mut asked, i) {
                    let place = at_corner(piece, r, corner);
                    let spin = match piece {
                        Piece::T => best_spin(position, &flood, place),
                        // A piece that starts stuck has not been turned there.
                        _ if from.is_some_and(|start| same_cells(start, place)) => Spin::None,
                        _ => position.stuck_spin(place),
                    };
                    spins.push((place, spin));
                }
            });
        });
        Self { piece, corners, next: 0, left, spins }
    }
}

/// Whether two pieces cover the same cells, as an S does in two of its rotations.
pub fn same_cells(a: Placement, b: Placement) -> bool {
    let cells = b.cells();
    a.cells().iter().all(|cell| cells.contains(cell))
}

/// The most that any turn into a place scores.
fn best_spin(position: &Position, flood: &Flood, place: Placement) -> Spin {
    let mut best = Spin::None;
    for (turn, back) in [(Clockwise, Anticlockwise), (Anticlockwise, Clockwise), (Half, Half)] {
        let rotation = place.rotation.turned(back);
        for &(dx, dy) in searched(position.rules).kicks(place.piece, rotation, turn) {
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
    best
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
