//! What a match's report and a profile say.

use super::numbers::{ratio, tenths};
use super::{Text, say};
use tetro_coach::{Cause, Downfall, Figures};

/// Up to this height a stack is not called high.
const LOW: u32 = 8;

/// Why a round was lost.
pub fn cause(cause: Cause) -> Text {
    match cause {
        Cause::Overwhelmed { rows, seconds, height } => {
            say::cause_overwhelmed(rows, seconds, height)
        }
        Cause::Uncancelled { waiting, cancel, piece } => {
            say::cause_uncancelled(waiting, Text::verbatim(piece), cancel)
        }
        Cause::Spike { rows, seconds, height: ..=LOW } => say::cause_spike(rows, seconds),
        Cause::Spike { rows, seconds, height } => say::cause_spike_high(rows, seconds, height),
        Cause::Stranded { seconds, dug, rows } => say::cause_stranded(rows, seconds, dug),
        Cause::Unrecovered { rows, seconds, more, dug } => {
            say::cause_unrecovered(rows, seconds, dug, more)
        }
        Cause::WornDown { seconds, rose, dug } => say::cause_worn_down(rose, seconds, dug),
        Cause::Misdrop { piece, cells, height } => {
            say::cause_misdrop(Text::verbatim(piece), cells, height)
        }
        Cause::OwnStack { garbage } => say::cause_own_stack(garbage),
        Cause::Outpaced { seconds, own, theirs } => say::cause_outpaced(theirs, seconds, own),
        Cause::SlowDigging { seconds, rose, dug } => say::cause_slow_digging(rose, seconds, dug),
    }
}

/// A way of losing, in a few words.
pub fn downfall(kind: Downfall) -> Text {
    match kind {
        Downfall::Spike => say::lost_to_spike(),
        Downfall::SlowDigging => say::lost_digging(),
        Downfall::Outpaced => say::lost_outpaced(),
        Downfall::Misdrop => say::lost_misdrop(),
        Downfall::Uncancelled => say::lost_uncancelled(),
        Downfall::OwnStack => say::lost_own_stack(),
        Downfall::Overwhelmed => say::lost_overwhelmed(),
    }
}

/// What to practise against it.
pub fn practice_for(kind: Downfall) -> Text {
    match kind {
        Downfall::Spike | Downfall::Overwhelmed => say::practise_spikes(),
        Downfall::SlowDigging | Downfall::OwnStack => say::practise_digging(),
        Downfall::Outpaced => say::practise_pace(),
        Downfall::Misdrop | Downfall::Uncancelled => say::practise_moves(),
    }
}

/// A figure's name, its value in hundredths, and how that is written.
pub type Rate = (fn() -> Text, fn(&Figures) -> u64, fn(u64) -> Text);

/// APM, PPS, VS and attack a piece.
pub const RATES: [Rate; 4] = [
    (say::label_attack_a_minute, Figures::apm, |it| tenths((it + 5) / 10)),
    (say::label_pieces_a_second, Figures::pps, |it| ratio(it, 100)),
    (say::label_vs, Figures::vs, |it| tenths((it + 5) / 10)),
    (say::label_attack_a_piece, Figures::app, |it| ratio(it, 100)),
];
