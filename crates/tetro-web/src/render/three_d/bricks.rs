//! A picture as a list of bevelled boxes. The play plane is z = 0, and cells lie behind it.

use tetro_core::{Piece, Stack, WIDTH};
use tetro_play::{
    ACCENT, Appearance, BACK, Block, Color, DANGER, Figure, Glow, INK, Picture, Rect, STONE, Style,
    Well,
};

const WELL_DEPTH: f32 = 2.0;
const THICKNESS: f32 = 0.3;
const ROWS: u8 = 20;

/// How the shaders light a brick. They know these by number.
#[derive(Clone, Copy)]
enum Finish {
    Polished,
    /// Catches the falling piece's glow.
    Wall,
    /// A bright outline around faint faces.
    Glass,
    /// Square-edged, with the grid.
    Back,
    /// Square-edged and unlit.
    Light,
}

#[derive(Clone, Copy)]
struct Brick {
    rect: Rect,
    /// Of the front face.
    z: f32,
    depth: f32,
    tilt: f32,
    /// See [`joins`].
    joins: u32,
    color: Color,
    /// At the bottom and the top.
    alpha: [f32; 2],
    finish: Finish,
}

const CUBE: Brick = Brick {
    rect: Rect::new(0.0, 0.0, 1.0, 1.0),
    z: 0.0,
    depth: 1.0,
    tilt: 0.0,
    joins: 0,
    color: 0,
    alpha: [1.0; 2],
    finish: Finish::Polished,
};

/// What is opaque comes first, since it must be drawn before what shows it through.
pub fn bricks(picture: &Picture, appearance: &Appearance) -> Vec<f32> {
    let mut list = List { floats: Vec::new(), appearance, light_z: 0.02 };
    if let Some(well) = &picture.well {
        list.well(well);
        list.stack(well);
    }
    // A sign's letters are shallow, or their sides would fill their holes and make a 0 an 8.
    let depth = if picture.well.is_some() { 1.0 } else { 0.45 };
    for &Block { x, y, z, size, tilt, color } in &picture.blocks {
        let rect = Rect::new(x - size / 2.0, y - size / 2.0, size, size);
        list.add(&Brick { rect, z, depth: size * depth, tilt, color, ..CUBE });
    }
    picture.figures.iter().for_each(|figure| list.figure(figure));
    picture.glows.iter().for_each(|glow| list.glow(glow));
    list.floats
}

struct List<'a> {
    floats: Vec<f32>,
    appearance: &'a Appearance,
    light_z: f32,
}

impl List<'_> {
    fn add(&mut self, brick: &Brick) {
        let &Brick { rect, z, depth, tilt, joins, color, alpha, finish } = brick;
        if rect.height > 0.0 {
            let rows = [
                [rect.x, rect.y, rect.width, rect.height],
                [z, depth, tilt, joins as f32],
                [color as f32, alpha[0], alpha[1], f32::from(finish as u8)],
            ];
            self.floats.extend_from_slice(rows.as_flattened());
        }
    }

    /// The walls are courses of stone, a row high, which light up from the floor with progress.
    fn well(&mut self, well: &Well) {
        let appearance = self.appearance;
        let back = Brick {
            rect: Rect::new(0.0, 0.0, 10.0, ROWS.into()),
            z: -WELL_DEPTH,
            depth: 0.0,
            color: appearance.back(),
            alpha: [appearance.grid; 2],
            finish: Finish::Back,
            ..CUBE
        };
        self.add(&back);
        let bare = Appearance::mix(
            Appearance::mix(appearance.wall(), INK, 0.13),
            DANGER,
            well.danger * 0.7,
        );
        let wall = Brick { depth: WELL_DEPTH, finish: Finish::Wall, ..CUBE };
        for row in 0..ROWS {
            let y = f32::from(row);
            let filled = (well.progress * f32::from(ROWS) - y).clamp(0.0, 1.0);
            let threatened = u32::from(row) < well.incoming;
            let color =
                if threatened { DANGER } else { Appearance::mix(bare, ACCENT, filled * 0.72) };
            for x in [-THICKNESS, 10.0] {
                self.add(&Brick { rect: Rect::new(x, y, THICKNESS, 1.0), color, ..wall });
            }
        }
        for column in 0..WIDTH {
            let (left, right) = (column == 0, column == WIDTH - 1);
            let x = column as f32 - if left { THICKNESS } else { 0.0 };
            let width = if left || right { 1.0 + THICKNESS } else { 1.0 };
            let rect = Rect::new(x, -THICKNESS, width, THICKNESS);
            self.add(&Brick { rect, color: bare, ..wall });
        }
        for (i, &color) in well.bands.iter().enumerate() {
            let (i, color) = (i as f32, Appearance::mix(color, BACK, 0.2 + 0.15 * i as f32));
            let rect = Rect::new(0.0, -THICKNESS - 0.1 * (i + 1.0), 10.0, 0.06);
            self.add(&Brick { rect, color, depth: 0.0, finish: Finish::Light, ..CUBE });
        }
    }

    fn stack(&mut self, well: &Well) {
        // The stack is a little duller than the falling piece, which so stands out.
        let dull = if self.appearance.contrast { 0.0 } else { 0.1 };
        for (y, row) in well.stack.rows().iter().enumerate() {
            // Rising garbage comes out of the floor, not from under it.
            let bottom = y as f32 + well.lifts.get(y).unwrap_or(&0.0);
            for (x, tile) in row.iter().enumerate() {
                let Some(tile) = tile else { continue };
                let color = Appearance::mix(self.appearance.color(tile.piece), BACK, dull);
                let brick = Brick {
                    rect: Rect::new(x as f32, bottom.max(0.0), 1.0, 1.0 + bottom.min(0.0)),
                    joins: joins(&well.stack, x as i8, y as i8),
                    color: if y < well.stone_rows { STONE } else { color },
                    ..CUBE
                };
                self.cell(&brick, tile.piece);
            }
        }
        let rect = Rect::new(0.0, 13.0, 10.0, 7.0);
        let alpha = [0.0, 0.35 * well.danger];
        let z = 0.05 - WELL_DEPTH;
        self.add(&Brick {
            rect,
            z,
            depth: 0.0,
            color: DANGER,
            alpha,
            finish: Finish::Light,
            ..CUBE
        });
    }

    fn figure(&mut self, &Figure { placement, scale, offset, style }: &Figure) {
        let (appearance, piece) = (self.appearance, Some(placement.piece));
        let (color, glass) = match style {
            Style::Filled(spent) => {
                (Appearance::mix(appearance.color(piece), 0xffffff, spent * 0.5), None)
            }
            Style::Spent => (STONE, None),
            Style::Ghost if appearance.contrast => (0xffffff, Some(appearance.ghost * 1.4)),
            Style::Ghost => (appearance.color(piece), Some(appearance.ghost * 1.3)),
            Style::Suggested => (INK, Some(1.0)),
        };
        let mut stack = Stack::default();
        stack.place(placement);
        for (x, y) in placement.cells() {
            let (left, bottom) = (offset.0 + f32::from(x) * scale, offset.1 + f32::from(y) * scale);
            let (rect, joins) = (Rect::new(left, bottom, scale, scale), joins(&stack, x, y));
            let brick = Brick { rect, depth: scale, joins, color, ..CUBE };
            match glass {
                // Just behind the plane, so that a piece which overlaps it hides it.
                Some(alpha) => {
                    self.add(&Brick { z: -0.03, alpha: [alpha; 2], finish: Finish::Glass, ..brick })
                }
                None => self.cell(&brick, piece),
            }
        }
    }

    /// A cell, with its piece's pattern as dark studs.
    fn cell(&mut self, brick: &Brick, piece: Option<Piece>) {
        self.add(brick);
        let Rect { x, y, width, height } = brick.rect;
        for mark in piece.filter(|_| self.appearance.patterns).map_or(&[][..], Appearance::pattern)
        {
            let (x, y) = (x + mark.x * width, y + mark.y * height);
            let rect = Rect::new(x, y, mark.width * width, mark.height * height);
            let color = Appearance::mix(brick.color, BACK, 0.75);
            self.add(&Brick { rect, z: 0.015, depth: 0.1, color, ..CUBE });
        }
    }

    /// Each is a little nearer than the last, or the depth test would cut it where they overlap.
    fn glow(&mut self, &Glow { rect, color, bottom_alpha, top_alpha }: &Glow) {
        self.light_z += 0.001;
        let (z, alpha) = (self.light_z, [bottom_alpha, top_alpha]);
        self.add(&Brick { rect, z, depth: 0.0, color, alpha, finish: Finish::Light, ..CUBE });
    }
}

/// Three bits for each corner, anticlockwise from the top right: whether the cell is joined to its
/// neighbour across, to that above or below, and to the one between those.
fn joins(stack: &Stack, x: i8, y: i8) -> u32 {
    let mut bits = 0;
    for (dx, dy) in [(1_i8, -1_i8), (-1, -1), (-1, 1), (1, 1)] {
        let (left, below) = (x + dx.min(0), y + dy.min(0));
        let across = |y| u32::from(stack.tile(left, y).is_some_and(|tile| tile.joins_right));
        let upright = u32::from(stack.tile(x, below).is_some_and(|tile| tile.joins_up));
        bits = bits << 3 | across(y + dy) << 2 | upright << 1 | across(y);
    }
    bits
}
