//! Words built of blocks, which ripple in and scatter out.

use super::motion::{ease, scatter};
use super::{Block, Color, Picture, Rect, font};

/// By then every letter has arrived.
pub const RIPPLE_MS: u64 = 480;
/// A letter's rows, from the top, like layers of rock.
const STRATA: [Color; 6] = [0xece7df, 0xf7d9a0, 0xf2b866, 0xe09a4a, 0xc97a3c, 0xc97a3c];

pub struct Lettering<'a> {
    pub text: &'a str,
    pub centre: (f32, f32),
    pub size: f32,
    /// From 0 to 1 as the letters arrive.
    pub arrival: f32,
    /// From 0 to 1 as they leave.
    pub departure: f32,
}

impl Lettering<'_> {
    /// Adds the blocks, and returns their width.
    pub fn add_to(&self, blocks: &mut Vec<Block>) -> f32 {
        let (width, cells) = font::set(self.text);
        let width = width as f32;
        for &(column, row) in &cells {
            let across = (column as f32 + 0.5) / width;
            let grown = ease(self.arrival * 2.0 - across);
            let [dx, dy, dz] = scatter(column * 8 + row).map(|speed| speed * self.departure * 6.0);
            let up = font::HEIGHT as f32 / 2.0 - row as f32 - 0.5 + (1.0 - grown);
            blocks.push(Block {
                x: self.centre.0 + ((across - 0.5) * width + dx) * self.size,
                y: self.centre.1 + (up + dy) * self.size,
                z: (dz.abs() + 1.0 - grown) * self.size,
                size: self.size * grown * (1.0 - self.departure),
                tilt: dx * 0.5,
                color: STRATA[row],
            });
        }
        width * self.size
    }
}

/// Words that fill a slot `aspect` times as wide as it is high. With room to spare, `align` puts
/// them from its left (0) to its right (1).
pub fn sign(text: &str, arrival: f32, aspect: f32, align: f32) -> Picture {
    const HEIGHT: f32 = 7.0;
    let mut picture = Picture::default();
    let lettering = Lettering { text, centre: (0.0, 0.0), size: 1.0, arrival, departure: 0.0 };
    let width = lettering.add_to(&mut picture.blocks);
    let spare = (HEIGHT * aspect - width).max(0.0);
    picture.frame = Rect::new(-width / 2.0 - spare * align, -HEIGHT / 2.0, width + spare, HEIGHT);
    picture
}
