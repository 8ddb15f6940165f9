//! Words built of blocks, which ripple in and scatter out.

use super::easing::{ease, scatter};
use super::{Block, Color, Liveliness, Picture, Rect, font};

/// By then every letter has arrived.
pub const RIPPLE_MS: u64 = 480;
/// A letter's rows, from the top, like layers of rock.
const STRATA: [Color; font::HEIGHT] = [0xece7df, 0xf7d9a0, 0xf2b866, 0xe09a4a, 0xc97a3c];

struct Lettering<'a> {
    text: &'a str,
    centre: (f32, f32),
    size: f32,
    /// From 0 to 1 as the letters arrive.
    arrival: f32,
    /// From 0 to 1 as they leave.
    departure: f32,
}

impl Lettering<'_> {
    /// Adds the blocks, and returns their width.
    fn add_to(&self, blocks: &mut Vec<Block>) -> f32 {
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

/// Words that fill a slot, and have arrived by a share from 0 to 1.
pub fn sign(text: &str, arrival: f32) -> Picture {
    const HEIGHT: f32 = 7.0;
    let mut picture = Picture::default();
    let lettering = Lettering { text, centre: (0.0, 0.0), size: 1.0, arrival, departure: 0.0 };
    let width = lettering.add_to(&mut picture.blocks);
    picture.frame = Rect::new(-width / 2.0, -HEIGHT / 2.0, width, HEIGHT);
    picture
}

/// Words in a well, a share `t` of the way through their time. They may ripple in, and they scatter out.
pub fn banner(text: &str, t: f32, ripples: bool, liveliness: Liveliness) -> Vec<Block> {
    let (arrival, departure) = match (liveliness, ripples) {
        (Liveliness::Full, true) => (t * 3.0, ease((t - 0.72) / 0.28)),
        (Liveliness::Full, false) => (1.0, ease(t)),
        _ => (1.0, 0.0),
    };
    // Words stay small and clear of where pieces appear; a countdown's digit is large.
    let size = if text.len() == 1 { 0.8 } else { (9.6 / font::set(text).0 as f32).min(0.24) };
    let mut blocks = Vec::new();
    Lettering { text, centre: (5.0, 15.0), size, arrival, departure }.add_to(&mut blocks);
    blocks
}

/// The word of a moment, a share `t` of the way through it. It ripples in at a height, and drifts up as it scatters.
pub fn word(text: &str, size: f32, height: f32, t: f32) -> Vec<Block> {
    let (size, mut blocks) = (size.min(9.6 / font::set(text).0 as f32), Vec::new());
    let departure = ease((t - 0.7) / 0.3);
    Lettering { text, centre: (5.0, height + t), size, arrival: t * 5.0, departure }
        .add_to(&mut blocks);
    blocks
}
