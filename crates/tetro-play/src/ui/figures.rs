//! The figures of a game.

use crate::page::Labelled;
use crate::text::{self, clock, ratio, say};
use tetro_core::{Device, Feat, Goal, Mode, Run, Setup};
use tetro_store::{Category, is_ranked_by_time};

/// The figures to show in play. The first is the one that the mode is about.
pub fn figures(setup: &Setup, run: &Run) -> Vec<Labelled> {
    let mode = setup.mode;
    let (game, stats) = (run.player(), run.player().stats());
    let score = (say::label_score(), stats.score.into());
    let level = (say::label_level(), game.level().into());
    let lines = (say::label_lines(), stats.lines.into());
    let pieces = (say::label_pieces(), stats.placed.into());
    let time = (say::label_time(), clock(run.clock(), usize::from(has_tenths(setup))));
    let lines_left = |goal: u32| (say::label_lines_left(), goal.saturating_sub(stats.lines).into());
    let is_race = Category::of(setup).is_race();
    let mut figures =
        match (mode, if is_race { Goal::Lines(setup.goal.into()) } else { game.rules().goal }) {
            // An earlier release kept an imported round without its attacks, and so with no seats.
            _ if game.rules().imported && run.opponent().is_none() => {
                vec![time, lines, pieces, pieces_a_second(run)]
            }
            (_, Goal::Feat(feat, goal)) => {
                let label = match feat {
                    Feat::Quads => say::label_quads(),
                    Feat::Spins => say::label_spins(),
                    Feat::Combos => say::label_combos(),
                    _ => say::label_back_to_backs(),
                };
                vec![(label, say::page_of(feat.count(stats), goal))]
            }
            (Mode::Marathon, Goal::Lines(goal)) => vec![score, level, lines_left(goal), time],
            (_, Goal::Lines(goal)) => {
                vec![lines_left(goal), time, pieces_a_second(run), keys_a_piece(run)]
            }
            (_, Goal::Garbage(goal)) => {
                let left = goal.saturating_sub(stats.garbage_lines);
                vec![(say::label_rows_left(), left.into()), time, pieces, pieces_a_second(run)]
            }
            (_, Goal::Time(limit)) => {
                let left = clock(limit + 999 - run.clock(), 0);
                vec![(say::label_time_left(), left), score, lines, pieces_a_second(run)]
            }
            (Mode::Versus, _) => {
                let sent = (say::label_sent(), stats.sent.into());
                vec![sent, time, attack_a_minute(run), pieces_a_second(run)]
            }
            (Mode::Practice, _) => vec![score, lines, pieces],
            (Mode::Zen, _) => {
                vec![(say::label_lines(), setup.earlier_lines.saturating_add(stats.lines).into())]
            }
            (Mode::Survival, _) => {
                vec![
                    time,
                    (say::label_rows_dug(), stats.garbage_lines.into()),
                    pieces_a_second(run),
                ]
            }
            (Mode::Retro, _) => {
                vec![
                    score,
                    level,
                    lines,
                    quad_rate(run),
                    (say::label_drought(), stats.drought.into()),
                ]
            }
            _ => vec![score, level, lines, time],
        };
    if setup.challenge.is_some() && mode != Mode::Versus {
        figures.splice(1.., stage_figures(run));
    }
    figures
}

/// Whether the clock shows tenths of a second.
pub fn has_tenths(setup: &Setup) -> bool {
    is_ranked_by_time(setup.mode) && setup.challenge.is_none()
}

/// What stars are given for, and what may run out.
fn stage_figures(run: &Run) -> [Labelled; 2] {
    let (rules, stats) = (run.player().rules(), run.player().stats());
    let pieces = match rules.piece_limit {
        Some(limit) => (say::label_pieces_left(), limit.saturating_sub(stats.placed).into()),
        None => (say::label_pieces(), stats.placed.into()),
    };
    match rules.goal {
        Goal::Time(_) => [pieces, (say::label_lines(), stats.lines.into())],
        _ => [pieces, (say::label_time(), clock(run.clock(), 0))],
    }
}

pub fn quad_rate(run: &Run) -> Labelled {
    let stats = run.player().stats();
    (
        say::label_quad_rate(),
        say::percent((400 * stats.clears[3]).checked_div(stats.lines).unwrap_or(0)),
    )
}

pub fn pieces_a_second(run: &Run) -> Labelled {
    let placed = u64::from(run.player().stats().placed);
    (say::label_pieces_a_second(), ratio(placed * 1000, run.players_clock().max(1000).into()))
}

pub fn attack_a_minute(run: &Run) -> Labelled {
    let attack = u64::from(run.player().stats().attack);
    (
        say::label_attack_a_minute(),
        text::tenths(attack * 600_000 / u64::from(run.players_clock().max(1000))),
    )
}

pub fn keys_a_piece(run: &Run) -> Labelled {
    let is_touch = run.device() == Device::Touch;
    let label = if is_touch { say::label_moves_a_piece() } else { say::label_keys_a_piece() };
    (label, ratio(run.presses().into(), run.player().stats().placed.into()))
}
