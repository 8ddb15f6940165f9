//! Where the time went, in a race against the clock.

use super::english as say;
use crate::modes::{SPLIT_ROWS, has_splits, row_times};
use crate::page::{Labelled, Page};
use crate::text::seconds;
use std::cmp::Reverse;
use tetro_coach::Review;
use tetro_core::Replay;

const HESITATIONS: usize = 3;

/// How long each ten rows took.
pub struct Splits(Vec<Labelled>);

impl Splits {
    pub fn of(replay: &Replay) -> Self {
        let times = if has_splits(replay.setup()) { row_times(replay) } else { Vec::new() };
        let marks: Vec<_> = times.into_iter().enumerate().step_by(SPLIT_ROWS).collect();
        let split = |pair: &[(usize, u32)]| {
            (say::rows_from(pair[0].0 + 1, pair[1].0), seconds(pair[1].1 - pair[0].1))
        };
        Self(marks.windows(2).map(split).collect())
    }
}

pub fn show(page: &mut Page, review: &Review, splits: &Splits) {
    let timed = if has_splits(review.replay().setup()) { review.verdicts().len() } else { 0 };
    let mut timings: Vec<_> =
        (0..timed).filter_map(|index| Some((index, review.timing(index)?))).collect();
    let total: u32 = timings.iter().map(|(_, timing)| timing.total).sum();
    let thinking: Option<u32> = timings.iter().map(|(_, timing)| timing.thinking).sum();
    page.text(
        "time-spent",
        (timed > 0).then(|| match thinking {
            Some(thinking) => say::time_spent(seconds(thinking), seconds(total - thinking)),
            None => say::time_unknown(),
        }),
    );
    page.figures("splits", splits.0.clone());

    // An imported game does not tell when a piece was first moved, so there it is the slowest pieces.
    let pause = |timing: tetro_coach::Timing| timing.thinking.unwrap_or(timing.total);
    timings.sort_by_key(|&(_, timing)| Reverse(pause(timing)));
    page.list("hesitations", timings.into_iter().take(HESITATIONS), |row, (index, timing)| {
        row.data("id", index);
        row.text("label", say::piece_number(index + 1));
        row.text("value", seconds(pause(timing)));
    });
}
