//! How a result stands against the player's best, or against the replay that was raced.

use crate::features::play::english as say;
use crate::modes::{measure, measure_text};
use crate::text::{self, Text};
use tetro_core::{Game, Mode, Replay};
use tetro_store::{Record, is_ranked_by_time, is_timed};

/// Who won a race.
pub fn against_replay(record: &Record, game: &Game, raced: &Replay) -> Text {
    let (mode, run) = (record.category.mode, raced.play());
    let theirs = Record::new(raced.setup(), &run, true, 0).result();
    let standing =
        |ours: u64, theirs: u64, is_ahead: bool, text: fn(Mode, u64) -> Text| match is_ahead {
            _ if ours == theirs => say::level_with_replay(),
            true => say::ahead_of_replay(text(mode, ours.abs_diff(theirs))),
            false => say::behind_replay(text(mode, ours.abs_diff(theirs))),
        };
    match (record.result(), theirs) {
        (Some(ours), Some(theirs)) => {
            standing(ours, theirs, (ours < theirs) == is_ranked_by_time(mode), gap_text)
        }
        (Some(_), None) => say::won_race_by_lasting(),
        (None, Some(_)) => say::lost_race_by_topping_out(),
        (None, None) => {
            let (ours, theirs) = (measure(mode, game), measure(mode, run.player()));
            say::neither_finished(standing(ours, theirs, ours > theirs, measure_text))
        }
    }
}

pub fn against_best(record: &Record, best: Option<u64>, is_best: bool) -> Option<Text> {
    let mode = record.category.mode;
    let text = |value| text::result(mode, value);
    Some(match (record.result(), best) {
        _ if record.category.rules.is_none() => say::custom_sets_no_best(),
        _ if record.chosen_seed => say::chosen_seed_sets_no_best(),
        (Some(now), Some(best)) if now == best => say::level_with_best(),
        (Some(now), Some(best)) => {
            let sentence = match (is_ranked_by_time(mode), is_best) {
                (true, true) => say::faster_than_best,
                (true, false) => say::slower_than_best,
                (false, true) => say::above_best,
                (false, false) => say::below_best,
            };
            sentence(gap_text(mode, now.abs_diff(best)), text(best))
        }
        (Some(_), None) => say::first_result(),
        (None, best) => say::your_best_is(text(best?)),
    })
}

/// `1.250 s`, `1,200 points`
fn gap_text(mode: Mode, gap: u64) -> Text {
    if is_timed(mode) { say::seconds(Text::Decimal(gap, 3)) } else { say::points(gap) }
}
