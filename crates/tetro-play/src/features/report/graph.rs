//! The chance of winning through a round, with its spikes, mistakes and turning point.

use super::{Round, english as say};
use crate::page::{Page, chart};
use crate::session::Viewer;
use crate::text::{Text, clock};
use tetro_coach::chance;
use tetro_core::Seat;
use tetro_store::Insight;

/// The most points that the line has.
const POINTS: usize = 300;

pub fn show(page: &mut Page, round: &Round, viewer: &Viewer, insight: Option<&Insight>) {
    // The chance and the spikes are those of a fight, so a race has neither.
    let is_race = round.record.category.is_race();
    let report = round.report.as_ref().filter(|_| !is_race);
    let size = (u64::from(viewer.length()), 100);
    page.flag("is-race", is_race);
    let chances = report.map_or(&[][..], |report| &report.chance);
    // The line has a point for each second, and one for the result.
    let mut points: Vec<_> =
        (0..).step_by(1000).zip(chances.iter().map(|&it| u64::from(it))).collect();
    let result = report.filter(|it| it.loss.is_some()).map(|it| 100 * u64::from(it.players[0].won));
    points.extend(result.or(points.last().map(|it| it.1)).map(|last| (size.0, last)));
    // A mark lies on the line, between the points on either side of it.
    let point = |time: u32| match points.get(time as usize / 1000..) {
        Some(&[(from, before), (to, after), ..]) if to > from => {
            let time = u64::from(time).min(to);
            (time, (before * (to - time) + after * (time - from)) / (to - from))
        }
        _ => (time.into(), points.last().map_or(50, |it| it.1)),
    };
    let drawn = points.iter().step_by(1 + points.len() / POINTS).chain(points.last());
    page.data("graph", chart::line(&Vec::from_iter(drawn.copied()), size));
    for (name, is_own) in [("spikes-made", true), ("spikes-taken", false)] {
        let spikes = report.iter().flat_map(|it| &it.spikes).filter(|it| (it.seat == 0) == is_own);
        page.data(name, chart::dots(&Vec::from_iter(spikes.map(|it| point(it.at))), size));
    }
    let mistakes = insight.and_then(|it| it.mistakes.as_ref()).into_iter().flatten();
    let mistakes = mistakes.filter_map(|&index| viewer.locked_at(index)).map(point);
    page.data("mistakes", chart::dots(&Vec::from_iter(mistakes), size));
    let turn = report.and_then(|it| it.turning_point).map(|it| u64::from(it) * 1000);
    page.data(
        "turning-point",
        turn.map_or(String::new(), |at| chart::line(&[(at, 0), (at, 100)], size)),
    );
    let now = match is_race {
        true => say::lines_to_go(
            u32::from(round.record.category.goal)
                .saturating_sub(viewer.run().player().stats().lines),
            round.name(0),
        ),
        false => say::chance_of(chance(viewer.run().games(), Seat::PLAYER), round.name(0)),
    };
    page.text("position", Text::dotted([clock(viewer.time(), 0), now]));
}
