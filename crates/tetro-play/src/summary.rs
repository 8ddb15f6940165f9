//! What the result screen says, worked out once as a game ends.

use crate::chart;
use crate::library::{Outcome, Record};
use crate::modes::{is_raced, measure, result_text};
use crate::prelude::*;
use crate::timeline::Timeline;
use tetro_core::{Mode, Replay};

const PACE_POINTS: u64 = 48;

pub struct Summary {
    pub banner: &'static str,
    pub result: String,
    /// How it compares with the best, or why it does not count.
    pub gap: String,
    /// SVG paths for this game and for the one it is compared with.
    pub pace: [String; 2],
}

impl Summary {
    /// `best` is the best before this game, and `other` its replay or the one that was raced.
    pub fn new(
        record: &Record,
        replay: &Replay,
        best: Option<&Record>,
        other: Option<Replay>,
        racing: bool,
    ) -> Self {
        let mode = record.category.mode;
        let is_best = record.merit() > best.and_then(Record::merit);
        let banner = match (mode, record.outcome) {
            (Mode::Versus, Outcome::Completed) => "YOU WIN",
            _ if is_best && best.is_some() => "NEW BEST",
            (Mode::Ultra | Mode::Daily, Outcome::Completed) => "TIME UP",
            (_, Outcome::Completed) => "COMPLETE",
            _ => "GAME OVER",
        };
        let raced = other
            .as_ref()
            .filter(|_| racing)
            .and_then(|other| Record::new(other.setup(), &other.play(), true, 0).result());
        let gap = match (record.result(), best.and_then(Record::result)) {
            (Some(ours), _) if Some(ours) == raced => "Level with the replay".into(),
            (Some(ours), _) if let Some(theirs) = raced => {
                let side = if (ours < theirs) == is_raced(mode) { "ahead of" } else { "behind" };
                format!("{} {side} the replay", result_text(mode, ours.abs_diff(theirs)))
            }
            _ if record.chosen_seed => "A chosen seed sets no best".into(),
            (Some(now), Some(before)) if now == before => "Level with your best".into(),
            (Some(now), Some(before)) => {
                let by = result_text(mode, now.abs_diff(before));
                let side = if is_best { "better than your old" } else { "short of your" };
                format!("{by} {side} best, {}", result_text(mode, before))
            }
            (Some(_), None) => "Your first result: the one to beat".into(),
            (None, Some(before)) => format!("Your best is {}", result_text(mode, before)),
            (None, None) => String::new(),
        };
        Self { banner, result: record.result_text(), gap, pace: pace(replay, other) }
    }
}

/// Both games on one scale.
fn pace(replay: &Replay, other: Option<Replay>) -> [String; 2] {
    let (ours, theirs) = (curve(replay.clone()), other.map(curve).unwrap_or_default());
    let mut most = (0, 0);
    for &(time, value) in ours.iter().chain(&theirs) {
        most = (time.max(most.0), value.max(most.1));
    }
    [chart::line(&ours, most), chart::line(&theirs, most)]
}

fn curve(replay: Replay) -> Vec<(u64, u64)> {
    let (mode, mut timeline) = (replay.setup().mode, Timeline::new(replay));
    let sample = |i| {
        let time = u64::from(timeline.length()) * i / PACE_POINTS;
        timeline.seek(time as u32);
        (time, measure(mode, timeline.run().player()))
    };
    (0..PACE_POINTS + 1).map(sample).into_vec()
}
