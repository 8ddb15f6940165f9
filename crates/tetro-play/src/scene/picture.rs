//! Plain data for a renderer. Lengths are in cells, and y points up.

use tetro_core::{Placement, Stack};

/// `0xRRGGBB`
pub type Color = u32;

/// A place on the page that shows a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    /// The player's well.
    Well,
    /// The opponent's well, or that of the replay being raced, or a review's better move.
    Rival,
    /// The piece in play.
    Hand,
    /// The held piece.
    Hold,
    /// The previews.
    Next,
    /// The opponent's held piece.
    RivalHold,
    /// Their previews.
    RivalNext,
    /// One of a screen's further wells, by its number.
    Seat(u8),
    /// One of Help's moving examples.
    Example(u8),
    /// The game's name, or the heading of the pause or result screen.
    Sign,
}

/// One slot's contents, to be drawn in the order of the fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    /// What must be visible. It is fitted to the slot, centred, with square cells.
    pub frame: Rect,
    /// A well whose floor's left end is at the origin.
    pub well: Option<Well>,
    /// Whole pieces.
    pub figures: Vec<Figure>,
    /// Light.
    pub glows: Vec<Glow>,
    /// Letters and debris.
    pub blocks: Vec<Block>,
}

/// A rectangle by its bottom left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// The walls, the floor and the locked cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Well {
    /// The locked cells.
    pub stack: Stack,
    /// How far above its place each row is, as the stack settles or rises. Empty when at rest.
    pub lifts: Vec<f32>,
    /// How many rows, from the floor, have turned to stone after a top-out.
    pub stone_rows: usize,
    /// How full the walls are, from 0 to 1.
    pub progress: f32,
    /// How near the top the stack is, from 0 (safe) to 1.
    pub danger: f32,
    /// Rows of garbage that wait to rise.
    pub incoming: u32,
    /// The cleared rows under the floor, newest first.
    pub bands: Vec<Color>,
    /// How far a hard drop has pushed the whole picture down.
    pub jolt: f32,
    /// From 1 as a game starts to 0, for a camera to swing in by.
    pub entrance: f32,
}

/// A piece as one joined shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// Its cells.
    pub placement: Placement,
    /// Its cells are multiplied by this.
    pub scale: f32,
    /// Then they are moved by this.
    pub offset: (f32, f32),
    /// How it is drawn.
    pub style: Style,
}

/// How a piece is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// In its colour, whitened by 0 to 1 as its lock delay runs out.
    Filled(f32),
    /// A held piece that cannot be used yet.
    Spent,
    /// Where the falling piece will land.
    Ghost,
    /// A place that the coach suggests.
    Suggested,
}

/// A rectangle of light that may fade from its bottom to its top.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Glow {
    pub rect: Rect,
    pub color: Color,
    pub bottom_alpha: f32,
    pub top_alpha: f32,
}

/// A loose cube, by its centre.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Block {
    pub x: f32,
    pub y: f32,
    /// Toward the viewer. The flat view ignores it.
    pub z: f32,
    pub size: f32,
    /// Radians.
    pub tilt: f32,
    pub color: Color,
}

impl Rect {
    /// From its corner and size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }
}

impl Figure {
    /// A piece where it is in a well.
    pub fn new(placement: Placement, style: Style) -> Self {
        Self { placement, scale: 1.0, offset: (0.0, 0.0), style }
    }
}
