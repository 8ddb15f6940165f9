//! Pages as a PNG or a GIF, to paste elsewhere. They have the usual colours, whatever the player's are.

use super::appearance::{BACK, GARBAGE, PALETTES, WALL};
use super::diagram::{MARKS, diagram_height};
use super::{Appearance, Color};
use serde::{Deserialize, Serialize};
use tetro_core::WIDTH;
use tetro_formats::fumen::{Cell, ROWS};
use tetro_study::Node;

/// The side of a cell, in pixels.
const CELL: usize = 24;
const LEAST_ROWS: usize = 4;
/// The frames of a GIF that one job encodes.
const FRAMES_A_PART: usize = 25;
/// In hundredths of a second: a page, one of a long stretch, and the last.
const DELAYS: [u16; 3] = [60, 25, 200];
const LONG_STRETCH: usize = 30;

/// The palette has the back, the grid and the marks, and then three shades of each piece and of garbage.
const GRID: u8 = 1;
const FIRST_MARK: u8 = 2;
const FIRST_SHADE: u8 = FIRST_MARK + MARKS.len() as u8;

/// A picture's file, or a part of one. The parts' bytes, one after another, are the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    frames: Vec<Frame>,
    format: Format,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Format {
    Png,
    Gif { is_first: bool, is_last: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Frame {
    /// From the top.
    rows: Vec<[Spot; WIDTH]>,
    delay: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Spot {
    /// A piece's number, or the one after them for garbage.
    kind: Option<u8>,
    /// It is of the page's own piece.
    is_lit: bool,
    mark: Option<u8>,
}

impl Drawing {
    /// The most pages of a GIF.
    pub const MOST_FRAMES: usize = 2500;

    /// One page, cropped to its stack.
    pub fn png(node: &Node) -> Self {
        Self { frames: vec![Frame::of(node, height_of(node), 0)], format: Format::Png }
    }

    /// A frame for each page, cropped to the highest of them.
    pub fn gif(nodes: &[&Node]) -> Vec<Self> {
        let height = nodes.iter().map(|node| height_of(node)).max().unwrap_or(LEAST_ROWS);
        let delay = DELAYS[usize::from(nodes.len() > LONG_STRETCH)];
        let mut frames: Vec<_> = nodes.iter().map(|node| Frame::of(node, height, delay)).collect();
        frames.last_mut().into_iter().for_each(|last| last.delay = DELAYS[2]);
        let parts = frames.chunks(FRAMES_A_PART);
        let count = parts.len();
        let part = |(number, frames): (usize, &[Frame])| Self {
            frames: frames.to_vec(),
            format: Format::Gif { is_first: number == 1, is_last: number == count },
        };
        (1..).zip(parts).map(part).collect()
    }

    /// Its bytes.
    pub fn encode(&self) -> Vec<u8> {
        let size = (WIDTH * CELL, self.frames[0].rows.len() * CELL);
        match self.format {
            Format::Png => self.encode_png(size).expect("a frame fills its picture"),
            Format::Gif { is_first, is_last } => {
                self.encode_gif(size, is_first, is_last).expect("a frame fills its picture")
            }
        }
    }

    fn encode_png(&self, (width, height): (usize, usize)) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette());
        encoder.write_header()?.write_image_data(&self.frames[0].pixels())?;
        Ok(bytes)
    }

    fn encode_gif(
        &self,
        (width, height): (usize, usize),
        is_first: bool,
        is_last: bool,
    ) -> Result<Vec<u8>, gif::EncodingError> {
        let (width, height) = (width as u16, height as u16);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        if !is_first {
            encoder.get_mut().clear();
        }
        for frame in &self.frames {
            let pixels = gif::Frame::from_indexed_pixels(width, height, frame.pixels(), None);
            encoder.write_frame(&gif::Frame { delay: frame.delay, ..pixels })?;
        }
        if is_last { encoder.into_inner() } else { Ok(std::mem::take(encoder.get_mut())) }
    }
}

impl Frame {
    fn of(node: &Node, height: usize, delay: u16) -> Self {
        let mut field = node.page.field.clone();
        node.page.piece.into_iter().for_each(|piece| field.place(piece));
        let spot = |x: usize, y: usize| Spot {
            kind: match field.rows[y][x] {
                Cell::Empty => None,
                Cell::Piece(piece) => Some(piece as u8),
                Cell::Garbage => Some(PALETTES[0].len() as u8),
            },
            is_lit: node.page.piece.is_some_and(|it| it.cells().contains(&(x as i8, y as i8))),
            mark: node
                .details
                .marks
                .iter()
                .find(|it| (it.x, it.y) == (x as u8, y as u8))
                .map(|it| it.colour),
        };
        Self {
            rows: (0..height).rev().map(|y| std::array::from_fn(|x| spot(x, y))).collect(),
            delay,
        }
    }

    fn pixels(&self) -> Vec<u8> {
        let places =
            (0..self.rows.len() * CELL).flat_map(|y| (0..WIDTH * CELL).map(move |x| (x, y)));
        places.map(|(x, y)| self.pixel(x, y)).collect()
    }

    /// Neighbours of one kind are one shape, with a lit top and a dark underside. Grey cells stay apart, to be counted.
    fn pixel(&self, x: usize, y: usize) -> u8 {
        let (column, row, x, y) = (x / CELL, y / CELL, x % CELL, y % CELL);
        let spot = self.rows[row][column];
        let from_middle = (2 * x + 1).abs_diff(CELL) + (2 * y + 1).abs_diff(CELL);
        match spot.mark {
            Some(mark) if from_middle <= CELL * 2 / 3 => return FIRST_MARK + mark,
            Some(_) if from_middle <= CELL * 2 / 3 + 4 => return 0,
            _ => {}
        }
        let Some(kind) = spot.kind else { return if x == 0 || y == CELL - 1 { GRID } else { 0 } };
        let is_edge = |dx, dy| {
            let other = self
                .rows
                .get(row.wrapping_add_signed(dy))
                .and_then(|it| it.get(column.wrapping_add_signed(dx)));
            usize::from(kind) == PALETTES[0].len()
                || other.is_none_or(|it| (it.kind, it.is_lit) != (spot.kind, spot.is_lit))
        };
        let (from_top, from_bottom) = (y, CELL - 1 - y);
        let sides = [(x, -1, 0), (CELL - 1 - x, 1, 0), (from_top, 0, -1), (from_bottom, 0, 1)];
        let [dark, plain, light] = [0, 1, 2].map(|shade| FIRST_SHADE + 3 * kind + shade);
        if sides.into_iter().any(|(distance, dx, dy)| distance == 0 && is_edge(dx, dy)) {
            0
        } else if from_bottom <= 3 && is_edge(0, 1) {
            dark
        } else if spot.is_lit || (from_top <= 2 && is_edge(0, -1)) {
            light
        } else {
            plain
        }
    }
}

/// With one empty row on top.
fn height_of(node: &Node) -> usize {
    (diagram_height(node) + 1).clamp(LEAST_ROWS, ROWS)
}

fn palette() -> Vec<u8> {
    let shades = |colour: Color| {
        [Appearance::mix(colour, BACK, 0.36), colour, Appearance::mix(colour, 0xffffff, 0.42)]
    };
    let kinds = PALETTES[0].into_iter().chain([GARBAGE]).flat_map(shades);
    let colours = [BACK, Appearance::mix(BACK, WALL, 0.5)].into_iter().chain(MARKS).chain(kinds);
    colours.flat_map(|colour| colour.to_be_bytes().into_iter().skip(1)).collect()
}
