//! One finger's path, cut into short legs that each count as sideways or as vertical, never both.
//! That is what keeps a thumb's drift from moving the piece.

/// Long enough to have a direction despite a sensor's jitter. All lengths are CSS pixels.
const LEG: f32 = 7.0;
const TAP_SLOP: f32 = 12.0;
/// Speed is measured over a fixed time, so the sampling rate does not matter.
const SPEED_WINDOW_MS: u64 = 60;

#[derive(Clone, Copy)]
pub struct Sample {
    pub at: u64,
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Unknown,
    Sideways,
    Vertical,
}

#[derive(Clone)]
pub struct Stroke {
    pub start: Sample,
    /// Enough samples to cover the speed window. Never empty.
    recent: Vec<Sample>,
    /// Where the unfinished leg began.
    corner: Sample,
    heading: Heading,
    /// Sideways travel that has not yet moved the piece.
    pub across: f32,
    /// Downward travel that has not yet moved the piece.
    pub down: f32,
    /// Vertical travel since the finger last changed direction. Positive is down.
    pub run: f32,
    /// It has gone too far to be a tap.
    pub wandered: bool,
}

impl Stroke {
    pub fn new(start: Sample) -> Self {
        let (recent, heading) = (vec![start], Heading::Unknown);
        Self {
            start,
            recent,
            corner: start,
            heading,
            across: 0.0,
            down: 0.0,
            run: 0.0,
            wandered: false,
        }
    }

    pub fn extend(&mut self, to: Sample) {
        let last = self.last();
        self.recent.push(Sample { at: to.at.max(last.at), ..to });
        while self.recent.get(1).is_some_and(|second| second.at + SPEED_WINDOW_MS <= to.at) {
            self.recent.remove(0);
        }
        self.wandered |= are_apart(self.start, to, TAP_SLOP);

        let (dx, dy) = (to.x - self.corner.x, to.y - self.corner.y);
        // Leaving a heading takes a clearer turn than keeping it.
        let sideways = match self.heading {
            Heading::Unknown => dx.abs() > dy.abs(),
            Heading::Sideways => dx.abs() * 1.2 > dy.abs(),
            Heading::Vertical => dx.abs() > dy.abs() * 1.8,
        };
        if sideways && self.heading == Heading::Sideways {
            // Counted at once, so that the piece keeps up with the finger.
            self.across += dx;
            self.corner.x = to.x;
            self.corner.y = if dx.abs() >= dy.abs() { to.y } else { self.corner.y };
        } else if are_apart(self.corner, to, LEG) {
            if sideways {
                (self.heading, self.across, self.down, self.run) =
                    (Heading::Sideways, dx, 0.0, 0.0);
            } else {
                self.heading = Heading::Vertical;
                self.down = (self.down + dy).max(0.0);
                self.run = if self.run * dy > 0.0 { self.run + dy } else { dy };
            }
            self.corner = to;
        }
    }

    pub fn last(&self) -> Sample {
        self.recent[self.recent.len() - 1]
    }

    /// Pixels a millisecond over the last moments. Positive is down.
    pub fn vertical_speed(&self) -> f32 {
        let (&[first, second, ..], last) = (&self.recent[..], self.last()) else { return 0.0 };
        let from = last.at.saturating_sub(SPEED_WINDOW_MS).clamp(first.at, second.at);
        let share = (from - first.at) as f32 / (second.at - first.at).max(1) as f32;
        let y = first.y + (second.y - first.y) * share;
        (last.y - y) / (last.at - from).max(1) as f32
    }
}

fn are_apart(a: Sample, b: Sample, distance: f32) -> bool {
    (a.x - b.x).hypot(a.y - b.y) >= distance
}
