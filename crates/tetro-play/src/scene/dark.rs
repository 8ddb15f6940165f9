//! A well in the dark: a piece fades once it has locked, and the whole stack shows for a moment at a clear.

use super::{Color, Glow, Picture, Rect};
use tetro_core::{Event, Placement, Stack};

/// How long something stays lit, and then how long it takes to fade.
const LIT_MS: u64 = 1600;
const FADE_MS: u64 = 1400;
/// A fade is redrawn this often.
const STEP_MS: u64 = 70;

/// What has been lit lately, and when.
#[derive(Clone, Default)]
pub struct Lights {
    stack: Option<u64>,
    pieces: Vec<(u64, Placement)>,
}

/// From 1 to 0.
fn light(since: u64, now: u64) -> f32 {
    ((since + LIT_MS + FADE_MS).saturating_sub(now) as f32 / FADE_MS as f32).min(1.0)
}

impl Lights {
    pub fn note(&mut self, event: Event, now: u64) {
        match event {
            Event::Locked(lock) if lock.clear.rows == 0 => {
                self.pieces.retain(|&(since, _)| light(since, now) > 0.0);
                self.pieces.push((now, lock.placement));
            }
            Event::Locked(_) => *self = Self { stack: Some(now), pieces: Vec::new() },
            _ => {}
        }
    }

    /// Milliseconds until the picture is next darker.
    pub fn idle_ms(&self, now: u64) -> Option<u64> {
        let times = self.pieces.iter().map(|it| it.0).chain(self.stack);
        let lit = times.filter(|&since| light(since, now) > 0.0);
        lit.map(|since| (since + LIT_MS).saturating_sub(now).max(STEP_MS)).min()
    }

    /// Leaves out of a picture what cannot be seen, and shades what is fading.
    pub fn darken(&self, picture: &mut Picture, now: u64, color: Color) {
        let Some(well) = &mut picture.well else { return };
        let whole = self.stack.map_or(0.0, |since| light(since, now));
        let pieces = || {
            self.pieces.iter().map(|&(since, it)| (light(since, now), it)).filter(|it| it.0 > 0.0)
        };
        if whole == 0.0 {
            well.stack = Stack::default();
            pieces().for_each(|(_, placement)| well.stack.place(placement));
        }
        let cells = (0..well.stack.rows().len() as i8).flat_map(|y| (0..10).map(move |x| (x, y)));
        for (x, y) in cells.filter(|&(x, y)| well.stack.tile(x, y).is_some()) {
            let own = pieces().find(|(_, placement)| placement.cells().contains(&(x, y)));
            let alpha = 1.0 - own.map_or(whole, |it| it.0);
            let rect = Rect::new(x.into(), y.into(), 1.0, 1.0);
            picture.glows.extend((alpha > 0.0).then_some(Glow {
                rect,
                color,
                bottom_alpha: alpha,
                top_alpha: alpha,
            }));
        }
    }
}
