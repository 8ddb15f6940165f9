//! An imported game, which is told what happened because it was played by other rules.

use super::{Ending, Event, Game, Phase};
use crate::{Gravity, HEIGHT, Piece, Placement, Rotation, Spin, WIDTH};
use alloc::vec::Vec;

/// Something that happened in an imported game. One that is impossible does nothing.
///
/// ```
/// # use tetro_core::{Fact, Input, Mode, Origin, Piece, Rotation, Run, Setup, Spin, Step};
/// let mut setup = Setup::imported(Origin::Jstris, Mode::Dig);
/// setup.start.queue = vec![Piece::O];
/// let mut run = Run::new(&setup);
/// let locked = Fact::Locked { rotation: Rotation::North, x: 0, y: 0, spin: Spin::None };
/// for fact in [Fact::Garbage { hole: 9 }, locked] {
///     run.apply(Step { at: 400, input: Input::Fact(fact) });
/// }
/// assert_eq!(run.player().stack().letters(), ["OO........", "OO........", "GGGGGGGGG."]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fact {
    /// A piece joined the end of the starting queue, which must not have run out.
    Dealt(Piece),
    /// The piece in play went into hold.
    Held,
    /// A garbage row rises after the next lock and its clear, under any told before it. It is one of
    /// those that wait, if any do.
    Garbage {
        /// The column of its hole.
        hole: u8,
    },
    /// The piece in play locked at this [`Placement`], however it got there.
    #[allow(missing_docs)]
    Locked { rotation: Rotation, x: i8, y: i8, spin: Spin },
    /// The game ended: by a top-out, unless it was completed or retired. A [seat](crate::Setup::seats) takes this fact too.
    Ended(Ending),
    /// Drops earned so many points.
    Dropped(u8),
    /// The game reached this level.
    Level(u8),
    /// Pieces fall a row in so many milliseconds from now on.
    Gravity(u16),
}

impl Game {
    pub(crate) fn tell(&mut self, fact: Fact) -> Vec<Event> {
        match fact {
            _ if self.ending().is_some() => {}
            Fact::Dealt(piece) => self.bag.extend_queue(piece),
            Fact::Held => self.swap_hold(),
            Fact::Garbage { hole } => {
                if usize::from(hole) < WIDTH && self.told_holes.len() < HEIGHT {
                    self.told_holes.push(hole);
                }
            }
            Fact::Locked { rotation, x, y, spin } => self.lock_at(rotation, x, y, spin),
            Fact::Ended(ending @ (Ending::Completed | Ending::Retired)) => self.end(ending),
            Fact::Ended(_) => self.end(Ending::ToppedOut),
            Fact::Dropped(points) => self.stats.count_drop(points.into()),
            Fact::Level(level) => self.told_level = Some(level),
            Fact::Gravity(ms) => self.rules.gravity = Gravity::Exact(u32::from(ms) * 1000),
        }
        self.settle();
        self.advance(self.clock)
    }

    fn lock_at(&mut self, rotation: Rotation, x: i8, y: i8, spin: Spin) {
        let Phase::Falling(falling) = &mut self.phase else { return };
        let (board, from) = (self.position.board, falling.placement);
        let placement = Placement { piece: from.piece, rotation, x, y };
        if board.fits(placement) {
            let spin =
                if from.piece == Piece::T { spin } else { spin.min(self.rules.set.other_spins) };
            (falling.placement, falling.spin) = (placement, spin);
            // It is shown as dropped from as high as the way is open.
            let open = (1..=from.y - y).take_while(|&up| board.fits(placement.shifted(0, up)));
            self.lock(Some(open.count() as u8));
        }
    }
}
