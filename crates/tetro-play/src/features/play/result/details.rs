//! A finished game's figures, and its chart.

use crate::features::play::english as say;
use crate::modes::{measure, measure_name};
use crate::page::{Labelled, Page, chart};
use crate::text::{Text, clock};
use crate::ui::{attack_a_minute, keys_a_piece, pieces_a_second, quad_rate};
use tetro_coach::Finesse;
use tetro_core::{Ending, Mode, Playhead, Replay, Run, Spin};
use tetro_store::is_timed;

const PACE_POINTS: u64 = 48;

pub struct Details {
    mode: Mode,
    figures: Vec<Labelled>,
    /// SVG paths for this game and for the one it is compared with.
    pace: [String; 2],
    /// The time and the value at the chart's far corner.
    most: (u64, u64),
    other_name: Text,
}

impl Details {
    /// `other` is the game to compare with, and what the chart calls it.
    pub fn new(
        replay: &Replay,
        run: &Run,
        finesse: &Finesse,
        other: Option<(&Replay, Text)>,
    ) -> Self {
        let (mode, (other, other_name)) = (replay.setup().mode, other.unzip());
        let (pace, most) = pace(replay, other);
        let extra_keys = (finesse.graded() > 0).then(|| finesse.extra());
        Self {
            mode,
            figures: breakdown(run, mode, extra_keys),
            pace,
            most,
            other_name: other_name.into(),
        }
    }

    pub fn show(&self, page: &mut Page) {
        page.data("pace", &self.pace[0]);
        page.data("other-pace", &self.pace[1]);
        page.text("pace-of", say::over_time(measure_name(self.mode)));
        page.text("pace-top", self.most.1);
        page.text("pace-end", clock(self.most.0, 0));
        page.text("other-name", self.other_name.clone());
        page.figures("breakdown", self.figures.clone());
    }
}

/// Without what the title and the result say already.
fn breakdown(run: &Run, mode: Mode, extra_keys: Option<u32>) -> Vec<Labelled> {
    let game = run.player();
    let stats = game.stats();
    let is_complete = game.ending() == Some(Ending::Completed);
    let has_told_time = (is_complete && mode != Mode::Marathon) || mode == Mode::Survival;
    let mut figures =
        Vec::from_iter((!has_told_time).then(|| (say::label_time(), clock(run.clock(), 0))));
    if !(is_complete && mode == Mode::Sprint) {
        figures.push((say::label_lines(), stats.lines.into()));
    }
    figures.extend([
        (say::label_pieces(), stats.placed.into()),
        pieces_a_second(run),
        keys_a_piece(run),
    ]);
    figures.extend((mode == Mode::Versus).then(|| attack_a_minute(run)));
    figures.extend((mode == Mode::Retro).then(|| quad_rate(run)));
    figures.extend(extra_keys.map(|count| (say::label_extra_keys(), count.into())));
    let fancy = game.rules().scoring.has_bonuses();
    let counts = [
        (game.rules().start_level.is_some(), say::label_level(), game.level()),
        (mode == Mode::Versus, say::label_sent(), stats.sent),
        (mode == Mode::Retro, say::label_longest_drought(), stats.longest_drought),
        (true, say::label_singles(), stats.clears[0]),
        (true, say::label_doubles(), stats.clears[1]),
        (true, say::label_triples(), stats.clears[2]),
        (true, say::label_quads(), stats.clears[3]),
        (
            fancy,
            if game.rules().set.other_spins == Spin::None {
                say::label_spins()
            } else {
                say::label_all_spins()
            },
            stats.spins,
        ),
        (fancy, say::label_back_to_backs(), stats.back_to_backs),
        (fancy, say::label_best_combo(), stats.best_combo),
        (fancy, say::label_perfect_clears(), stats.perfect_clears),
        (!is_timed(mode), say::label_drop_points(), stats.drop_points),
    ];
    let shown = counts.into_iter().filter(|&(applies, _, count)| applies && count > 0);
    figures.extend(shown.map(|(_, label, count)| (label, count.into())));
    figures
}

/// Both games on one scale, and the ends of its axes, which are round figures.
fn pace(replay: &Replay, other: Option<&Replay>) -> ([String; 2], (u64, u64)) {
    let curves = [curve(replay), other.map(curve).unwrap_or_default()];
    let points = curves.iter().flatten();
    let most = points.fold((0, 0), |most, &(time, value)| (time.max(most.0), value.max(most.1)));
    let unit = 10_u64.pow(most.1.max(10).ilog10()) / 2;
    let most = (most.0.max(1).next_multiple_of(10_000), most.1.max(1).next_multiple_of(unit));
    (curves.map(|curve| chart::line(&curve, most)), most)
}

fn curve(replay: &Replay) -> Vec<(u64, u64)> {
    let mut playhead = Playhead::new(replay.clone());
    let sample = |i| {
        let time = u64::from(replay.clock()) * i / PACE_POINTS;
        playhead.play_to(time as u32);
        (time, measure(replay.setup().mode, playhead.run().player()))
    };
    (0..=PACE_POINTS).map(sample).collect()
}
