//! Colours, and the settings that change how things are drawn.

use super::{Color, Rect, Stratum};
use crate::settings::{Animation, Palette, PieceStyle, Settings, View};
use tetro_core::Piece;

/// Text and marks.
pub const INK: Color = 0xece7df;
/// The one accent.
pub const ACCENT: Color = 0xf2b866;
/// A high stack, incoming garbage and errors.
pub const DANGER: Color = 0xef6461;
/// The back of the well.
pub const BACK: Color = 0x0a0c11;
/// The walls, where they have not filled.
pub(super) const WALL: Color = 0x2b3345;
/// A stack after a top-out, and a held piece that cannot be used.
pub const STONE: Color = 0x454d5e;
pub(super) const GARBAGE: Color = 0x687284;

/// I, O, T, S, Z, J, L. The second set differs in lightness as well as hue, for colour blindness.
pub(super) const PALETTES: [[Color; 7]; 2] = [
    [0x4cc9d9, 0xf2c94c, 0xb07cf0, 0x6fcf7c, 0xef6461, 0x5b8def, 0xf2994a],
    [0x9fdcff, 0xf7ef6a, 0xcc79a7, 0x12a884, 0xcf4d10, 0x3d6df2, 0xeaa221],
];

/// How much moves.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Liveliness {
    /// Nothing is animated.
    Still,
    /// Things fade, but nothing flies or shakes.
    Calm,
    /// Everything.
    Full,
}

/// How the player likes things drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    palette: Palette,
    /// The 3D view is chosen.
    pub three_d: bool,
    /// How the flat view draws a piece.
    pub piece_style: PieceStyle,
    /// Each kind of piece carries its own mark.
    pub patterns: bool,
    /// High contrast.
    pub contrast: bool,
    /// The ghost's strength, from 0 to 1.
    pub ghost: f32,
    /// The grid's strength, from 0 to 1.
    pub grid: f32,
    /// How much moves.
    pub liveliness: Liveliness,
    /// Where the game on show is played.
    pub stratum: Option<Stratum>,
}

impl Appearance {
    pub(crate) fn new(settings: &Settings, prefers_calm: bool) -> Self {
        Self {
            palette: settings.palette,
            stratum: None,
            three_d: settings.view == View::ThreeD,
            piece_style: settings.piece_style,
            patterns: settings.patterns,
            contrast: settings.contrast,
            ghost: settings.ghost.share(),
            grid: settings.grid.share(),
            liveliness: match settings.animation {
                Animation::AsTheSystem if prefers_calm => Liveliness::Calm,
                Animation::AsTheSystem | Animation::Full => Liveliness::Full,
                Animation::Reduced => Liveliness::Calm,
                Animation::None => Liveliness::Still,
            },
        }
    }

    /// The back of the well.
    pub fn back(&self) -> Color {
        if self.contrast { 0 } else { self.stratum.map_or(BACK, Stratum::back) }
    }

    /// The well's walls.
    pub fn wall(&self) -> Color {
        if self.contrast { INK } else { self.stratum.map_or(WALL, Stratum::wall) }
    }

    /// A piece's colour, or garbage's.
    pub fn color(&self, piece: Option<Piece>) -> Color {
        piece.map_or(GARBAGE, |piece| PALETTES[self.palette as usize][piece as usize])
    }

    /// The mark on each of a piece's cells, as bars in a cell of side 1. No two pieces' are alike.
    pub fn pattern(piece: Piece) -> &'static [Rect] {
        const ACROSS: Rect = Rect::new(0.22, 0.43, 0.56, 0.14);
        const UPRIGHT: Rect = Rect::new(0.43, 0.22, 0.14, 0.56);
        const fn dot(x: f32, y: f32) -> Rect {
            Rect::new(x - 0.1, y - 0.1, 0.2, 0.2)
        }
        match piece {
            Piece::I => &[ACROSS],
            Piece::O => const { &[Rect::new(0.28, 0.28, 0.44, 0.44)] },
            Piece::T => &[ACROSS, UPRIGHT],
            Piece::S => const { &[dot(0.33, 0.33), dot(0.67, 0.67)] },
            Piece::Z => {
                const { &[dot(0.33, 0.33), dot(0.67, 0.67), dot(0.33, 0.67), dot(0.67, 0.33)] }
            }
            Piece::J => &[UPRIGHT],
            Piece::L => const { &[dot(0.5, 0.5)] },
        }
    }

    /// `from` moved toward `to` by a share from 0 to 1.
    pub fn mix(from: Color, to: Color, share: f32) -> Color {
        let channel = |shift: u32| {
            let (a, b) = ((from >> shift & 255) as f32, (to >> shift & 255) as f32);
            ((a + (b - a) * share) as u32) << shift
        };
        channel(16) | channel(8) | channel(0)
    }
}
