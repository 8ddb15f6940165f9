//! The clears that are worth a moment of their own, and the gem that a stage digs for.

use super::easing::{ease, scatter};
use super::{ACCENT, Block, Color, Glow, INK, Rect};
use crate::text::{Text, say};
use std::f32::consts::FRAC_PI_4;
use tetro_core::{Clear, Game, Goal, Lock, Spin};

const QUAD: Color = 0x4cc9d9;
const SPIN: Color = 0xc39bf7;
const GEM: Color = 0x5cf2c8;
/// Light and sparks stay under the rows where a piece appears.
const CEILING: f32 = 18.0;

/// From the commonest to the rarest, and so from the smallest to the largest.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Moment {
    Quad,
    Spin,
    Perfect,
}

impl Moment {
    pub fn of(clear: Clear) -> Option<Self> {
        match clear {
            Clear { perfect: true, .. } => Some(Self::Perfect),
            Clear { spin: Spin::Full, rows: 1.., .. } => Some(Self::Spin),
            Clear { rows: 4, .. } => Some(Self::Quad),
            _ => None,
        }
    }

    pub fn ms(self) -> u16 {
        [750, 900, 1500][self as usize]
    }

    /// Its word, and the size of that word's blocks.
    pub fn word(self) -> (Text, f32) {
        match self {
            Self::Quad => (say::sign_quad(), 0.26),
            Self::Spin => (say::sign_spin(), 0.34),
            Self::Perfect => (say::sign_perfect(), 0.34),
        }
    }

    /// Light that wells up from the cleared rows, a share `t` of the way through.
    pub fn glow(self, lock: Lock, t: f32) -> Glow {
        let floor = f32::from(lock.placement.bottom());
        let reach = ([8.0, 10.0, 18.0][self as usize] * ease(t)).min(CEILING - floor).max(0.0);
        Glow {
            rect: Rect::new(0.0, floor, 10.0, reach),
            color: self.color(),
            bottom_alpha: 0.5 * (1.0 - t),
            top_alpha: 0.0,
        }
    }

    /// A quad's run along its four rows, a spin's wheel round the piece, and a perfect clear's are a fountain.
    pub fn sparks(self, lock: Lock, t: f32) -> impl Iterator<Item = Block> {
        let count = [24, 32, 56][self as usize];
        let (middle, floor) =
            (f32::from(lock.placement.x) + 1.5, f32::from(lock.placement.bottom()));
        (0..count).map(move |spark| {
            let [dx, dy, dz] = scatter(spark);
            let (x, y) = match self {
                Self::Quad => (
                    middle + dx * 9.0 * ease(t),
                    floor + (spark % 4) as f32 + 0.5 + (dy + 1.0) * 2.0 * t * t,
                ),
                Self::Spin => {
                    let (out, round) = (3.6 * ease(t), 3.0 * t * ease(t));
                    (middle + dx * out - dy * round, floor + 1.5 + dy * out + dx * round)
                }
                Self::Perfect => (5.0 + dz * 4.0 + dx * 3.0 * t, (34.0 + dy * 16.0 - 32.0 * t) * t),
            };
            let color = if spark % 3 == 0 { INK } else { self.color() };
            let size = [0.4, 0.44, 0.55][self as usize] * (1.0 - t * t);
            Block { x, y: y.min(CEILING), z: (dz + 1.0) * 2.0 * t, size, tilt: dy * t * 8.0, color }
        })
    }

    fn color(self) -> Color {
        [QUAD, SPIN, ACCENT][self as usize]
    }
}

/// It lies in the last line of garbage. Until that line is in the well, it glints under the floor.
pub fn gem(game: &Game) -> Vec<Block> {
    let (Goal::Garbage(lines), Some(floor)) = (game.rules().goal, game.stack().rows().first())
    else {
        return Vec::new();
    };
    let is_rock = |tile: &Option<tetro_core::Tile>| tile.is_some_and(|it| it.piece.is_none());
    let shown = game.stack().rows().iter().filter(|row| row.iter().any(is_rock)).count() as u32;
    let (x, y, size) = match lines - game.stats().garbage_lines {
        0 => return Vec::new(),
        left if left > shown => (5.0, -0.42, 0.5),
        _ => (if is_rock(&floor[4]) { 4.5 } else { 5.5 }, 0.5, 0.72),
    };
    [(1.0, GEM), (0.4, INK)]
        .map(|(share, color)| Block {
            x,
            y,
            z: 0.5 - share * 0.3,
            size: size * share,
            tilt: FRAC_PI_4,
            color,
        })
        .into()
}
